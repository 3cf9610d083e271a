"""Noticing text that will not print as it should."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from statcards.problems import Problem, setting
from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.impose import Tile
from statcards.render.look import Look
from statcards.render.text import NARROWEST_LEGIBLE, Text


class Slips(NamedTuple):
    """What is wrong on one tile."""

    card: str | None  # its name; None stands for all that is not a card
    lacking: set[str]
    squeezed: list[str]
    is_crowded: bool
    of_the_look: list[Problem]


def proofread(tile: Tile, canvas: Canvas, look: Look) -> Slips:
    texts = [each for each in canvas.elements if type(each) is Text]
    text = " ".join([line for each in texts for line in each.lines])
    squeezed = [" ".join(each.lines).strip() for each in texts if each.squeeze < NARROWEST_LEGIBLE]
    card = tile.card["name"] if tile.card else None
    return Slips(card, font.lacking(text), squeezed, canvas.is_crowded, list(look.problems))


def warnings_of(slips: Sequence[Slips]) -> Iterator[Problem]:
    """At most one of each kind for a card."""
    yield from sorted({problem for each in slips for problem in each.of_the_look}, key=str)
    lacking: dict[str | None, set[str]] = {}
    for each in slips:
        lacking.setdefault(each.card, set()).update(each.lacking)
    on_cards = {letter for each in slips if each.card for letter in each.lacking}
    for card, letters in lacking.items():
        # A roster repeats the names on the cards, which have warnings of their own.
        if named := " ".join(sorted(letters if card else letters - on_cards)):
            message = f"No font on this computer has {named}{_where(card)}, so a box is printed."
            remedy = "Install a font that has it, such as Noto Sans, or spell it another way."
            yield Problem("missing-glyph", message, remedy, card=card)
    larger = f"choose a larger {setting('card_size')}."
    for card, text in {each.card: each.squeezed[0] for each in slips if each.squeezed}.items():
        message = f"A long text was narrowed until it is hard to read{_where(card)}."
        yield Problem("text-squeezed", message, f"Shorten it, or {larger}", card=card, value=text)
    if crowded := [each.card for each in slips if each.is_crowded]:
        message = "The layout holds more than fits, so some lines are printed over each other."
        remedy = f"Move something to the back, give a list more `columns`, or {larger}"
        yield Problem("card-crowded", message, remedy, card=crowded[0])


def _where(card: str | None) -> str:
    return "" if card else " (in a heading, a roster or the footer)"
