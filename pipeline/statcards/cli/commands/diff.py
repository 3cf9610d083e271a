from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import click

from statcards.cli.flags import Argument
from statcards.cli.summary import about_pack
from statcards.cli.terminal import as_flag, harmless, quoted, say
from statcards.jobs.options import DiffOptions, PackOptions
from statcards.options import option
from statcards.problems import Problem, Report, setting, with_settings
from statcards.render.options import SheetOptions

DIFFERENT = 1
New = Argument("[NEW]", "The set that replaces it.")
FORMATS = ("text", "json", "csv", "markdown", "bbcode", "html")


@dataclass(frozen=True)
class DiffOutput:
    report_format: Literal["text", "json", "csv", "markdown", "bbcode", "html"] | None = option(
        None,
        "The report's format. By default it goes by the ending of the -o file, or is text.",
        flags=("--format",),
    )
    report_file: Path | None = option(
        None, "Write the report to a file.", flags=("--out", "-o"), metavar="FILE"
    )
    update_pack: Path | None = option(
        None,
        "Print the new and changed cards and pages to this folder, and list those to throw away.",
        metavar="DIR",
    )


def run(
    old: Annotated[Path, Argument("OLD", "A cards.yaml, or its folder.")],
    options: DiffOptions,
    output: DiffOutput,
    packing: PackOptions,
    sheets: SheetOptions,
    report: Report,
    new: Annotated[Path | None, New] = None,
    chosen: Collection[str] = (),
) -> None:
    """Show what changed between two sets, or since a set's last edition, and why.

    The exit status is 0 if the sets are the same and 1 if they differ. The options from --paper on
    say how the cards are printed: with --backs, a change on a back counts too.

    \b
    Examples:
      statcards diff league --since "week 1"
      statcards diff build/week-1 build/week-2
      statcards diff build/week-1 build/week-2 -o changes.html
      statcards diff build/week-1 build/week-2 --format bbcode --group-by team
      statcards diff build/week-1 build/week-2 --min-change 10 --update-pack build/pack-2
    """
    from statcards.jobs.diff import diff_sets, homes, load_both, render
    from statcards.jobs.record import remembered_sheets
    from statcards.reports.diff.outline import outline, summary_lines
    from statcards.reports.diff.text import styled
    from statcards.store import report as store
    from statcards.store.folder import Writing

    file, folder = output.report_file, output.update_pack
    report_format = store.report_format(output.report_format, file, FORMATS)
    if packing.reprint_moved is not None and not folder:
        message = (
            f"{setting('reprint_moved', packing.reprint_moved)} applies only to an update pack."
        )
        report.warn(Problem("option-conflict", message, f"Add {setting('update_pack', 'DIR')}."))
    if report_format == "json" and (options.group_by or options.owners):
        message = "A JSON report cannot be grouped by team or owner."
        report.warn(
            Problem("option-conflict", message, f"Choose another {setting('report_format')}.")
        )
    report.stop_on_errors()
    before, after = load_both(old, new, options.since)
    sheets = sheets if new else remembered_sheets(after.home, sheets, chosen)
    diff = diff_sets(before, after, options.min_change, sheets)
    home = homes(diff, options.group_by, options.owners, report)
    is_shown_as_text = bool(file) or report_format == "text"
    # Files come first: whoever quits a pager half way through a long report still gets them.
    about_the_pack = []
    with Writing(report) as writing:
        if file:
            store.require_not_read(file, [old, new, options.owners, sheets.look])
            text = render(diff, report_format, options.list_all, as_flag, home)
            store.add_report(writing, file, text, report_format, "diff", diff.new, packing.force)
        if folder:
            from statcards.jobs.update_pack import add_pack

            packed = add_pack(writing, diff, folder, packing, sheets, report, new or old)
            again = f"Next time, give {quoted(folder)} as OLD."
            about_the_pack = ["", *about_pack(packed), f"{again} It records what members now hold."]
    if is_shown_as_text:
        lines = summary_lines(diff) if file else outline(diff, options.list_all, home)
        for each in styled(line._replace(text=with_settings(line.text, as_flag)) for line in lines):
            say(each.text, bold=each.bold, color=each.color)
    else:
        click.echo(render(diff, report_format, options.list_all, as_flag, home), nl=False)
    if file:
        say(f"Wrote {file}")
    for line in about_the_pack:
        # Standard output may be a program's JSON or CSV.
        if is_shown_as_text:
            say(line)
        else:
            click.echo(harmless(line), err=True)
    if not diff.same:
        raise SystemExit(DIFFERENT)
