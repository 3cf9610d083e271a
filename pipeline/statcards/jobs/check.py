"""Checking whether a saved set's cards give the results that they should."""

from __future__ import annotations

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.check.report import check
from statcards.games.options import Tolerances
from statcards.jobs.sets import require_game
from statcards.reports.findings import Findings


def check_set(cardset: CardSet, tolerances: Tolerances) -> Findings:
    require_game(cardset, "fifty-fifty", "check")
    return check(cardset, tolerances)
