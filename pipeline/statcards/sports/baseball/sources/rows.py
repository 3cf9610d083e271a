"""Which rows of a block are players, as against footers, notes and sums."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from statcards.names import counted, fold
from statcards.problems import Report
from statcards.read.tables import Record, heading_key
from statcards.sports.baseball.sources import figures, labels, numbers, rules
from statcards.sports.baseball.sources.blocks import FIGURES, Block
from statcards.sports.baseball.sources.cells import LONGEST_NAME, part_teams_from_names, read_line
from statcards.sports.baseball.sources.lines import TELLING, Line, summed_counts, summed_figures

# Fewer rows than this add up to the next one by chance.
FEWEST_IN_A_FOOTER = 5
_FOOTERS_NAMED = 5
_UNSPLIT_FIGURES = re.compile(r"([ ,;|]\d{1,4}(\.\d)?){5}")
# No game gives a batter more trips than this, or a pitcher more outs and runners.
_LONGEST_GAME = {"batter": 12, "pitcher": 60}


def player_records(block: Block, report: Report) -> list[Record]:
    """Without footers, tooltips, notes, and rows that repeat the same play another way."""
    records = _wanted_records(block, report)
    places = [i for key in FIGURES & block.header.columns.keys() for i in block.header.columns[key]]
    players, footers = [], []
    for record in records:
        if footer := _footer(record):
            footers.append(f'"{footer}"')
        elif any(numbers.is_number(record.cell(index)) for index in places):
            players.append(record)
        elif _UNSPLIT_FIGURES.search(record.cell(0)):
            message = "The row's figures are all in one cell."
            remedy = "Separate them as the other rows do."
            report.error(record.problem(None, "ragged-row", message, remedy))
        elif not block.shares_rows and _may_be_a_player(record, record is records[-1]):
            message = "The row has no figures, and gets no card."
            report.warn(record.problem(_name_key(record), "no-figures", message))
    if footers and not (block.shares_rows and block.role == "pitcher"):
        named = ", ".join(list(dict.fromkeys(footers))[:_FOOTERS_NAMED])
        report.remark(
            f"{block.table.label}: left out {counted(len(footers), 'summary row')}: {named}."
        )
    return players


def _wanted_records(block: Block, report: Report) -> list[Record]:
    records = list(block.records())
    for key, wanted in rules.KEEP_ONLY.items():
        kept = [record for record in records if record.text(key).lower() == wanted]
        if 0 < len(kept) < len(records):
            left = counted(len(records) - len(kept), "row")
            heading = block.header.heading(key)
            report.remark(f"{block.table.label}: left out {left} whose {heading} is not {wanted}.")
            records = kept
    return records


def _name_key(record: Record) -> str:
    return next(key for key in (*rules.NAME_KEYS, *rules.ID_KEYS) if key in record.header)


def _footer(record: Record) -> str | None:
    """What the row is called, if it is a total or an average of players."""
    name = labels.name_cell(record) or record.text(_name_key(record))
    if record.text("bbref_id") == "-9999":
        return name or "-9999"
    cells = [name] if name else map(record.cell, range(len(record.cells)))
    return next((c for c in cells if len(c) <= LONGEST_NAME and rules.FOOTER.fullmatch(c)), None)


def _may_be_a_player(record: Record, is_last: bool) -> bool:
    """As against a note below the table, or a row that explains the headings."""
    name = record.text(_name_key(record))
    if not name or len(name.split()) > 4 or rules.CITATION.fullmatch(name[:LONGEST_NAME]):
        return False
    if record.row == record.header.row + 1 and not numbers.is_blank(record.text("h")):
        return False
    return not is_last or bool(record.text("team"))


def read_lines(block: Block, records: Sequence[Record], report: Report) -> list[Line]:
    whole = [record for record in records if _is_aligned(record, report)]
    lines = [read_line(block, record, report) for record in whole]
    if block.shares_rows:
        lines = [line for line in lines if any(line.figures) or line.counts.get("bfp")]
    lines = _without_sums(lines, report)
    for line in lines:
        _check_name(line, report)
    part_teams_from_names(block, lines)
    lines = figures.complete(block, lines, report)
    return _games_added_up(block, lines, report)


def _is_aligned(record: Record, report: Report) -> bool:
    """A cell too many or too few puts every figure after it under the wrong heading."""
    header = record.header
    last_figure = max(header.columns[key][0] for key in FIGURES & header.columns.keys())
    if record.overflows:
        message = "The row has more cells than there are headings."
        remedy = "Put quotation marks round a name or number that holds a comma."
    elif len(record.cells) <= last_figure:
        message = "The row has fewer cells than there are headings."
        remedy = "Fill in the missing cells, and check that the file was not cut short."
    elif len(_names_under_one_heading(record)) > 1:
        message = "The row has two names, so tables set side by side are out of step."
        remedy = "Put their players in the same order."
    else:
        return True
    report.error(record.problem(_name_key(record), "ragged-row", message, remedy))
    return False


def _names_under_one_heading(record: Record) -> set[str]:
    header = record.header
    places = header.columns.get("name", ())
    twins = [index for index in places if header.headings[index] == header.heading("name")]
    return {fold(record.cell(index)) for index in twins} - {""} if twins[1:] else set()


def _check_name(line: Line, report: Report) -> None:
    record, key = line.record, _name_key(line.record)
    if len(line.name) > LONGEST_NAME:
        message = f"A name can have at most {LONGEST_NAME} characters."
        report.error(record.problem(key, "too-large", message, "Shorten it."))
    elif not line.name and not line.ids:
        message = "The row has figures but no name."
        report.error(record.problem(key, "missing-name", message, "Type it, or delete the row."))


def _without_sums(lines: Sequence[Line], report: Report) -> list[Line]:
    """Drop rows that add up the players above them, or all the rest, whatever they are called."""
    if len(lines) > FEWEST_IN_A_FOOTER and _is_sum(lines[0], lines[1:], summed_figures(lines[1:])):
        _remark_sum(lines[0], report)
        lines = lines[1:]
    kept: list[Line] = []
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


def _is_sum(line: Line, others: Sequence[Line], total: tuple[int, ...]) -> bool:
    if line.figures != total or line.is_total or (line.block.is_lahman and line.ids):
        return False
    if (not line.name and not line.ids) or fold(line.name) == fold(others[-1].team or "?"):
        return len(others) > 1
    return len({other.name for other in others if other.workload}) >= FEWEST_IN_A_FOOTER


def _remark_sum(line: Line, report: Report) -> None:
    report.remark(f"{line.place}: left out, as the sum of other players' rows.")


def _is_game_log(block: Block, lines: list[Line]) -> bool:
    """A Date may also be the day on which a season's totals were taken, or a birthday."""
    if any((line.counts.get("g") or 0) > 1 for line in lines):
        return False
    longest = _LONGEST_GAME[block.role]
    repeats = len({heading_key(line.name) for line in lines}) < len(lines)
    dated = "date" in block.header and repeats and all(line.workload <= longest for line in lines)
    return dated or "game" in block.header


def _games_added_up(block: Block, lines: list[Line], report: Report) -> list[Line]:
    """A table with a row for each game becomes one with a row for each player and team."""
    if not _is_game_log(block, lines):
        return lines
    games: dict[tuple[object, ...], list[Line]] = {}
    for line in lines:
        ids = (value for scheme, value in line.ids.items() if not scheme.startswith("row "))
        games.setdefault((heading_key(line.name), line.team, *ids), []).append(line)
    report.remark(f"{block.table.label}: a row for each game, added up.")
    return [
        replace(rows[0], counts=summed_counts(rows) | {"g": len(rows)}) for rows in games.values()
    ]
