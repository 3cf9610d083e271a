"""Words for a team's sheet: its standing, and which of a card's figures are estimates."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.baseball_design import stat_head, year_text
from statcards.render.design import Printing

ESTIMATE_MARK = "†"


def team_facts(team: Group, printing: Printing) -> dict[str, Any]:
    facts: dict[str, Any] = printing.cardset.context.get("teams", {}).get(team.code, {})
    return facts


def standing(team: Group, printing: Printing) -> list[str]:
    """Such as ["1976 NL", "72–90"], or ["1901–2025", "careers"]."""
    settings = printing.cardset.settings
    if settings.get("career"):
        year = year_text(printing.cardset.context.get("year"))
        return [year, "Peak seasons" if settings.get("peak") else "Careers"]
    return league_and_record(team, printing)


def league_and_record(team: Group, printing: Printing) -> list[str]:
    about, year = team_facts(team, printing), year_text(printing.cardset.context.get("year"))
    won, lost = about.get("w"), about.get("l")
    record = "" if won is None or lost is None else f"{won}–{lost}"
    return [f"{year} {about.get('league') or ''}".strip(), record]


def used_figures(card: Card) -> dict[str, Any]:
    """His stats, with estimates in their place."""
    return dict(card["stats"]) | dict(card.get("estimates", {}))


def estimated(card: Card, among: Collection[str] | None = None) -> str:
    """Such as "IBB, SO". Empty if nothing was estimated."""
    names = (name for name in card.get("estimates", ()) if among is None or name in among)
    return ", ".join(map(stat_head, names))
