"""Records against left-handers and against right-handers: Retrosheet's, and a user's own."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl

from statcards.names import counted, fold
from statcards.problems import InputError, Report
from statcards.read.cells import read_lines
from statcards.read.columns import Column
from statcards.read.lines import Line
from statcards.read.lists import people_in, read_list, records_of
from statcards.read.tables import Header
from statcards.sports.baseball import builtin
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import SPLITS, Role, Season

TABLE = "Splits"
CREDIT = (
    "Splits and ballparks: The information used here was obtained free of charge from and is "
    'copyrighted by Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
HEADINGS = {
    "pa": "PA",
    "h": "H",
    "doubles": "2B",
    "triples": "3B",
    "hr": "HR",
    "bb": "BB",
    "ibb": "IBB",
    "hbp": "HBP",
    "so": "SO",
}
WHOSE = ["role", "year", "player"]


def known_splits(season: Season, own: pl.DataFrame | None = None) -> pl.DataFrame:
    """A player's are the first of: `own`, those in the season's files, and the built-in ones."""
    table = builtin.table(TABLE)
    for better in (season.splits, own):
        if better is not None and better.height:
            better = better.select(table.columns).cast(table.schema)
            table = pl.concat([better, table.join(better, WHOSE, "anti")])
    return table


def read_splits(path: Path, season: Season, report: Report) -> tuple[pl.DataFrame, dict[str, str]]:
    """This file's splits, and its source."""
    from statcards.sports.baseball.sources.vocabulary import DECLARED, VERSUS, count_column

    columns = [
        DECLARED["batter"]["name"],
        Column("versus", ["Split", "vs", "Against"], "text"),
        *(replace(count_column(key), most=30_000) for key in (*HEADINGS, "bfp")),
    ]
    needs = f"Name, Split, PA and H, and if you have them {', '.join([*HEADINGS.values()][2:])}"
    parts = read_list(path, columns, _is_usable, needs, report)
    known, lines = players_by_label(season), read_lines(parts, columns, report, Line)
    rows: dict[tuple[str, str, str], dict[str, Any]] = {}
    strangers = set()
    for line, who in zip(lines, people_in(records_of(parts), known.get), strict=True):
        player = known.get(who.id) if who.id else known.get(who.name) or known.get(fold(who.name))
        split = VERSUS.fullmatch(fold(line.texts["versus"]))
        if not split:
            remedy = "Write vs LHP or vs RHP for a batter, and vs LHB or vs RHB for a pitcher."
            line.refuse("versus", "bad-split", "This does not say left or right.", remedy)
            continue
        pitches = split["whom"] != "p" if split["whom"] else "bfp" in line.counts
        role: Role = "pitcher" if pitches else "batter"
        hand = split["hand"].upper()
        if not player or player not in season.stints(role)["player"]:
            strangers.add(f"{who.name or who.id} ({role})")
        elif (role, player, hand) in rows:
            message = "He has a row against this hand already."
            line.refuse("versus", "duplicate-split", message, "Add the two rows together into one.")
        else:
            whose = {"role": role, "year": season.year or NO_YEAR, "player": player, "versus": hand}
            rows[role, player, hand] = whose | _counts(line)
    report.errors += (fault for line in lines for fault in line.faults)
    report.stop_on_errors()
    table, remedy = parts[0].table, "Use the names or ids that their cards have."
    if not rows:
        message = "No row of the splits names a player in these statistics."
        raise InputError(table.problem("no-splits", message, remedy))
    if strangers:
        who_else = f"{counted(len(strangers), 'player')}, such as {min(strangers)},"
        message = f"The splits of {who_else} were left out: each name must fit exactly one player."
        report.warn(table.problem("unknown-player", message, remedy))
    return pl.DataFrame(list(rows.values()), dict(SPLITS)), table.source


def players_by_label(season: Season) -> dict[str, str | None]:
    """Ids, and the names that only one player has."""
    labels: dict[str, str | None] = {}
    people = season.people.select("player", "name", "bbref_id").rows()
    for player, name, _ in people:
        labels[fold(name)] = None if fold(name) in labels else player
    return labels | {p[2]: p[0] for p in people if p[2]} | {p[0]: p[0] for p in people}


def _is_usable(header: Header) -> bool:
    has_counts = "h" in header and ("pa" in header or "bfp" in header)
    return "versus" in header and has_counts and (header.has_names or bool(header.id_keys))


def _counts(line: Line) -> dict[str, int]:
    counts = {key: count or 0 for key, count in line.counts.items()}
    counts.setdefault("pa", counts.get("bfp", 0))
    for parts, whole in ((("doubles", "triples", "hr"), "h"), (("h", "bb", "hbp", "so"), "pa")):
        if not line.faults and sum(counts.get(part, 0) for part in parts) > counts[whole]:
            message = f"{' + '.join(HEADINGS[p] for p in parts)} is more than {HEADINGS[whole]}."
            line.refuse(None, "impossible-count", message, "Correct the row.")
    return counts
