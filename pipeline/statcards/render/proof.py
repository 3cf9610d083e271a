"""Noticing text that will not print as it should."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from statcards.problems import Problem, setting
from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.impose import Tile
from statcards.render.text import NARROWEST_LEGIBLE, Text


class Slips(NamedTuple):
    """What is wrong on one tile."""

    card: str | None  # its name; None stands for all that is not a card
    lacking: set[str]
    squeezed: list[str]
    is_crowded: bool


def proofread(tile: Tile, canvas: Canvas, letters: set[str]) -> Slips:
    """Adds to `letters` all that it prints."""
    texts = [each for each in canvas.elements if type(each) is Text]
    letters.update(text := "".join([line for each in texts for line in each.lines]))
    squeezed = [" ".join(each.lines).strip() for each in texts if each.squeeze < NARROWEST_LEGIBLE]
    return Slips(
        tile.card["name"] if tile.card else None, font.lacking(text), squeezed, canvas.is_crowded
    )


class Proofreader:
    """Gives at most one warning of each kind for a card."""

    def __init__(self) -> None:
        self._lacking: dict[str | None, set[str]] = {}
        self._squeezed: dict[str | None, str] = {}
        self._crowded: list[str | None] = []
        self.of_the_look: set[Problem] = set()

    def note(self, slips: Iterable[Slips]) -> None:
        for card, lacking, squeezed, is_crowded in slips:
            if lacking:
                self._lacking.setdefault(card, set()).update(lacking)
            if squeezed:
                self._squeezed.setdefault(card, squeezed[0])
            self._crowded += [card] * is_crowded

    def problems(self) -> Iterator[Problem]:
        yield from sorted(self.of_the_look, key=str)
        on_cards = {c for card, lacking in self._lacking.items() if card for c in lacking}
        for card, lacking in self._lacking.items():
            # A roster repeats the names on the cards, which have warnings of their own.
            if characters := " ".join(sorted(lacking if card else lacking - on_cards)):
                yield Problem(
                    "missing-glyph",
                    f"No font on this computer has {characters}{_where(card)}, so an empty box "
                    "is printed.",
                    "Install a font that has it, such as one of the free Noto fonts, or spell it "
                    "another way.",
                    card=card,
                )
        for card, text in self._squeezed.items():
            yield Problem(
                "text-squeezed",
                f"A long text was narrowed until it is hard to read{_where(card)}.",
                f"Shorten it, or choose a larger {setting('card_size')}.",
                card=card,
                value=text,
            )
        if self._crowded:
            yield Problem(
                "card-crowded",
                "The layout holds more than fits, so some lines are printed over each other.",
                "Move something to the back, give a list more `columns`, or choose a larger "
                f"{setting('card_size')}.",
                card=self._crowded[0],
            )


def _where(card: str | None) -> str:
    return "" if card else " (in a heading, a roster or the footer)"
