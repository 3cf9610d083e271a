"""What Calcu-Ball's recipe cannot say: team defense, and what concerns teammates together."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.calcu_ball.defense import (
    PARAMETERS,
    career_defense,
    team_defense,
    with_defense,
)
from statcards.games.calcu_ball.ties import moves_apart, shared_ratings
from statcards.names import listed
from statcards.problems import Problem, Report
from statcards.recipe.model import Input, value_column
from statcards.recipe.run import work_again
from statcards.recipe.sections import KindSections

if TYPE_CHECKING:
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players


class CalcuBall(BaseballGame):
    needs_parameters = PARAMETERS
    group_ratings = ("defense",)
    set_schema = "calcu-ball#/$defs/set"

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        # `tied` is for sheets: it is known only once house ratings are in, so `values` fills it.
        own = {"career_games": Input("number", ("basis.games",)), "tied": Input("test", ("tied",))}
        return {**super().inputs(kind), **own}

    def values(
        self, cards: Sequence[Card], cardset: CardSet, wanted: Collection[str] | None = None
    ) -> list[dict[str, Any]]:
        tied = {card["id"] for same in shared_ratings(cardset.cards) for card in same}
        return [each | {"tied": each["id"] in tied} for each in super().values(cards, cardset)]

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        frames, rules = super().prepare(players, options, report).frames, self.parameters
        return with_defense(frames, team_defense(players.season, rules), rules, report)

    def prepare_careers(
        self, career: Career, options: Mapping[str, Any], report: Report
    ) -> Prepared:
        players = career.narrow(self.with_estimates(career.players))
        seasons = {role: players.side(role).frame for role in self.roles}
        frames = {role: career.frame(role, each) for role, each in seasons.items()}
        if "batter" in frames:
            games = pl.col("stats.g").fill_null(0).alias("basis.games")
            frames["batter"] = frames["batter"].with_columns(games)
        known = career_defense(career, seasons, self.parameters)
        return with_defense(frames, known, self.parameters, report)

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        explanation = super().explain(card, cardset)
        team = cardset.context.get("teams", {}).get(card["team"], {})
        if "defense" in team:
            facts = {key: team[key] for key in team if key.startswith(("defense", "fielding"))}
            table = (tuple(key.replace("_", " ") for key in facts), tuple(map(str, facts.values())))
            explanation.steps.append(Step("Team defense", ("1 is the best, 4 the worst.",), table))
        return explanation

    def refile(self, cardset: CardSet, report: Report) -> None:
        super().refile(cardset, report)
        for team in cardset.context["teams"].values():
            team.setdefault("defense", int(self.parameters["defense.unknown"]))
        # Only a recipe with this step stores how far a rating was moved.
        batters = [card for card in cardset.cards if "move" in self.kind_of(card).formulas]
        if moves := moves_apart(batters):
            self._move([card for card in batters if card["id"] in moves], moves)

    def _move(self, cards: Sequence[Card], moves: Mapping[str, int]) -> None:
        was = self._notes_on_moves(cards)
        for card in cards:
            basis, move = card.get("basis", {}), moves[card["id"]]
            card["ratings"] = card["ratings"] | {"batting": card["ratings"]["batting"] + move}
            card["basis"] = basis | {"move": basis.get("move", 0) + move}
        for card, old, new in zip(cards, was, self._notes_on_moves(cards), strict=True):
            others = [each for each in card.get("notes", ()) if each != old]
            card["notes"] = [*others, new] if new else others

    def _notes_on_moves(self, cards: Sequence[Card]) -> list[str | None]:
        kind = self.kind_of(cards[0])
        if "#moved" not in kind.formulas:
            return [None] * len(cards)
        return work_again(self.recipe, kind, cards)[value_column("#moved")].to_list()

    def review(self, cardset: CardSet, report: Report) -> None:
        for tied in shared_ratings(cardset.cards):
            names, rating = listed(card["name"] for card in tied), tied[0]["ratings"]["batting"]
            message = f"{names} are teammates with the same batting rating, {rating}."
            remedy = "The game needs them all different, so give one of them another house rating."
            changed = next((card for card in tied if card.get("overrides")), tied[0])
            report.warn(Problem("tied-rating", message, remedy, card=changed["name"]))
