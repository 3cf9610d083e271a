"""How a card in a saved set came about, for any game."""

from __future__ import annotations

from collections.abc import Iterator

from statcards.cardset.choose import cards_named, no_such_card
from statcards.cardset.diff.editions import Editions
from statcards.cardset.game import Game, Step, rating_label, spelled
from statcards.cardset.model import Card, CardSet, full_name
from statcards.cardset.overrides import reapply_overrides
from statcards.games import game_of
from statcards.games.opening import opening
from statcards.problems import InputError, Problem
from statcards.reports.text import step_lines

MOST_MATCHES_LISTED = 20
_EDITED = "Either it was changed after it was built, or another version of statcards built it."


def explain_card(cardset: CardSet, name: str) -> list[Step]:
    """The first step is a heading. Someone with a card in each of two roles gets both."""
    editions, cards = Editions(cardset), _cards_meant(cardset, name, game_of(cardset))
    return [step for card in cards for step in _steps(card, editions.of(card))]


def explanation_text(cardset: CardSet, name: str) -> str:
    return "\n".join(line for step in explain_card(cardset, name) for line in step_lines(step))


def _cards_meant(cardset: CardSet, name: str, game: Game) -> list[Card]:
    cards = cards_named(cardset.cards, name)
    if not cards:
        raise InputError(no_such_card(cardset.cards, name))
    people = {card["id"].removesuffix(f"-{card.get('role')}") for card in cards}
    if len(people) > 1:
        shown = [f"\n  {_heading(card, cardset, game)}" for card in cards[:MOST_MATCHES_LISTED]]
        more = f"\n  ...and {len(cards) - len(shown)} more" if len(cards) > len(shown) else ""
        remedy = f"Give the full name, or the id in brackets:{''.join(shown)}{more}"
        raise InputError(
            Problem("ambiguous-player", f'"{name}" matches {len(cards)} cards.', remedy)
        )
    return cards


def _heading(card: Card, cardset: CardSet, game: Game) -> str:
    parts = (full_name(card), card.get("role"), game.group(card, cardset).name)
    return f"{', '.join(filter(None, parts))} [{card['id']}]"


def _steps(card: Card, cardset: CardSet) -> Iterator[Step]:
    game = game_of(cardset)
    explanation = game.explain(card, cardset)
    yield Step(_heading(card, cardset, game), (f"{cardset.title} ({cardset.edition})",))
    yield opening(game, card, cardset)
    for number, step in enumerate(explanation.steps, 1):
        yield Step(f"{number}. {step.title}", step.lines, step.table)
    if overrides := card.get("overrides"):
        lines = (
            f"{rating_label(game, each['rating'], card)} {spelled(each.get('was'))} -> "
            f"{spelled(each['value'])}: {each['reason']}"
            for each in overrides
        )
        yield Step("House ratings", tuple(lines))
    expected: Card = {**card, "ratings": reapply_overrides(card, explanation.ratings, game)}
    if differences := tuple(_differences(expected, card, game)):
        yield Step("The card differs from this working", (_EDITED, *differences))
    if card.get("notes"):
        yield Step("Notes on the card", tuple(card["notes"]))


def _differences(expected: Card, card: Card, game: Game) -> Iterator[str]:
    ours, theirs = game.ratings_of(expected), game.ratings_of(card)
    for rating in ours | theirs:
        if ours.get(rating) != theirs.get(rating):
            worked, printed = spelled(ours.get(rating)), spelled(theirs.get(rating))
            label = rating_label(game, rating, card)
            yield f"{label}: the card has {printed}, the working gives {worked}."
