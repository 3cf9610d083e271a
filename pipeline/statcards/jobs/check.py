"""Checking a saved fifty-fifty set against the season it was built from."""

from __future__ import annotations

import json

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.check.audit import Audit, audit
from statcards.games.fifty_fifty.check.options import Tolerances
from statcards.games.fifty_fifty.game import GAME
from statcards.games.fifty_fifty.working import can_be_worked
from statcards.jobs.sets import require_game
from statcards.problems import InputError, Problem
from statcards.reports.check.page import render_page
from statcards.reports.check.sections import sections
from statcards.reports.text import step_lines


def check_set(cardset: CardSet, tolerances: Tolerances) -> Audit:
    require_game(cardset, GAME.name, "check")
    if not any(map(can_be_worked, cardset.cards)):
        message = "No card in the set has a `basis` to be checked against."
        raise InputError(Problem("no-basis", message, "Build the set again."))
    return audit(cardset, tolerances)


def render(result: Audit, report_format: str) -> str:
    if report_format == "json":
        return json.dumps(result.as_json(), indent=2) + "\n"
    if report_format == "html":
        return render_page(result)
    return "\n".join(line for step in sections(result) for line in step_lines(step))
