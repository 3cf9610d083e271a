from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from statcards.cli.terminal import harmless, quoted, say
from statcards.names import counted
from statcards.options import option
from statcards.problems import Problem, Report
from statcards.render.options import SheetOptions

if TYPE_CHECKING:
    from statcards.cardset.diff.model import Diff

DIFFERENT = 1
FORMAT_OF_SUFFIX = {
    ".json": "json",
    ".csv": "csv",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
}


@dataclass(frozen=True)
class DiffOptions:
    report_format: Literal["text", "json", "csv", "markdown", "html"] | None = option(
        None, "By default text, or what the name of the -o file implies.", flags=("--format",)
    )
    report_file: Path | None = option(
        None, "Write the report to a file.", flags=("--out", "-o"), metavar="FILE"
    )
    min_change: float = option(
        0.0,
        "Hide moves smaller than this. The report names the game's unit, such as chances in 1,000.",
        metavar="N",
        minimum=0,
    )
    list_all: bool = option(False, "List every card, however long the report.", flags=("--all",))
    update_pack: Path | None = option(
        None,
        "Print the new and changed cards to this folder, with a list of those to throw away.",
        metavar="DIR",
    )
    reprint_moved: bool = option(
        False, "Also put in the pack a card on which only the team or the name changed."
    )
    force: bool = option(False, "Replace files that were edited, or that statcards did not write.")


def run(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A cards.yaml, or its folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The set that replaces it.")],
    options: DiffOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Show what changed between two sets, and why.

    Exits 0 if no card differs and 1 if any does. The options from --paper on are for the sheets
    of an update pack.

    \b
    Examples:
      statcards diff build/week-1 build/week-2
      statcards diff build/week-1 build/week-2 -o changes.html
      statcards diff build/week-1 build/week-2 --min-change 10 --update-pack build/pack-2
    """
    from statcards.jobs.diff import diff_sets, load_both

    if options.reprint_moved and not options.update_pack:
        message = "--reprint-moved is for an update pack."
        report.warn(Problem("option-conflict", message, "Add --update-pack DIR."))
    report.stop_on_errors()
    diff = diff_sets(*load_both(old, new), options.min_change)
    file = options.report_file
    implied = FORMAT_OF_SUFFIX.get(file.suffix.lower()) if file else None
    report_format = options.report_format or implied or "text"
    if folder := options.update_pack:
        from statcards.jobs.update_pack import require_pack_folder

        require_pack_folder(folder, new, options.force)
    # Files come first: whoever quits a pager half way through a long report still gets them.
    if file:
        _write_report(diff, file, report_format, options)
    about_the_pack = _pack(diff, folder, options, sheets, report) if folder else []
    _show_report(diff, report_format, options)
    for line in about_the_pack:
        # Standard output may be a program's JSON or CSV.
        if file or report_format == "text":
            say(line)
        else:
            typer.echo(harmless(line), err=True)
    if not diff.same:
        raise typer.Exit(DIFFERENT)


def _write_report(diff: Diff, file: Path, report_format: str, options: DiffOptions) -> None:
    from statcards.jobs.diff import render
    from statcards.store.report import write_report

    # Without the byte-order mark, Excel garbles accents.
    encoding = "utf-8-sig" if report_format == "csv" else "utf-8"
    data = render(diff, report_format, options.list_all).encode(encoding)
    write_report(file, data, options.force)


def _show_report(diff: Diff, report_format: str, options: DiffOptions) -> None:
    from statcards.jobs.diff import render
    from statcards.reports.diff.outline import outline, summary_lines
    from statcards.reports.diff.text import styled

    file = options.report_file
    if not file and report_format != "text":
        typer.echo(render(diff, report_format, options.list_all), nl=False)
        return
    for line in styled(summary_lines(diff) if file else outline(diff, options.list_all)):
        say(line.text, bold=line.bold, color=line.color)
    if file:
        say(f"Wrote {file}")


def _pack(
    diff: Diff, folder: Path, options: DiffOptions, sheets: SheetOptions, report: Report
) -> list[str]:
    """Write it, and return what there is to say."""
    from statcards.jobs.update_pack import write_pack

    pack, written = write_pack(
        diff,
        folder,
        sheets,
        report,
        reprint_moved=options.reprint_moved,
        force=options.force,
    )
    printed = counted(len(pack.to_print), "card")
    lines = ["", f"Update pack: {printed} to print, {len(pack.discards):,} to throw away."]
    if pack.not_reprinted:
        lines.append(
            f"Not reprinted: {counted(pack.not_reprinted, 'card')} on which only the "
            f"{diff.game.group_noun} or name changed. --reprint-moved adds them."
        )
    lines += [f"Wrote {path}" for path in written.files if path.parent == folder]
    return [*lines, f"Next time, give {quoted(folder)} as OLD: it is what the members now hold."]
