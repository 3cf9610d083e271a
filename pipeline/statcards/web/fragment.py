"""Single cards as HTML, for pages that are not sheets."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.render.design import Design
from statcards.render.faces import draw_back, draw_front
from statcards.render.markup import BROWSER_CSS, TILE_CSS, StyleSheet, size_css
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing


class CardFragments:
    """Draws the cards for one page. Call `face` for each, then put `css()` in a `<style>`."""

    def __init__(self) -> None:
        self._styles = StyleSheet()

    def face(self, card: Card, cardset: CardSet, options: SheetOptions, back: bool = False) -> str:
        """A `<div class="tile">` at true size."""
        design, printing = _prepared(_Same(id(cardset), cardset), card.get("role"), options)
        canvas = (draw_back if back else draw_front)(design, card, printing)
        return self._styles.tile(canvas, size_css(canvas.size))

    def css(self) -> str:
        return TILE_CSS + BROWSER_CSS + self._styles.css()


@dataclass(frozen=True)
class _Same:
    """A set as a key. Holding it keeps any other from taking its id."""

    id: int
    cardset: CardSet = field(compare=False)


@lru_cache(maxsize=16)
def _prepared(key: _Same, role: str | None, options: SheetOptions) -> tuple[Design, Printing]:
    """A layout is planned from all the cards of a kind, which is slow for a whole league."""
    alike = key.cardset.only([card for card in key.cardset.cards if card.get("role") == role])
    game = game_of(alike)
    design = game.design()
    return design, Printing.of(alike, game, design, options)
