"""How statistics files are read, and how their players are dealt to cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from statcards.options import option


@dataclass(frozen=True)
class SourceOptions:
    year: int | None = option(
        None, "The season to take from the files, or the one to rate a few players against."
    )
    complete: bool | None = option(
        None,
        "The files hold a whole league, or only some of its players. Judged from them if not said.",
        flags=("--complete/--partial",),
    )
    innings: int | None = option(
        None, "Innings in a full game of the files' league, if not nine.", minimum=3, maximum=9
    )
    rosters: Path | None = option(
        None, "A table of player and team that files cards under other teams.", metavar="FILE"
    )
    columns: Mapping[str, str] | None = option(
        None, "Headings in your files, each with the usual heading it stands for.", config_only=True
    )
    file_teams: Mapping[str, str] | None = option(
        None, "File names, each with the team whose players the file holds.", config_only=True
    )


@dataclass(frozen=True)
class Dealing:
    traded: Literal["combined", "split"] = option(
        "combined", "A traded player gets one card, filed with his last team, or one a team."
    )
    pitcher_batting: Literal["team", "own"] = option(
        "team", "Pitchers bat from one card a team, or each from his own."
    )
