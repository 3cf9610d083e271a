"""A diff as one self-contained page, and the list of cards that an update pack replaces."""

from __future__ import annotations

from functools import cache
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.diff.pack import Pack
from statcards.cardset.game import spelled
from statcards.names import grouped, plain
from statcards.problems import setting
from statcards.render.faces import highlight
from statcards.render.font import FAMILY, font_css
from statcards.render.markup import BROWSER_CSS, TILE_CSS, StyleSheet, size_css
from statcards.render.options import SheetOptions
from statcards.reports.diff import wording
from statcards.reports.diff.outline import Home, by_importance, parts
from statcards.reports.diff.paper import Drawings

# A drawn card is some kilobytes and a hundred boxes, so past these the page only lists them.
MOST_PAIRS_DRAWN = 100
MOST_CARDS_DRAWN = 24
_FRAME = "position:relative;background:#fff;outline:1px solid #b9bdc4;overflow:hidden;"


def as_html(diff: Diff, list_all: bool, home: Home | None = None) -> str:
    drawings, styles = Drawings(SheetOptions()), StyleSheet()

    def draw(who: Who, each: Compared | None = None) -> Markup:
        (canvas,) = drawings.faces(who)
        highlight(canvas, [change.rating for change in each.changes] if each else [])
        return Markup(styles.tile(canvas, _FRAME + size_css(canvas.size)))

    lists = parts(by_importance(diff), home)
    homes = len({part.home for part in lists}) or 1
    body = _render(
        "changes.html",
        diff=diff,
        parts=lists,
        draw=draw,
        pairs_drawn=len(diff.compared) if list_all else -(-MOST_PAIRS_DRAWN // homes),
        cards_drawn=len(diff.added) + len(diff.removed) if list_all else MOST_CARDS_DRAWN // homes,
    )
    css = TILE_CSS + BROWSER_CSS + styles.css()
    return _page(wording.heading(diff), body, font_css(body + styles.css()) + css)


def discard_list(diff: Diff, pack: Pack) -> str:
    groups = grouped(pack.discards, lambda each: each[0].group.name)
    body = _render("discards.html", diff=diff, groups=groups, pack=pack)
    return _page(f"Cards to throw away: {wording.heading(diff)}", body)


def _page(title: str, body: str, card_css: str = "") -> str:
    css = Markup(card_css + _render("page.css", font=FAMILY))
    return _render("page.html", title=title, body=Markup(body), css=css)


def _render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_shown,
    )
    environment.globals.update(words=wording, spelled=spelled, moves=_moves, setting=setting)
    return environment


def _shown(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(_escaped(value))


def _escaped(value: object) -> str:
    return escape(plain(value).replace(" -> ", " → "))


def _moves(each: Compared) -> Markup:
    """Two seasons have ten thousand of these, which is too many for a loop in the template."""
    return Markup(
        " ".join(
            f'<span class="{change.direction}">{_escaped(wording.move(change))}</span>'
            for change in each.changes
        )
    )
