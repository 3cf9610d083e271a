"""From a block's rows to its players' stat lines, accounting for every row that is left out."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace

from statcards.names import fold, grouped, some
from statcards.problems import Report
from statcards.read import versions
from statcards.read.numbers import is_blank, number
from statcards.read.parts import remark_no_figures
from statcards.read.summaries import drop_summaries, is_summary_label, without_sums
from statcards.read.tables import Record, heading_key, refuse_uncalculated
from statcards.sports.baseball.sources import checks, counts, vocabulary
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.statline import StatLine, summed_counts
from statcards.sports.baseball.sources.vocabulary import FIGURES

# No game gives a batter more trips than this, or a pitcher more outs and runners.
_LONGEST_GAME = {"batter": 12, "pitcher": 60}


def keep_players(block: Block, report: Report) -> None:
    """Leave out footers, tooltips, notes, and rows that repeat the same play another way."""
    places = [i for key in FIGURES & block.header.columns.keys() for i in block.header.columns[key]]
    _keep_the_season(block, report)
    drop_summaries(block, _who(block), places, report)
    refuse_uncalculated(block.records, spare=("average", "era", "fielding", "_games"))
    empty = block.records
    for at in places:
        empty = [record for record in empty if number(record.cell(at)) is None]
    left_out, notes = set(empty), []
    names = dict(zip(block.records, _who(block), strict=True)) if empty else {}
    with_figures = {name for record, name in names.items() if record not in left_out}
    for record in () if block.shares_rows else empty:
        if names[record] not in with_figures and _may_be_a_player(record, block):
            message = "The row has no figures, and gets no card."
            report.warn(record.problem(_name_key(record), "no-figures", message))
        else:
            notes.append(record.row)
    remark_no_figures(block.table, notes, report)
    block.keep([record for record in block.records if record not in left_out])


def _keep_the_season(block: Block, report: Report) -> None:
    """Some sources repeat the same play in rows of several kinds, or add the playoffs."""
    for key, wanted in vocabulary.KEEP_ONLY.items():
        versions.keep_only(block, key, [wanted], report)
    versions.keep_wholes(block, report)
    is_regular = versions.keep_only(block, "_phase", versions.REGULAR, report)
    if "_phase" in block.header and not is_regular:
        phases = set(zip(_who(block), block.texts("_phase"), strict=True))
        if len(phases) > len(dict(phases)):
            message = f"A player has a row for each of {some(sorted(set(block.texts('_phase'))))}."
            remedy = "Keep the rows of one of them, or add a row for each player that says Total."
            heading = block.header.heading("_phase")
            report.error(block.header.problem("several-splits", message, remedy, heading))


def _name_key(record: Record) -> str:
    return next(key for key in vocabulary.WHO if key in record.header)


def _who(block: Block) -> list[str]:
    """Each row's name, or else its id. Baseball-Reference gives its rows of totals -9999."""
    rows = zip(block.records, block.names, block.texts("_id site"), strict=True)
    return [
        f"{name} totals"
        if site_id == "-9999" and not is_summary_label(name)
        else name or record.text(_name_key(record))
        for record, name, site_id in rows
    ]


def _may_be_a_player(record: Record, block: Block) -> bool:
    """As against a note below the table, or a row that explains the headings."""
    name = record.text(_name_key(record))
    if not name or len(name.split()) > 4 or name.startswith("-"):
        return False
    if record.row == record.header.row + 1 and not is_blank(record.text("h")):
        return False
    return record is not block.records[-1] or bool(record.text("_team"))


def read_lines(block: Block, innings: int | None, report: Report) -> list[StatLine]:
    """The lines that can be used; the faults of the others are reported."""
    is_projection = counts.is_projection(block)
    lines = counts.read_counts(block, is_projection, report)
    if block.shares_rows:
        lines = [x for x in lines if any(x.figures) or x.counts.get("bfp") or x.faults]
    if not (lines := _sound(block, without_sums(lines, report), report)):
        return []
    is_log = _is_game_log(block, lines)
    counts.blanks_to_zeros(block, lines, is_log, report)
    for line in lines:
        counts.derive(line.counts, block.role)
        if is_projection:
            counts.mend_rounding(line.counts)
    if is_projection:
        report.remark(f"{block.table.label}: a projection, rounded to whole numbers.")
    if block.role == "pitcher":
        counts.read_eras(block, lines, innings, report)
        if "hr" not in block.header:
            message = "There is no HR column, so home runs allowed will be estimated."
            report.warn(block.header.problem("no-home-runs", message))
    lines = checks.usable(lines, is_projection, report)
    if not is_log:
        return lines
    report.remark(f"{block.table.label}: a row for each game, added up.")
    return [
        replace(games[0], counts=summed_counts(games) | {"g": len(games)}, games=len(games))
        for games in grouped(lines, _player_and_team).values()
    ]


def _sound(block: Block, lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    """A short row is an error here, for the figures that it lacks would be estimated."""
    header = block.header
    names = header.columns.get("name", ())
    twins = [at for at in names if header.headings[at] == header.heading("name")]
    for line in lines:
        if len(twins) > 1 and len({fold(line.record.cell(at)) for at in twins} - {""}) > 1:
            message = "The row has two names, so tables set side by side are out of step."
            line.refuse("name", "ragged-row", message, "Put their players in the same order.")
        elif not line.name and not line.ids:
            line.refuse(
                _name_key(line.record), "missing-value", "The row has no name.", "Type it in."
            )
        report.errors += line.doubts + line.faults
    return [line for line in lines if not (line.doubts or line.faults)]


def _player_and_team(line: StatLine) -> Hashable:
    ids = (value for scheme, value in line.ids.items() if not scheme.startswith("row "))
    return heading_key(line.name), line.team, *ids


def _is_game_log(block: Block, lines: Sequence[StatLine]) -> bool:
    """By a column of games or, whatever it is called, by short rows that repeat their players."""
    if "_stint" in block.header or any((x.counts.get("g") or 0) > 1 for x in lines):
        return False
    if "game" in block.header:
        return True
    if any(line.workload > _LONGEST_GAME[block.role] for line in lines):
        return False
    # A Date may also be the day on which a season's totals were taken, or a birthday.
    least = 1 if "date" in block.header else 1.4
    rows = {tuple(line.record.cells) for line in lines}
    return len(rows) > least * len(set(map(_player_and_team, lines)))
