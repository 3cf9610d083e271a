"""Records against left-handers and against right-handers: Retrosheet's, and a user's own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from statcards.names import counted, fold, listed
from statcards.problems import InputError, Problem, Report
from statcards.read.numbers import is_blank, number
from statcards.read.people import read_name
from statcards.read.tables import Header, Record, Vocabulary, find_header, read_tables
from statcards.sports.baseball import builtin
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import Season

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
_VOCABULARY = Vocabulary(
    {key: [heading] for key, heading in HEADINGS.items()}
    | {"so": ["SO", "K"], "faced": ["BF", "BFP", "TBF"], "versus": ["Split", "vs", "Against"]}
    | {"name": ["Name", "Player"], "id": ["ID", "playerID"]}
)
_NEEDED = {"name": "Name", "versus": "Split", "pa": "PA", "h": "H"}
_STANDS_IN = {"name": "id", "pa": "faced"}
# Such as "vs LHP", "v. RHB", "vs Left" and "R".
_SPLIT = re.compile(r"(?:vs?|versus|against)?(l|r)(?:eft|ight)?(?:y|ies)?(?:h([pbh])?)?")


def read_splits(path: Path, season: Season, report: Report) -> tuple[pl.DataFrame, dict[str, str]]:
    """The built-in table with this file's players in place of its own, and the file's source."""
    headers, known = _headers(path), players_by_label(season)
    rows: dict[tuple[str, str, str], dict[str, Any]] = {}
    strangers = set()
    for record in (record for header in headers for record in header.records()):
        split = _SPLIT.fullmatch(fold(record.text("versus")).replace(" ", ""))
        name = read_name(record.text("name") or record.text("id"))
        labels = (record.text("id"), name.site_id or "", name.text, fold(name.text))
        player = next(filter(None, map(known.get, labels)), None)
        if not split:
            remedy = "Write vs LHP or vs RHP for a batter, and vs LHB or vs RHB for a pitcher."
            report.error(
                record.problem("versus", "bad-split", "This does not say left or right.", remedy)
            )
            continue
        pitches = split[2] != "p" if split[2] else "faced" in record.header
        role, hand = "pitcher" if pitches else "batter", split[1].upper()
        if not player or player not in season.stints(role)["player"]:  # type: ignore[arg-type]
            strangers.add(f"{name.text} ({role})")
        elif (role, player, hand) in rows:
            message = f"{name.text} has a row against this hand already."
            report.error(
                record.problem(
                    "versus", "duplicate-split", message, "Add the two rows together into one."
                )
            )
        else:
            whose = {"role": role, "year": season.year or NO_YEAR, "player": player, "versus": hand}
            rows[role, player, hand] = whose | dict(_counts(record, report))
    report.stop_on_errors()
    table, remedy = headers[0].table, "Use the names or ids that their cards have."
    if not rows:
        raise InputError(
            table.problem(
                "no-splits", "No row of the splits names a player in these statistics.", remedy
            )
        )
    if strangers:
        who = f"{counted(len(strangers), 'player')}, such as {min(strangers)},"
        message = f"The splits of {who} were left out: each name must fit exactly one player."
        report.warn(table.problem("unknown-player", message, remedy))
    ours = builtin.table(TABLE)
    theirs = pl.DataFrame(list(rows.values()), ours.schema)
    return pl.concat([theirs, ours.join(theirs, WHOSE, "anti")]), table.source


def players_by_label(season: Season) -> dict[str, str | None]:
    """Ids, and the names that only one player has."""
    labels: dict[str, str | None] = {}
    people = season.people.select("player", "name", "bbref_id").rows()
    for player, name, _ in people:
        labels[fold(name)] = None if fold(name) in labels else player
    return labels | {p[2]: p[0] for p in people if p[2]} | {p[0]: p[0] for p in people}


def _headers(path: Path) -> list[Header]:
    def lacks(header: Header | None) -> list[str]:
        keys = {*header.columns} if header else set()
        return [name for key, name in _NEEDED.items() if not keys & {key, _STANDS_IN.get(key)}]

    headers = [find_header(table, _VOCABULARY) for table in read_tables(path)]
    if usable := [header for header in headers if header and not lacks(header)]:
        return usable
    fewest = min(map(lacks, headers or [None]), key=len)
    message = f"The splits have no column for {listed(fewest)}."
    remedy = f"Head the columns Name, Split, {', '.join(HEADINGS.values())}."
    raise InputError(Problem("missing-column", message, remedy, file=path.name))


def _counts(record: Record, report: Report) -> Iterator[tuple[str, int]]:
    counts = {}
    for name in HEADINGS:
        key = "faced" if name == "pa" and name not in record.header else name
        count = 0 if is_blank(text := record.text(key)) else number(text, ",")
        if count is None or count % 1 or not 0 <= count <= 30_000:
            message, remedy = "This is not a count.", "Type a whole number."
            report.error(record.problem(key, "not-a-number", message, remedy))
            return
        counts[name] = int(count)
    for parts, whole in ((("doubles", "triples", "hr"), "h"), (("h", "bb", "hbp", "so"), "pa")):
        if sum(counts[part] for part in parts) > counts[whole]:
            message = f"{' + '.join(HEADINGS[p] for p in parts)} is more than {HEADINGS[whole]}."
            report.error(record.problem(None, "impossible-count", message, "Correct the row."))
    yield from ((name, n) for name, n in counts.items() if name == "pa" or name in record.header)
