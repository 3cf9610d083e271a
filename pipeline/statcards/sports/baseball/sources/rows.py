"""From a block's rows to its players' stat lines, accounting for every row that is left out."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from statcards.names import counted, fold, grouped
from statcards.problems import Report
from statcards.read.numbers import is_blank, number
from statcards.read.parts import remark_no_figures
from statcards.read.people import name_cell, read_name, remark_notes
from statcards.read.summaries import is_summary_label, without_summaries
from statcards.read.tables import Record, heading_key, refuse_uncalculated
from statcards.sports.baseball.sources import cells, checks, counts, vocabulary
from statcards.sports.baseball.sources.blocks import FIGURES, Block
from statcards.sports.baseball.sources.statline import (
    TELLING,
    StatLine,
    summed_counts,
    summed_figures,
)

LONGEST_NAME = 200
# Fewer rows than this add up to the next one by chance.
FEWEST_IN_A_FOOTER = 5
# No game gives a batter more trips than this, or a pitcher more outs and runners.
_LONGEST_GAME = {"batter": 12, "pitcher": 60}


def only_players(block: Block, report: Report) -> Block:
    """Without footers, tooltips, notes, and rows that repeat the same play another way."""
    places = [i for key in FIGURES & block.header.columns.keys() for i in block.header.columns[key]]
    records = without_summaries(_wanted_records(block, report), _who, places, report)
    refuse_uncalculated(records, spare=("average", "era", "fielding"))
    players = [r for r in records if any(number(r.cell(index)) is not None for index in places)]
    empty = sorted(set(records) - set(players), key=lambda record: record.row)
    with_figures, notes = set(map(_who, players)) if empty else set(), []
    for record in () if block.shares_rows else empty:
        if _who(record) not in with_figures and _may_be_a_player(record, record is records[-1]):
            message = "The row has no figures, and gets no card."
            report.warn(record.problem(_name_key(record), "no-figures", message))
        else:
            notes.append(record.row)
    remark_no_figures(block.table, notes, report)
    return replace(block, records=players)


def _wanted_records(block: Block, report: Report) -> list[Record]:
    records = block.records
    for key, wanted in vocabulary.KEEP_ONLY.items():
        kept = [r for r in records if r.text(key).lower() == wanted] if key in block.header else []
        if 0 < len(kept) < len(records):
            left = counted(len(records) - len(kept), "row")
            heading = block.header.heading(key)
            report.remark(f"{block.table.label}: left out {left} whose {heading} is not {wanted}.")
            records = kept
    return records


def _name_key(record: Record) -> str:
    return next(key for key in vocabulary.WHO if key in record.header)


def _who(record: Record) -> str:
    name = name_cell(record) or record.text(_name_key(record))
    # Baseball-Reference gives its rows of totals this id.
    is_unmarked = record.text("bbref_id") == "-9999" and not is_summary_label(name)
    return f"{name} totals" if is_unmarked else name


def _may_be_a_player(record: Record, is_last: bool) -> bool:
    """As against a note below the table, or a row that explains the headings."""
    name = record.text(_name_key(record))
    if not name or len(name.split()) > 4 or name.startswith("-"):
        return False
    if record.row == record.header.row + 1 and not is_blank(record.text("h")):
        return False
    return not is_last or bool(record.text("team"))


def read_lines(block: Block, innings: int | None, report: Report) -> list[StatLine]:
    """The lines that can be used; the faults of the others are reported."""
    block = replace(block, records=list(_aligned(block, report)))
    spelling = counts.spelling_of(block)
    names = [read_name(name_cell(record)[: LONGEST_NAME + 1]) for record in block.records]
    remark_notes(block.table, names, report)
    read = zip(block.records, names, counts.read_counts(block, spelling, report), strict=True)
    lines = [cells.stat_line(block, record, name, own) for record, name, own in read if own]
    if block.shares_rows:
        lines = [line for line in lines if any(line.figures) or line.counts.get("bfp")]
    lines = _without_sums(lines, report)
    cells.part_teams_from_names(block, lines)
    is_log = _is_game_log(block, lines)
    counts.blanks_to_zeros(block, lines, is_log, report)
    for line in lines:
        _check_name(line, report)
        counts.derive(line.counts, block.role)
        if spelling.is_projection:
            counts.mend_rounding(line.counts)
    if spelling.is_projection:
        report.remark(f"{block.table.label}: a projection, rounded to whole numbers.")
    elif block.role == "pitcher":
        checks.check_thirds(lines, report)
    if block.role == "pitcher" and lines:
        counts.read_eras(block, lines, innings, report)
        if "hr" not in block.header:
            message = "There is no HR column, so home runs allowed will be estimated."
            report.warn(block.header.problem("no-home-runs", message))
    lines = [line for line in lines if checks.is_usable(line, spelling.is_projection, report)]
    if not is_log:
        return lines
    report.remark(f"{block.table.label}: a row for each game, added up.")
    return [
        replace(games[0], counts=summed_counts(games) | {"g": len(games)})
        for games in grouped(lines, _player_and_team).values()
    ]


def _aligned(block: Block, report: Report) -> Iterator[Record]:
    """A cell too many or too few puts every figure after it under the wrong heading."""
    header = block.header
    last_figure = max(header.columns[key][0] for key in FIGURES & header.columns.keys())
    twins = [
        at for at in header.columns.get("name", ()) if header.headings[at] == header.heading("name")
    ]
    for record in block.records:
        if record.overflows:
            message = "The row has more cells than there are headings."
            remedy = "Put quotation marks round a name or number that holds a comma."
        elif len(record.cells) <= last_figure:
            message = "The row has fewer cells than there are headings."
            remedy = "Fill in the missing cells, and check that the file was not cut short."
        elif twins[1:] and len({fold(record.cell(at)) for at in twins} - {""}) > 1:
            message = "The row has two names, so tables set side by side are out of step."
            remedy = "Put their players in the same order."
        else:
            yield record
            continue
        report.error(record.problem(_name_key(record), "ragged-row", message, remedy))


def _check_name(line: StatLine, report: Report) -> None:
    record, key = line.record, _name_key(line.record)
    if len(line.name) > LONGEST_NAME:
        message = f"A name can have at most {LONGEST_NAME} characters."
        report.error(record.problem(key, "too-large", message, "Shorten it."))
    elif not line.name and not line.ids:
        message = "The row has figures but no name."
        report.error(record.problem(key, "missing-name", message, "Type it, or delete the row."))


def _without_sums(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    """Drop rows that add up the players above them, or all the rest, whatever they are called."""
    if len(lines) > FEWEST_IN_A_FOOTER and _is_sum(lines[0], lines[1:], summed_figures(lines[1:])):
        _remark_sum(lines[0], report)
        lines = lines[1:]
    kept: list[StatLine] = []
    since = 0
    zero: tuple[int, ...] = (0,) * len(TELLING)
    in_all = in_part = zero
    for line in lines:
        own = line.figures
        if any(own) and any(
            own == total and _is_sum(line, kept[start:], total)
            for start, total in ((since, in_part), (0, in_all))
        ):
            _remark_sum(line, report)
            since, in_part = len(kept), zero
            continue
        kept.append(line)
        in_all, in_part = (tuple(map(int.__add__, own, total)) for total in (in_all, in_part))
    return kept


def _is_sum(line: StatLine, others: Sequence[StatLine], total: tuple[int, ...]) -> bool:
    if line.figures != total or line.is_total or (line.block.is_lahman and line.ids):
        return False
    if (not line.name and not line.ids) or fold(line.name) == fold(others[-1].team or "?"):
        return len(others) > 1
    return len({other.name for other in others if other.workload}) >= FEWEST_IN_A_FOOTER


def _remark_sum(line: StatLine, report: Report) -> None:
    named = f' "{line.name}"' if line.name else ""
    report.remark(f"{line.place}: left out{named}, as the sum of other players' rows.")


def _player_and_team(line: StatLine) -> Hashable:
    ids = (value for scheme, value in line.ids.items() if not scheme.startswith("row "))
    return heading_key(line.name), line.team, *ids


def _is_game_log(block: Block, lines: Sequence[StatLine]) -> bool:
    """By a column of games or, whatever it is called, by short rows that repeat their players."""
    if not lines or "stint" in block.header or any((x.counts.get("g") or 0) > 1 for x in lines):
        return False
    if "game" in block.header:
        return True
    if any(line.workload > _LONGEST_GAME[block.role] for line in lines):
        return False
    # A Date may also be the day on which a season's totals were taken, or a birthday.
    least = 1 if "date" in block.header else 1.4
    rows = {tuple(line.record.cells) for line in lines}
    return len(rows) > least * len(set(map(_player_and_team, lines)))
