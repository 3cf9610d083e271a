"""The columns that a block must have to be rated from."""

from __future__ import annotations

from statcards.names import listed
from statcards.problems import Problem
from statcards.sports.baseball.sources import rules
from statcards.sports.baseball.sources.blocks import Block

HITS = ("singles", "doubles", "triples", "hr")
NOT_AT_BATS = ("bb", "hbp", "sh", "sf")
MAP_IT = "If one is there under another heading, map it under `columns` in a --config file."
_IN_LAHMAN = {"Name": "playerID", "IP": "IPouts"}
_NEEDED = {
    "batter": ("ab", "h", "doubles", "triples", "hr", "bb", "so"),
    "pitcher": ("innings", "h", "bb", "so"),
}


def missing_columns(block: Block) -> list[str]:
    """Their keys. A column that follows exactly from others is not missing."""
    keys = set(block.header.columns)
    if len({"h", *HITS} - keys) == 1:
        keys |= {"h", *HITS}
    if keys >= {"pa", *NOT_AT_BATS}:
        keys.add("ab")
    if "outs" in keys or "bfp" in keys:
        keys.add("innings")
    if keys & {*rules.NAME_KEYS, *rules.ID_KEYS}:
        keys.add("name")
    return [key for key in ("name", *_NEEDED[block.role]) if key not in keys]


def is_nearly_usable(block: Block) -> bool:
    """Was it meant to be rated from? Standings and fielding tables were not."""
    missing = missing_columns(block)
    return "name" not in missing and len(missing) <= len(_NEEDED[block.role]) // 3


def column_problems(block: Block) -> list[Problem]:
    header = block.header
    if missing := [rules.usual(key) for key in missing_columns(block)]:
        if "yearID" in header.headings:
            missing = [_IN_LAHMAN.get(each, each) for each in missing]
        them = "columns" if len(missing) > 1 else "column"
        return [
            block.table.problem(
                "missing-column",
                f"This looks like {block.kind}, but cards need the {them} {listed(missing)}.",
                f"Use a table of standard statistics. {MAP_IT}",
                row=header.row,
                column=", ".join(missing),
            )
        ]
    if block.role == "pitcher" and "ab" in header and "rbi" in header and "bfp" not in header:
        return [
            block.table.problem(
                "batting-or-pitching",
                "There are batting and pitching columns here, and only one for hits.",
                "Give batting and pitching a table each, or map the columns that do not belong "
                f'to "{rules.IGNORED}" under `columns` in a --config file.',
                row=header.row,
            )
        ]
    return []
