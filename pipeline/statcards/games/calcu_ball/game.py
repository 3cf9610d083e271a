"""Calcu-Ball, as the shared stages see it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from statcards.cardset.game import Explanation, Rating, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball import BaseballGame, Rated
from statcards.games.calcu_ball.formula import GRADED, grade
from statcards.names import listed
from statcards.problems import Problem, Report

if TYPE_CHECKING:
    from statcards.render.design import Design
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

# Far past any season; a file of career totals can come near it.
MOST_GRADED = 2000
UNRATED = ("", "-", "NONE", "UNRATED")


class CalcuBall(BaseballGame):
    name = "calcu-ball"
    title = "Calcu-Ball"
    change_unit = "rating points"

    def rate(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        from statcards.games.calcu_ball.rating import rate_season

        return rate_season(players, report)

    def rate_career(self, career: Career, options: Mapping[str, Any], report: Report) -> Rated:
        from statcards.games.calcu_ball.rating import rate_career

        return rate_career(career, report)

    def group_ratings(self, cardset: CardSet) -> dict[str, dict[str, float | None]]:
        teams = cardset.context.get("teams", {})
        return {code: {"defense": team.get("defense")} for code, team in teams.items()}

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        from statcards.games.calcu_ball.explain import explain

        return explain(card, cardset)

    def design(self) -> Design:
        from statcards.games.calcu_ball.design import CalcuBallDesign

        return CalcuBallDesign()

    def review(self, cardset: CardSet, report: Report) -> None:
        from statcards.games.calcu_ball.ties import shared_ratings

        for tied in shared_ratings(cardset.cards):
            names, rating = listed(card["name"] for card in tied), tied[0]["ratings"]["batting"]
            message = f"{names} are teammates with the same batting rating, {rating}."
            remedy = "Calcu-Ball needs them all different: give one of them another."
            changed = next((card for card in tied if card.get("overrides")), tied[0])
            report.warn(Problem("tied-rating", message, remedy, card=changed["name"]))

    def describe(self, rating: str, card: Card) -> Rating:
        return Rating(rating, scale=_scale(GRADED[rating][0]) if rating in GRADED else ())

    def override(self, card: Card, rating: str, value: Value) -> None:
        if rating in GRADED:
            letters = GRADED[rating][0]
            typed = re.sub(r"[\s-]", "", "" if value is None else str(value).upper())
            value = None if typed in UNRATED else typed
            if value not in _scale(letters):
                raise ValueError(
                    f"It must be unrated, {letters}, {letters}1, {letters}2 and so on."
                )
        super().override(card, rating, value)


@cache
def _scale(letters: str) -> tuple[Value, ...]:
    return tuple(grade(letters, count) for count in range(0, MOST_GRADED, 10))


GAME = CalcuBall()
