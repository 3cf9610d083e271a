"""Why a card changed.

Mostly this follows from which of its inputs differ. That can mislead: a figure that no formula
reads was corrected, or a rating was edited by hand while the opposition moved too. So the largest
changes within one season are worked out again, by the game's own formulas.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from statcards.cardset.diff.editions import Editions
from statcards.cardset.diff.identity import playing_time
from statcards.cardset.diff.model import Cause, Compared, Difference, differences
from statcards.cardset.game import Game, Value, spelled
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import reapply_overrides
from statcards.names import listed
from statcards.problems import InputError

MOST_REWORKED = 200
MOST_FIGURES_NAMED = 4
_NEVER_FIGURES = frozenset({"id", "name", "ratings", "overrides", "basis", "flags", "notes"})
_FIGURE_NAMES = {"doubles": "2B", "triples": "3B", "outs": "outs", "w": "wins", "l": "losses"}
_LONGEST_ABBREVIATION = 4

OPPOSITION = Cause("opposition", "only the opposition around him")
SURROUNDINGS = Cause("opposition", "only his teammates or the league around him")
EDIT = Cause("edit", "a hand edit, or another version of statcards")


@dataclass(frozen=True)
class _Built:
    """A card, and the set as it was when the card was built."""

    card: Card
    cardset: CardSet
    game: Game

    @property
    def figures(self) -> dict[str, Any]:
        others = _NEVER_FIGURES | self.game.identity_keys
        return {key: value for key, value in self.card.items() if key not in others}

    def with_figures_of(self, other: _Built) -> _Built:
        rest = {key: self.card[key] for key in self.card.keys() - self.figures.keys()}
        ours, theirs = (self.game.own_basis(side.card) for side in (self, other))
        for part in differences(ours, theirs):
            swapped = other.card.get("basis", {}).get(part.name, {})
            rest["basis"] = rest.get("basis", {}) | {part.name: swapped}
        return _Built(rest | other.figures, self.cardset, self.game)

    def reworked(self) -> dict[str, Value] | None:
        """None for a card typed by hand, without all that the formulas need."""
        game = self.game
        try:
            ratings = game.explain(self.card, self.cardset).ratings
        except (InputError, LookupError, TypeError, ValueError, ArithmeticError):
            return None
        ratings = reapply_overrides(self.card, ratings, game)
        return game.ratings_of({**self.card, "ratings": ratings})


def give_causes(compared: Sequence[Compared], old: CardSet, new: CardSet, game: Game) -> None:
    """`compared` has the largest changes first."""
    editions = Editions(old), Editions(new)
    reworked = 0
    for each in compared:
        if not each.changes:
            continue
        before = _Built(each.old.card, editions[0].of(each.old.card), game)
        after = _Built(each.new.card, editions[1].of(each.new.card), game)
        causes = list(_from_inputs(before, after, game))
        if reworked < MOST_REWORKED and _is_one_season(before.card, after.card):
            reworked += 1
            causes = _put_to_the_test(causes, before, after, each, game)
        each.causes = causes or [_from_outside(before.card, after.card, game)]


def _from_outside(old: Card, new: Card, game: Game) -> Cause:
    if cause := game.outside_cause(old, new):
        return Cause("opposition", cause)
    if all(old.get(key) == new.get(key) for key in ("basis", "estimates")):
        return EDIT
    faces_others = any("opposition" in card.get("basis", {}) for card in (old, new))
    return OPPOSITION if faces_others else SURROUNDINGS


def _is_one_season(old: Card, new: Card) -> bool:
    return old.get("year") == new.get("year") and playing_time(old) == playing_time(new)


def _from_inputs(before: _Built, after: _Built, game: Game) -> Iterator[Cause]:
    settings = differences(before.cardset.settings, after.cardset.settings)
    if figures := _own_differences(before, after, with_estimates=not settings):
        yield Cause("statistics", _statistics_text(before.card, after.card, figures))
    if settings:
        noun = "a setting" if len(settings) == 1 else "settings"
        yield Cause("setting", f"{noun} ({', '.join(map(str, settings))})")
    yield from _overrides(before.card, after.card, game)


def _own_differences(before: _Built, after: _Built, with_estimates: bool) -> list[Difference]:
    """An estimate also drifts by fractions with his league, and comes and goes with settings."""

    def used(side: _Built) -> dict[str, Any]:
        figures = side.figures
        stats, estimates = figures.pop("stats", None) or {}, figures.pop("estimates", {})
        guessed = {key: round(value) for key, value in estimates.items() if with_estimates}
        recorded = {key: value for key, value in stats.items() if value is not None}
        return figures | guessed | recorded | side.game.own_basis(side.card)

    return differences(used(before), used(after))


def _statistics_text(old: Card, new: Card, figures: list[Difference]) -> str:
    if None not in (old.get("year"), new.get("year")) and old["year"] != new["year"]:
        named = [f"{old['year']} -> {new['year']}"]
    else:
        named = []
    if named or len(figures) > MOST_FIGURES_NAMED:
        times = playing_time(old), playing_time(new)
        if any(times) and times[0] != times[1]:
            unit = "batters faced" if new.get("role") == "pitcher" else "PA"
            named.append(f"{unit} {spelled(times[0] or 0)} -> {spelled(times[1] or 0)}")
        return f"his statistics ({', '.join(named) or f'{len(figures)} figures differ'})"
    return f"his statistics ({', '.join(map(_figure_text, figures))})"


def _figure_text(figure: Difference) -> str:
    name = figure.name
    name = _FIGURE_NAMES.get(name, name.upper() if len(name) <= _LONGEST_ABBREVIATION else name)
    name = name.replace("_", " ")
    is_nested = any(
        isinstance(value, dict) or (isinstance(value, list) and len(value) > MOST_FIGURES_NAMED)
        for value in (figure.old, figure.new)
    )
    return name if is_nested else str(Difference(name, figure.old, figure.new))


def _overrides(old: Card, new: Card, game: Game) -> Iterator[Cause]:
    """One cause for each reason."""
    before, after = ({o["rating"]: o for o in card.get("overrides", ())} for card in (old, new))
    labels: dict[tuple[str, str], list[str]] = {}
    for rating in sorted(before.keys() | after.keys()):
        was, now = before.get(rating), after.get(rating)
        if was and now and was["value"] == now["value"]:
            continue
        card, record = (new, now) if now else (old, before[rating])
        label = game.describe(rating, card).label if rating in game.overridable(card) else rating
        what = "a house rating" if now else "a house rating lifted"
        labels.setdefault((what, record["reason"]), []).append(label)
    for (what, reason), named in labels.items():
        yield Cause("override", f"{what} ({listed(named)}: {reason})")


def _put_to_the_test(
    causes: list[Cause], before: _Built, after: _Built, compared: Compared, game: Game
) -> list[Cause]:
    old, new = before.reworked(), after.reworked()
    if old is None or new is None:
        return causes
    moved = [change.rating for change in (*compared.changes, *compared.hidden)]
    printed = game.ratings_of(before.card), game.ratings_of(after.card)
    edited = any(
        (old.get(key), new.get(key)) != (printed[0].get(key), printed[1].get(key)) for key in moved
    )
    if any(cause.kind == "statistics" for cause in causes) and (
        before.with_figures_of(after).reworked() == old
        and after.with_figures_of(before).reworked() == new
    ):
        causes = [cause for cause in causes if cause.kind != "statistics"]
    if edited:
        return [EDIT] if old == new else [*causes, EDIT]
    return causes
