"""All that a build can be told. Each way in fills a request from its own users' words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from statcards.games.fifty_fifty.settings import FormulaOptions
from statcards.games.title_bout.options import BoxerOptions
from statcards.games.win_place_show.options import HorseOptions
from statcards.jobs.options import BuildOptions, SeasonFilters, SeasonOptions
from statcards.sports.baseball.dealing import Dealing
from statcards.sports.baseball.options import SourceOptions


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
    options: BoxerOptions = field(default_factory=BoxerOptions)
    build: BuildOptions = field(default_factory=BuildOptions)


@dataclass(frozen=True)
class HorseRequest:
    options: HorseOptions = field(default_factory=HorseOptions)
    build: BuildOptions = field(default_factory=BuildOptions)
