"""Trying a recipe's worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal

from statcards.cardset.game import flatten
from statcards.cardset.model import CardSet
from statcards.games.recipe_game import RecipeGame
from statcards.names import did_you_mean
from statcards.problems import InputError, Problem, Report
from statcards.read.yamlfile import Place
from statcards.recipe.sections import Data
from statcards.recipe.working import shown


def example_problems(game: RecipeGame) -> Iterator[Problem]:
    file = game.recipe.file
    for number, example in enumerate(game.recipe.sections.examples):
        place: Place = ("examples", number)
        try:
            cards = game.rated(game.example_frames(example.rows, Report()), Report())
        except InputError as error:
            here = file.problem((*place, "rows"), "", "")
            for each in error.problems:
                is_placed = each.file == here.file
                yield each if is_placed else replace(each, file=here.file, line=here.line)
            continue
        values = game.values(cards, CardSet(game.name, game.title, ""))
        # A person with two kinds of card has the ratings of both.
        found: dict[str, dict[str, object]] = {}
        for card, own in zip(cards, values, strict=True):
            ratings = {key.lower(): value for key, value in game.ratings_of(card).items()}
            found[card["name"]] = found.get(card["name"], {}) | own | ratings
        for name, expected in example.expect.items():
            for keys, message, remedy in _misses(name, expected, found):
                at = (*place, "expect", name, *keys)
                yield replace(file.problem(at, "example-failed", message, remedy), card=name)


def _misses(
    name: str, expected: Data | None, found: Mapping[str, Mapping[str, object]]
) -> Iterator[tuple[list[str], str, str]]:
    mend = "Mend the formula or the example."
    if expected is None and name in found:
        yield [], "The example expects no card, and there is one.", mend
    elif expected is not None and name not in found:
        remedy = did_you_mean(name, found, "Check the name, and `keep`.")
        yield [], "No card of this name comes from the example's rows.", remedy
    elif expected:
        for key, wanted in flatten(expected, lists=False).items():
            if key.lower() not in found[name]:
                remedy = did_you_mean(key, found[name], "Name a rating, a chart or a step.")
                yield key.split("."), f'The card has no "{key}".', remedy
            elif not _agree(wanted, given := found[name][key.lower()]):
                message = (
                    f"The example expects {shown(wanted)}, and the recipe gives {shown(given)}."
                )
                yield key.split("."), message, mend


def _agree(wanted: object, given: object) -> bool:
    """A decimal is right to as many places as it was written with."""
    if isinstance(wanted, float) and isinstance(given, int | float):
        places = len(f"{Decimal(repr(wanted)):f}".partition(".")[2])
        return abs(wanted - given) <= 0.5 / 10.0**places + 1e-12
    if type(wanted) is int and isinstance(given, float):
        return abs(wanted - given) < 1e-9
    return bool(wanted == given or (isinstance(given, str) and str(wanted) == given))
