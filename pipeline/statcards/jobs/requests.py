"""All that a build can be told. Each way in fills a request from its own users' words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from statcards.games.fifty_fifty.settings import FormulaOptions
from statcards.games.win_place_show.options import HorseOptions
from statcards.jobs.options import BuildOptions, SeasonFilters, SeasonOptions
from statcards.options import option
from statcards.sports.baseball.options import Dealing, SourceOptions


@dataclass(frozen=True)
class BuildRequest:
    """`sources` are files, folders, years or ranges. `formula` holds a game's own options."""

    sources: Sequence[str | Path] = ()
    options: SeasonOptions = field(default_factory=SeasonOptions)
    source: SourceOptions = field(default_factory=SourceOptions)
    dealing: Dealing = field(default_factory=Dealing)
    filters: SeasonFilters = field(default_factory=SeasonFilters)
    build: BuildOptions = field(default_factory=BuildOptions)
    formula: FormulaOptions = field(default_factory=FormulaOptions)


@dataclass(frozen=True)
class BoxerRequest:
    """A build of the boxing game, in which teams are called divisions."""

    files: Sequence[Path] = ()
    division: tuple[str, ...] = option(
        (), "The division of boxers whose file names none, or the one to pick out of several."
    )
    build: BuildOptions = field(default_factory=BuildOptions)

    def as_build(self) -> BuildRequest:
        game, filters = SeasonOptions("title-bout-mini"), SeasonFilters(team=self.division)
        return BuildRequest(self.files, game, filters=filters, build=self.build)


@dataclass(frozen=True)
class HorseRequest:
    options: HorseOptions = field(default_factory=HorseOptions)
    build: BuildOptions = field(default_factory=BuildOptions)


Request = BuildRequest | BoxerRequest | HorseRequest
