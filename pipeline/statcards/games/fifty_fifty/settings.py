"""The choices in the formulas, and their tunable numbers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Literal

from statcards.games.options import MergeOptions
from statcards.options import Option, option, options_of, same_as
from statcards.problems import InputError, Problem, setting


@dataclass(frozen=True)
class FormulaOptions:
    """As the user gives them. None leaves the choice to the recipe."""

    method: Literal["exact", "classic"] | None = option(
        None, "exact (the default) gives back the real season; classic is the 1978 article."
    )
    ibb: Literal["recorded", "estimate", "keep"] | None = option(
        None,
        "Which intentional walks to leave off the cards: those recorded (the default), an "
        "estimate, or none (keep).",
    )
    ibb_share: float | None = option(
        None, "The share of walks estimated to be intentional (default 0.1).", minimum=0, maximum=1
    )
    skew: Literal["none", "hr-share", "era", "blend"] | None = option(
        None,
        "How doubles and triples allowed are estimated. The default is blend, or hr-share in "
        "the classic method.",
    )
    hits: Literal["split", "second-roll", "batter-only"] | None = option(
        None,
        "How pitchers' cards give hits. The default is split; the other two switch to the "
        "classic method.",
    )
    opposition: Literal["rivals", "league", "faced", "average"] | None = option(
        None,
        "Whom each player is rated against: his league's other teams (rivals, the default), his "
        "whole league, those he faced, or, for one team alone, an average opponent of its own "
        "level.",
    )
    opposition_ibb: Literal["remove", "keep"] | None = option(
        None,
        "keep leaves intentional walks in the opponents' walk rate, as the 1978 article did. "
        "It switches to the classic method.",
    )
    matchups: Path | None = option(
        None,
        "A table of how often each batter faced each pitcher, to rate players against those "
        "they faced.",
        metavar="FILE",
    )
    regress: int | None = same_as(MergeOptions, "regress")
    platoon: bool | None = option(
        None,
        "Give each card two columns: against left-handers and against right-handers.",
        flags=("--platoon/--no-platoon",),
    )
    splits: Path | None = option(
        None,
        "A table of your players' figures against left-handers and right-handers. Cards then "
        "get two columns.",
        metavar="FILE",
    )
    parks: Literal["own", "neutral"] | None = option(
        None,
        "neutral takes the ballpark's effect out of each player's card, and adds a card for "
        "each park.",
    )
    home_park: tuple[str, ...] = same_as(MergeOptions, "home_park")


def _number(default: float, least: float, most: float) -> Any:
    return option(default, "", minimum=least, maximum=most)


@dataclass(frozen=True)
class Settings:
    """What a set was built with; recipe.yaml says what each means.

    A set may leave out any that has its value here, so these values must never change.
    """

    method: Literal["exact", "classic"] = option("exact", "")
    ibb: Literal["recorded", "estimate", "keep"] = option("recorded", "")
    ibb_share: float = _number(0.1, 0, 1)
    skew: Literal["none", "hr-share", "era", "blend"] = option("blend", "")
    hits: Literal["split", "second-roll", "batter-only"] = option("split", "")
    opposition: Literal["rivals", "league", "faced", "average"] = option("rivals", "")
    regress: int = _number(0, 0, 100_000)
    opposition_ibb: Literal["remove", "keep"] = option("remove", "")
    platoon: bool = option(False, "")
    platoon_ballast: float = _number(100, 0, 100_000)
    parks: Literal["own", "neutral"] = option("own", "")
    park_seasons: int = _number(2, 0, 10)
    park_least_effect: float = _number(0.03, 0, 1)
    most_gain: float = _number(25, 0, 600)
    skew_era: float = _number(0.18, 0, 1)
    blend_hr_share: float = _number(0.10, 0, 1)
    blend_era: float = _number(0.14, 0, 1)
    usual_doubles: float = _number(0.192, 0, 0.5)
    usual_triples: float = _number(0.034, 0, 0.5)
    fewest_teams: int = _number(6, 2, 1000)
    first_interleague_year: int = _number(1997, 1, 9999)
    usual_infield_share: float = _number(0.666667, 0, 1)
    lowest_infield_share: float = _number(0.4, 0, 1)
    highest_infield_share: float = _number(0.9, 0, 1)
    rounds: int = _number(25, 1, 500)
    least_standing: float = _number(0.01, 0.001, 1)
    settled_sample: int = _number(100, 1, 100_000)
    settled_within: float = _number(0.1, 0, 600)
    serious_miss: float = _number(1, 0, 600)

    @classmethod
    def saved(cls, settings: Mapping[str, Any]) -> Settings:
        given = [each for each in _declared() if each.name in settings]
        return cls(**{each.name: _checked(each, settings[each.name]) for each in given})

    @classmethod
    def chosen(cls, options: FormulaOptions, parameters: Mapping[str, Any]) -> Settings:
        """The user's own options win over the recipe's parameters."""
        given = {**parameters, **{k: v for k, v in vars(options).items() if v is not None}}
        for name in ("hits", "opposition_ibb"):
            if (value := given.get(name)) in ("second-roll", "batter-only", "keep"):
                if options.method == "exact":
                    message = f"{setting(name, value)} belongs to the classic method."
                    remedy = f"Leave out {setting('method', 'exact')}."
                    raise InputError(Problem("option-conflict", message, remedy))
                given["method"] = "classic"
        if given.get("skew", "usual") == "usual":
            given["skew"] = "hr-share" if given.get("method") == "classic" else "blend"
        if options.matchups and not options.opposition:
            given["opposition"] = "faced"
        if (given.get("opposition") == "faced") != bool(options.matchups):
            message = f"{setting('opposition', 'faced')} and {setting('matchups')} go together."
            raise InputError(Problem("option-conflict", message, "Give both, or neither."))
        if options.splits and options.platoon is None:
            given["platoon"] = True
        if options.home_park and options.parks is None:
            given["parks"] = "neutral"
        if options.home_park and options.parks == "own":
            message = f"{setting('home_park')} needs {setting('parks', 'neutral')}."
            raise InputError(Problem("option-conflict", message, "Change one, or leave it out."))
        if given.get("platoon") and given.get("method") == "classic":
            message = f"{setting('platoon', True)} needs the exact method."
            remedy = "Leave it out, or leave out the option that switches to the classic method."
            raise InputError(Problem("option-conflict", message, remedy))
        return cls.saved(given)

    def to_save(self) -> dict[str, Any]:
        """The main choices, and any other setting that was changed."""
        return {
            each.name: value
            for each in fields(self)
            if (value := getattr(self, each.name)) != each.default or each.name in _MAIN_CHOICES
        }

    @property
    def exact(self) -> bool:
        return self.method == "exact"

    @property
    def neutral(self) -> bool:
        return self.parks == "neutral"


_MAIN_CHOICES = ("method", "ibb", "ibb_share", "skew", "hits", "opposition", "regress")


@cache
def _declared() -> list[Option]:
    return options_of(Settings)


def _checked(declared: Option, value: Any) -> Any:
    least, most = declared.minimum, declared.maximum
    if declared.choices:
        wanted, fits = f"one of {', '.join(declared.choices)}", value in declared.choices
    elif declared.kind is bool:
        wanted, fits = "yes or no", isinstance(value, bool)
    else:
        wanted = f"a {'whole ' * (declared.kind is int)}number from {least:g} to {most:g}"
        fits = (
            type(value) in (int, float) and least <= value <= most and declared.kind(value) == value
        )
    if not fits:
        message = f"The parameter `{declared.name}` cannot be {str(value)[:40]!r}."
        raise InputError(Problem("bad-parameter", message, f"Make it {wanted}."))
    return declared.kind(value)
