from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from statcards.cli.terminal import as_flag, harmless, quoted, say
from statcards.names import counted
from statcards.options import option
from statcards.problems import Problem, Report, setting, with_settings
from statcards.render.options import SheetOptions

if TYPE_CHECKING:
    from statcards.cardset.diff.model import Diff
    from statcards.reports.diff.outline import Home

DIFFERENT = 1
FORMATS = ("text", "json", "csv", "markdown", "bbcode", "html")


@dataclass(frozen=True)
class DiffOptions:
    report_format: Literal["text", "json", "csv", "markdown", "bbcode", "html"] | None = option(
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
    group_by: Literal["team", "owner"] | None = option(
        None, "List the changes under each team (or division, or race), or under each owner."
    )
    owners: Path | None = option(
        None, "Group by the owners in this table, such as a draft list.", metavar="FILE"
    )
    update_pack: Path | None = option(
        None,
        "Print the new and changed cards and pages to this folder, and list those to throw away.",
        metavar="DIR",
    )
    reprint_moved: bool | None = option(
        None,
        "Reprint a card on which only the team or the name changed (the default), or keep it.",
        flags=("--reprint-moved/--keep-moved",),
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

    Exits 0 if the sets are the same and 1 if they differ. The options from --paper on say how
    the cards are printed: with --backs, a change on a back counts too.

    \b
    Examples:
      statcards diff build/week-1 build/week-2
      statcards diff build/week-1 build/week-2 -o changes.html
      statcards diff build/week-1 build/week-2 --format bbcode --group-by team
      statcards diff build/week-1 build/week-2 --min-change 10 --update-pack build/pack-2
    """
    from statcards.jobs.diff import diff_sets, homes, load_both, render
    from statcards.store import report as store

    file, folder = options.report_file, options.update_pack
    report_format = store.report_format(options.report_format, file, FORMATS)
    if options.reprint_moved is not None and not folder:
        message = f"{setting('reprint_moved', options.reprint_moved)} is for an update pack."
        report.warn(Problem("option-conflict", message, f"Add {setting('update_pack', 'DIR')}."))
    if report_format == "json" and (options.group_by or options.owners):
        message = "JSON is not grouped."
        report.warn(
            Problem("option-conflict", message, f"Choose another {setting('report_format')}.")
        )
    report.stop_on_errors()
    diff = diff_sets(*load_both(old, new), options.min_change, sheets)
    home = homes(diff, options.group_by, options.owners, report)
    # Files come first: whoever quits a pager half way through a long report still gets them.
    if file:
        text = render(diff, report_format, options.list_all, as_flag, home)
        store.save_report(file, text, report_format, "diff", diff.new, options.force)
    about_the_pack = _pack(diff, folder, new, options, sheets, report) if folder else []
    _show_report(diff, report_format, options, home)
    for line in about_the_pack:
        # Standard output may be a program's JSON or CSV.
        if file or report_format == "text":
            say(line)
        else:
            typer.echo(harmless(line), err=True)
    if not diff.same:
        raise typer.Exit(DIFFERENT)


def _show_report(diff: Diff, report_format: str, options: DiffOptions, home: Home | None) -> None:
    from statcards.jobs.diff import render
    from statcards.reports.diff.outline import outline, summary_lines
    from statcards.reports.diff.text import styled

    file = options.report_file
    if not file and report_format != "text":
        typer.echo(render(diff, report_format, options.list_all, as_flag, home), nl=False)
        return
    lines = summary_lines(diff) if file else outline(diff, options.list_all, home)
    for line in styled(line._replace(text=with_settings(line.text, as_flag)) for line in lines):
        say(line.text, bold=line.bold, color=line.color)
    if file:
        say(f"Wrote {file}")


def _pack(
    diff: Diff, folder: Path, new: Path, options: DiffOptions, sheets: SheetOptions, report: Report
) -> list[str]:
    """Write it, and return what there is to say."""
    from statcards.jobs.update_pack import PackOptions, write_pack
    from statcards.reports.diff.wording import pages_counted

    choices = PackOptions(folder, options.reprint_moved is not False, options.force, new)
    pack, written = write_pack(diff, choices, sheets, report)
    printed = counted(len(pack.to_print), "card")
    if pages := sum(page.is_in_new for page in pack.pages):
        printed += f" and {pages_counted(pages)}"
    discards = counted(len(pack.discards), "card")
    lines = ["", f"Update pack: {printed} to print, {discards} to throw away."]
    if pack.not_reprinted:
        lines.append(
            f"Not reprinted: {counted(pack.not_reprinted, 'card')} on which only the "
            f"{diff.game.group_noun} or name changed."
        )
    lines += [f"Wrote {path}" for path in written.files if path.parent == folder]
    return [*lines, f"Next time, give {quoted(folder)} as OLD: it is what the members now hold."]
