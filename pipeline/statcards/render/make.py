"""From a card set to the bytes of its sheets."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from statcards.cardset.game import Game, Group
from statcards.cardset.model import CardSet
from statcards.problems import Report
from statcards.render.calibration import calibration_pages
from statcards.render.design import Design
from statcards.render.document import Document
from statcards.render.impose import Imposer, SheetSide, whole_pages
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing
from statcards.render.proof import warnings_of
from statcards.render.weasy import with_working_engine
from statcards.store.folder import stems

LONGEST_FILE_STEM = 60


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
    """
    options = with_working_engine(options, report) if pdf else options
    printing = Printing.of(cardset, game, design, options)
    imposer = Imposer(design, printing, cards_only)
    groups = printing.groups
    title = f"{cardset.title} ({cardset.edition})"
    sides = imposer.whole_set(groups)
    names = _file_names(groups if pdf and options.pdf_per_team else (), game)
    # Packed pages mix the groups, so each group's own file has to be drawn again.
    apart = {group: imposer.one_group(group, groups[group]) for group in names if imposer.packed}
    calibration = whole_pages(calibration_pages(printing)) if options.calibration else []
    done, total = 0, sum(map(len, (sides, calibration, *apart.values())))

    def advance(pages: int) -> None:
        nonlocal done
        done += pages
        report.progress("Drawing pages", done, total)

    if pdf:
        advance(0)
    main = Document(sides, printing, pdf, advance)
    files = {"cards.html": main.html(title)}
    if pdf:
        files["cards.pdf"] = main.pdf(title=title, two_sided=options.backs)
    for group, name in names.items():
        about = f"{group.name}, {title}"
        if apart.get(group):
            own = Document(apart[group], printing, pdf, advance)
            files[name] = own.pdf(title=about, two_sided=options.backs)
        elif not imposer.packed and (part := _sides_of(group, sides)):
            files[name] = main.pdf(part, about, options.backs)
    if calibration:
        test = Document(calibration, printing, pdf, advance)
        if pdf:
            files["calibration.pdf"] = test.pdf(title="Calibration", two_sided=True)
        else:
            files["calibration.html"] = test.html("Calibration")
    for problem in warnings_of(main.slips):
        report.warn(problem)
    return files


def _sides_of(group: Group, sides: Sequence[SheetSide]) -> slice | None:
    """From its first side to its last, with the blank ones between that keep backs in step."""
    own = [number for number, side in enumerate(sides) if group in side.groups]
    return slice(own[0], own[-1] + 1) if own else None


def _file_names(groups: Collection[Group], game: Game) -> dict[Group, str]:
    names = stems((group.name for group in groups), game.group_noun, longest=LONGEST_FILE_STEM)
    return {g: f"{game.group_noun}s/{stem}.pdf" for g, stem in zip(groups, names, strict=True)}
