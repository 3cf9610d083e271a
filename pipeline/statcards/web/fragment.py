"""Single cards as HTML, for pages that are not sheets."""

from __future__ import annotations

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.render.design import Design, Printing
from statcards.render.faces import draw_back, draw_front
from statcards.render.markup import BROWSER_CSS, TILE_CSS, StyleSheet, size_css
from statcards.render.options import SheetOptions


class CardFragments:
    """Draws the cards for one page. Call `face` for each, then put `css()` in a `<style>`."""

    def __init__(self) -> None:
        self._styles = StyleSheet()
        self._printings: dict[int, tuple[Design, Printing]] = {}

    def face(self, card: Card, cardset: CardSet, options: SheetOptions, back: bool = False) -> str:
        """A `<div class="tile">` at true size."""
        if id(cardset) not in self._printings:
            game = game_of(cardset)
            design = game.design()
            self._printings[id(cardset)] = design, Printing.of(cardset, game, design, options)
        design, printing = self._printings[id(cardset)]
        canvas = (draw_back if back else draw_front)(design, card, printing)
        return self._styles.tile(canvas, size_css(canvas.size))

    def css(self) -> str:
        return TILE_CSS + BROWSER_CSS + self._styles.css()
