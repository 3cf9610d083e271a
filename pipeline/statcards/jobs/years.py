"""The built-in seasons that a build's sources name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from statcards.cardset.game import Group
from statcards.sports.baseball import builtin

_YEARS = re.compile(r"(\d{1,4})(?:\s*[-–]\s*(\d{2}|\d{4}))?")


def named_years(sources: Iterable[str | Path]) -> list[int]:
    return sorted({year for source in sources for year in _span(source)})


def _span(source: str | Path) -> range:
    found = isinstance(source, str) and _YEARS.fullmatch(source.strip())
    if not found or _holds_statistics(Path(source)):
        return range(0)
    first, last = int(found[1]), int(found[2] or found[1])
    if len(found[2] or "") == 2:  # 1998-02 ends in 2002
        last = first + (last - first) % 100
    return range(min(first, last), max(first, last) + 1)


def _holds_statistics(path: Path) -> bool:
    """A folder named 1976 is meant if it has tables; not if it only has last time's cards."""
    return path.is_file() or any(path.glob("*.[cCtT][sS][vV]")) or any(path.glob("*.xlsx"))


def teams_in(years: str) -> list[Group]:
    """Of a built-in season or a range of them, under their last names."""
    teams = builtin.table("Teams")
    teams = teams.filter(teams["year"].is_in(named_years([years]))).sort("year")
    names = dict(teams.select("team", "name").rows())
    return sorted((Group(*each) for each in names.items()), key=lambda group: group.name)
