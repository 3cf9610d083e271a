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
        "Whether the files hold a whole league or only some of its players. By default statcards "
        "works this out.",
        flags=("--complete/--partial",),
    )
    innings: int | None = option(
        None, "Innings in a full game of the files' league, if not nine.", minimum=3, maximum=9
    )
    columns: Mapping[str, str] | None = option(
        None, "Headings in your files, each with the usual heading it stands for.", config_only=True
    )
    file_teams: Mapping[str, str] | None = option(
        None, "File names, each with the team whose players the file holds.", config_only=True
    )
    not_statistics: Path | None = None  # a draft list, which may lie in their folder


@dataclass(frozen=True)
class Dealing:
    traded: Literal["combined", "split"] = option(
        "combined",
        "A traded player gets one card, with his last team (combined), or one for each team "
        "(split).",
    )
    pitcher_batting: Literal["team", "own"] = option(
        "team", "A team's pitchers share one batting card (team), or each has his own."
    )
