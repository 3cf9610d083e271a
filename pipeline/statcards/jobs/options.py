"""The options of the jobs that build or print a set."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from statcards.cardset.model import UNNAMED_EDITION, CardSet
from statcards.options import option, same_as
from statcards.sports.baseball.options import SourceOptions


@dataclass(frozen=True)
class BuildOptions:
    title: str | None = option(None, "The set's title. By default it is named for what it holds.")
    edition: str = option(UNNAMED_EDITION, "The edition, printed on every sheet.")
    overrides: Path | None = option(
        None, "A file of house ratings, which replace what the formulas give.", metavar="FILE"
    )
    rosters: Path | None = option(
        None, "A table of players and their owners or new teams: a draft list.", metavar="FILE"
    )
    set: tuple[str, ...] = option(
        (),
        "Change one of the numbers or choices in the game's formulas. Can be repeated.",
        metavar="NAME=VALUE",
    )
    afresh: bool = option(
        False, "Take no house ratings, owners or colours from a set that is in the folder."
    )
    # For a new edition: gives the whole set its owners, in place of `rosters`.
    give_owners: Callable[[CardSet], None] | None = None

    @property
    def retitles(self) -> bool:
        """Whether the title is to say what the filters chose."""
        return not (self.title or "").strip()


@dataclass(frozen=True)
class OutputOptions:
    out: Path | None = option(
        None,
        "The folder to write to. By default, one under build/ named from title and edition.",
        flags=("--out", "-o"),
        metavar="DIR",
    )
    only: str | None = option(
        None,
        "Skip the PDF: yaml writes only the set, and yaml,html also writes cards.html.",
        metavar="FORMATS",
    )
    force: bool = option(False, "Replace files that were edited, or that statcards did not write.")


@dataclass(frozen=True)
class RewriteOptions:
    only: str | None = same_as(OutputOptions, "only")
    force: bool = same_as(OutputOptions, "force")


@dataclass(frozen=True)
class UpdateOptions:
    edition: str | None = option(None, "The new edition's name. By default, the next in number.")
    title: str | None = option(None, "A new title for the set.")
    year: int | None = same_as(SourceOptions, "year")
    overrides: Path | None = same_as(BuildOptions, "overrides")
    set: tuple[str, ...] = same_as(BuildOptions, "set")


@dataclass(frozen=True)
class CareerOptions:
    career: bool = option(
        False,
        "Add up a range of years into career cards: for each --player, or else for each "
        "franchise's best players.",
    )
    peak: int | None = option(
        None,
        "Like --career, but from each player's best N seasons in a row.",
        metavar="N",
        minimum=1,
    )
    best: int | None = option(
        None,
        "How many of a franchise's players --career and --peak keep (30 in most games).",
        metavar="N",
        minimum=1,
    )

    @property
    def adds_up_years(self) -> bool:
        return self.career or self.peak is not None


@dataclass(frozen=True)
class Filters:
    """They choose which cards come out, and never change a card's numbers."""

    league: tuple[str, ...] = option((), "Only this league, such as NL. Can be repeated.")
    team: tuple[str, ...] = option((), "Only this team, by code or name. Can be repeated.")
    player: tuple[str, ...] = option((), "Only this player, by name or id. Can be repeated.")
    min_pa: int = option(
        0,
        "Only players with at least this many plate appearances or batters faced.",
        metavar="N",
        minimum=0,
    )


@dataclass(frozen=True)
class BoxerOptions:
    division: tuple[str, ...] = option(
        (), "The division of boxers whose file names none, or the one to pick out of several."
    )


@dataclass(frozen=True)
class RacingOptions:
    recipe: Path | None = option(
        None, "A recipe of your own that extends the game.", metavar="FILE"
    )


@dataclass(frozen=True)
class PrintFilters:
    team: tuple[str, ...] = option((), "Only this team, by code or name. Can be repeated.")
    division: tuple[str, ...] = option((), "Only this division, or race. Can be repeated.")
    player: tuple[str, ...] = option((), "Only this card, by name or id. Can be repeated.")


@dataclass(frozen=True)
class NewOptions:
    from_game: str | None = option(
        None, "Copy this game's recipe, with its comments.", flags=("--from",), metavar="GAME"
    )
    for_table: tuple[str, ...] = option(
        (), "Write a simple recipe for this table of statistics.", flags=("--for",), metavar="TABLE"
    )
    force: bool = option(False, "Replace a file that is already there.")


@dataclass(frozen=True)
class DiffOptions:
    min_change: float = option(
        0.0,
        "Hide changes of a rating that are smaller than this. The report names the game's unit, "
        "such as chances in 1,000.",
        metavar="N",
        minimum=0,
    )
    since: str | None = option(
        None, "Compare a set with this earlier edition of it.", metavar="EDITION"
    )
    list_all: bool = option(False, "List every card, however long the report.", flags=("--all",))
    group_by: Literal["team", "owner"] | None = option(
        None, "List the changes under each team (or division, or race), or under each owner."
    )
    owners: Path | None = option(
        None, "Group by the owners in this table, such as a draft list.", metavar="FILE"
    )


@dataclass(frozen=True)
class PackOptions:
    reprint_moved: bool | None = option(
        None,
        "Reprint a card on which only the team or the name changed (the default), or keep it.",
        flags=("--reprint-moved/--keep-moved",),
    )
    force: bool = option(False, "Replace files that were edited, or that statcards did not write.")


@dataclass(frozen=True)
class NextPackOptions:
    min_change: float = same_as(DiffOptions, "min_change")
    since: str | None = option(
        None,
        "The edition that the members hold, if not what the last pack left.",
        metavar="EDITION",
    )
    handed_out: bool = option(
        False, "Make no pack, and record that the members have been given the whole set."
    )
    reprint_moved: bool | None = same_as(PackOptions, "reprint_moved")
