"""Words that the sheet and the explanation share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


def defense_reason(team: Mapping[str, Any]) -> str:
    if {"fielding_average", "fielding_place", "fielding_teams"} <= team.keys():
        average = f"{team['fielding_average']:.3f}".removeprefix("0")
        place = _ordinal(team["fielding_place"])
        return f"Fielding average {average}, {place}\xa0of\xa0{team['fielding_teams']}\xa0teams."
    if "defense_mean" in team:
        return f"The mean of the teams that they played on is {team['defense_mean']:.1f}."
    return "Its fielding is not known."


def _ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"
