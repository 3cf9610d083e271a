"""The choices in the formulas, and their tunable numbers."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Literal

from statcards.options import option
from statcards.problems import InputError, Problem


@dataclass(frozen=True)
class FormulaOptions:
    """As the user gives them. None leaves the choice to `Settings.chosen`."""

    method: Literal["exact", "classic"] | None = option(
        None, "exact (the default) gives back the real season; classic is the 1978 article."
    )
    ibb: Literal["recorded", "estimate", "keep"] | None = option(
        None, "Take off the recorded intentional walks (the default), an estimate, or none."
    )
    ibb_share: float | None = option(
        None, "The share of walks estimated to be intentional (default 0.1).", minimum=0, maximum=1
    )
    skew: Literal["none", "hr-share", "era", "blend"] | None = option(
        None, "How doubles and triples allowed are guessed. Default: blend; classic, hr-share."
    )
    hits: Literal["split", "second-roll", "batter-only"] | None = option(
        None, "How pitchers' cards give hits (default split). The other two select classic."
    )
    opposition: Literal["rivals", "league", "faced"] | None = option(
        None, "Rate against the league's other teams (the default), all of it, or those he faced."
    )
    matchups: Path | None = option(
        None, "Who faced whom, and how often, for --opposition faced.", metavar="FILE"
    )
    regress: int | None = option(
        None,
        "Fill a sample below N plate appearances up to N with league-average play.",
        metavar="N",
        minimum=0,
        maximum=100_000,
    )


@dataclass(frozen=True)
class Settings:
    """As a set records them."""

    method: str = "exact"
    ibb: str = "recorded"
    ibb_share: float = 0.1
    skew: str = "blend"
    hits: str = "split"
    opposition: str = "rivals"
    regress: int = 0

    @classmethod
    def saved(cls, settings: Mapping[str, Any]) -> Settings:
        return cls(**{f.name: settings[f.name] for f in fields(cls) if f.name in settings})

    @classmethod
    def chosen(cls, options: FormulaOptions) -> Settings:
        given = {name: value for name, value in vars(options).items() if value is not None}
        if options.hits not in (None, "split"):
            if options.method == "exact":
                message = f"--hits {options.hits} belongs to the classic method."
                raise InputError(Problem("option-conflict", message, "Leave out --method exact."))
            given["method"] = "classic"
        if given.get("method") == "classic":
            given.setdefault("skew", "hr-share")
        if options.matchups:
            given.setdefault("opposition", "faced")
        if (given.get("opposition") == "faced") != bool(options.matchups):
            message = "--opposition faced and --matchups FILE go together."
            raise InputError(Problem("option-conflict", message, "Give both, or neither."))
        return cls.saved(given)

    @property
    def exact(self) -> bool:
        return self.method == "exact"


@cache
def parameters() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("parameters.toml").read_text(encoding="utf-8"))
