"""From a card set to the bytes of its sheets."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from statcards.cardset.game import Game, Group
from statcards.cardset.model import CardSet
from statcards.problems import Report
from statcards.render.calibration import calibration_pages
from statcards.render.design import Design, Printing
from statcards.render.drawing import Drawing
from statcards.render.engines import NoEngineError
from statcards.render.impose import Imposer, SheetSide, whole_pages
from statcards.render.options import SheetOptions
from statcards.render.proof import warnings_of
from statcards.store.folder import stems

LONGEST_FILE_STEM = 60


class _File(NamedTuple):
    """A PDF: some of the sides of a drawing."""

    drawing: Drawing
    title: str
    numbers: range | None = None  # None for all


def make_sheets(
    cardset: CardSet,
    game: Game,
    design: Design,
    options: SheetOptions,
    report: Report,
    *,
    pdf: bool,
    cards_only: bool = False,
) -> dict[str, bytes]:
    """Relative file names, with "/" between folders, and their bytes. Nothing is written.

    There is always cards.html; with `pdf`, cards.pdf and any PDFs for groups, such as
    teams/boston-red-sox.pdf. `cards_only` gives just the cards, packed, for reprints.
    If an engine is needed and none loads, that is a warning and only HTML comes back.
    """
    printing = Printing.of(cardset, game, design, options)
    imposer = Imposer(design, printing, cards_only)
    groups = printing.groups
    title = f"{cardset.title} ({cardset.edition})"
    done = 0

    def advance(pages: int) -> None:
        nonlocal done
        done += pages
        report.progress("Drawing pages", done, sum(len(each.sides) for each in drawings))

    def whole(sides: list[SheetSide], title: str) -> _File:
        return _File(Drawing(sides, printing, pdf, advance), title)

    sides = imposer.whole_set(groups)
    main = whole(sides, title)
    wanted = {"cards.pdf": main}
    for group, name in _file_names(groups if pdf and options.pdf_per_team else (), game).items():
        about = f"{group.name}, {title}"
        if imposer.packed:
            wanted[name] = whole(imposer.one_group(group, groups[group]), about)
        else:
            wanted[name] = _File(main.drawing, about, _sides_of(group, sides))
    if options.calibration:
        wanted["calibration.pdf"] = whole(whole_pages(calibration_pages(printing)), "Calibration")

    drawings, pdfs = list(dict.fromkeys(each.drawing for each in wanted.values())), {}
    if pdf:
        advance(0)
    slips = main.drawing.draw(partial(imposer.close, sides))
    slips += [each for drawing in drawings[1:] for each in drawing.draw()]
    try:
        pdfs = _make_pdfs(wanted, options.backs) if pdf else {}
    except NoEngineError as error:
        advance(sum(len(each.sides) for each in drawings) - done)
        report.warn(error.problem)
    files = {"cards.html": main.drawing.html(title), **pdfs}
    if options.calibration and not pdfs:
        files["calibration.html"] = wanted["calibration.pdf"].drawing.html("Calibration")
    for problem in warnings_of(slips):
        report.warn(problem)
    return files


def _make_pdfs(wanted: dict[str, _File], has_backs: bool) -> dict[str, bytes]:
    return {
        name: drawing.pdf(numbers, title, two_sided=has_backs or name == "calibration.pdf")
        for name, (drawing, title, numbers) in wanted.items()
        if drawing.sides and numbers != range(0)
    }


def _sides_of(group: Group, sides: Sequence[SheetSide]) -> range:
    """From its first side to its last, with the blank ones between that keep backs in step."""
    own = [number for number, side in enumerate(sides) if group in side.groups]
    return range(own[0], own[-1] + 1) if own else range(0)


def _file_names(groups: Collection[Group], game: Game) -> dict[Group, str]:
    names = stems((group.name for group in groups), game.group_noun, longest=LONGEST_FILE_STEM)
    return {g: f"{game.group_noun}s/{stem}.pdf" for g, stem in zip(groups, names, strict=True)}
