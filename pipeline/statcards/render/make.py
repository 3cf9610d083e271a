"""From a card set to the bytes of its sheets."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from statcards.cardset.game import Game, Group
from statcards.cardset.model import CardSet
from statcards.names import slug
from statcards.problems import Report
from statcards.render.calibration import calibration_pages
from statcards.render.design import Design, Printing
from statcards.render.drawing import Drawing, batch_count
from statcards.render.engines import EnginePool, NoEngineError
from statcards.render.impose import Imposer, SheetSide, whole_pages
from statcards.render.options import SheetOptions
from statcards.render.proof import Proofreader

LONGEST_FILE_STEM = 60
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass
class _Document:
    """Sides that are drawn together, and the PDFs that are bound from them."""

    drawing: Drawing
    # Each PDF's file name, with its title and the numbers of its sides.
    pdfs: dict[str, tuple[str, Sequence[int]]] = field(default_factory=dict)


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
    If no engine loads, that is a warning and only HTML comes back.
    """
    printing = Printing.of(cardset, game, design, options)
    imposer = Imposer(design, printing, cards_only)
    proofreader = Proofreader()
    groups = printing.groups
    title = f"{cardset.title} ({cardset.edition})"

    def document(sides: list[SheetSide], name: str, title: str) -> _Document:
        return _Document(Drawing(sides, printing, proofreader), {name: (title, range(len(sides)))})

    main = document(imposer.whole_set(groups) or [SheetSide("page")], "cards.pdf", title)
    documents = [main]
    if pdf and options.pdf_per_team:
        for group, name in _file_names(groups, game).items():
            about = f"{group.name}, {title}"
            if imposer.packed:
                documents.append(document(imposer.one_group(group, groups[group]), name, about))
            else:
                main.pdfs[name] = (about, _sides_of(group, main.drawing.sides))
    if options.calibration:
        sides = whole_pages(calibration_pages(printing))
        documents.append(document(sides, "calibration.pdf", "Calibration"))

    pdfs = _make_pdfs(documents, options, report) if pdf else {}
    files = {"cards.html": main.drawing.html(title), **pdfs}
    if options.calibration and not pdfs:
        files["calibration.html"] = documents[-1].drawing.html("Calibration")
    for problem in proofreader.problems():
        report.warn(problem)
    return files


def _make_pdfs(
    documents: list[_Document],
    options: SheetOptions,
    report: Report,
) -> dict[str, bytes]:
    lengths = [len(each.drawing.sides) for each in documents]
    done = 0

    def advance(pages: int) -> None:
        nonlocal done
        done += pages
        report.progress("Drawing pages", done, sum(lengths))

    pdfs = {}
    try:
        with EnginePool(options.engine, sum(map(batch_count, lengths))) as pool:
            advance(0)
            for each in documents:
                two_sided = options.backs or "calibration.pdf" in each.pdfs
                pdfs.update(_bind(each, pool, advance, two_sided))
    except NoEngineError as error:
        advance(sum(lengths) - done)
        report.warn(error.problem)
    return pdfs


def _bind(
    document: _Document, pool: EnginePool, advance: Callable[[int], None], two_sided: bool
) -> dict[str, bytes]:
    pages = document.drawing.pdf_pages(pool, advance)
    first = [*islice(pages, 1)]  # so that the engine is at work while pypdf is imported
    from statcards.render.binding import Binder

    binders = {
        name: (Binder(title, two_sided), frozenset(numbers))
        for name, (title, numbers) in document.pdfs.items()
        if numbers
    }
    for number, page in enumerate(chain(first, pages)):
        bookmarks = [tile.opens for tile in document.drawing.sides[number].tiles if tile.opens]
        for binder, numbers in binders.values():
            if number in numbers:
                binder.add(page, bookmarks)
    return {name: binder.finish() for name, (binder, _) in binders.items()}


def _sides_of(group: Group, sides: Sequence[SheetSide]) -> range:
    """From its first side to its last, with the blank ones between that keep backs in step."""
    own = [number for number, side in enumerate(sides) if group in side.groups]
    return range(own[0], own[-1] + 1) if own else range(0)


def _file_names(groups: Iterable[Group], game: Game) -> dict[Group, str]:
    """Names that are safe on every system, and different even where the groups' names are not."""
    names: dict[Group, str] = {}
    for group in groups:
        stem = slug(group.name)[:LONGEST_FILE_STEM] or game.group_noun
        if RESERVED_ON_WINDOWS.fullmatch(stem):
            stem += f"-{game.group_noun}"
        name, copy = f"{game.group_noun}s/{stem}.pdf", 1
        while name in names.values():
            copy += 1
            name = f"{game.group_noun}s/{stem}-{copy}.pdf"
        names[group] = name
    return names
