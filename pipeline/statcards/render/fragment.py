"""Single cards as HTML, for pages that are not sheets, such as a diff."""

from __future__ import annotations

from collections.abc import Iterable

from statcards.cardset.game import Game
from statcards.cardset.model import Card, CardSet
from statcards.render import faces
from statcards.render.design import Design, Printing
from statcards.render.font import font_css
from statcards.render.markup import BROWSER_CSS, TILE_CSS, StyleSheet, size_css
from statcards.render.options import SheetOptions


class CardFragments:
    """Draws the cards for one page. Call `front` for each, then put `css()` in a `<style>`."""

    def __init__(self, game: Game, design: Design, options: SheetOptions | None = None) -> None:
        self._game = game
        self._design = design
        self._options = options or SheetOptions()
        self._styles = StyleSheet()

    def front(self, card: Card, cardset: CardSet, highlight: Iterable[str] = ()) -> str:
        """A `<div class="tile">` at true size. `highlight` holds keys of `Game.ratings_of`."""
        printing = Printing.of(cardset, self._game, self._design, self._options)
        canvas = faces.draw_front(self._design, card, printing)
        faces.highlight(canvas, highlight)
        frame = "position:relative;background:#fff;outline:1px solid #b9bdc4;overflow:hidden;"
        return self._styles.tile(canvas, frame + size_css(canvas.size))

    def css(self) -> str:
        """The font and the rules for all the cards drawn so far."""
        return font_css() + TILE_CSS + BROWSER_CSS + self._styles.css()
