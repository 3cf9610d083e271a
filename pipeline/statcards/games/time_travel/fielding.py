"""Fielding points, from the `fielding` in a card's basis."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.cardset.game import Step, spelled
from statcards.games.time_travel.putouts import DEEDS, OUTFIELD, PLACES
from statcards.recipe.model import Recipe
from statcards.rounding import round_half_up

SKILLED_INFIELD = frozenset({"2B", "3B", "SS"})
SEASON = 150  # the games that plays saved are counted over
Played = Mapping[str, Mapping[str, float]]  # by position: his games and `DEEDS`, where known


class Fielding:
    def __init__(self, recipe: Recipe) -> None:
        self._rules = {k.removeprefix("glove."): v for k, v in recipe.parameters.items()}
        most, spread = (recipe.data["tables"][n] for n in ("most_points", "fielding_spread"))
        self.most = {place: int(most[place]) for place in PLACES}
        self._spread = {place: max(float(spread[place]), 1) for place in PLACES}

    def standing(self, place: str, record: Mapping[str, float]) -> float | None:
        """His plays saved in a season, in standard deviations. None if they are not known."""
        if "plays" not in record:
            return None
        saved = self._rules["range_weight"] * (record["plays"] - record["usual_plays"])
        saved += self._rules["error_plays"] * (record["usual_errors"] - record["errors"])
        games = record.get("g", 0) + self._rules["steadying_games"]
        return float(saved * SEASON / games / self._spread[place])

    def points(self, played: Played) -> dict[str, int]:
        """Half the most for an average fielder, and a quarter more for each standard deviation."""
        points = {}
        for place in _with_share(played, self._rules["least_share"]):
            most, score = self.most[place], self.standing(place, played[place])
            points[place] = most // 2 if score is None else round_half_up(most * (2 + score) / 4)
        return {place: min(max(each, 0), self.most[place]) for place, each in points.items()}

    def facts(self, played: Played) -> dict[str, Any]:
        """What the recipe's formulas read."""
        points, rules = self.points(played), self._rules
        main = next(iter(points), "")
        places = set(_with_share(played, rules["versatile_share"], rules["versatile_games"]))
        return {
            "_main_points": points.get(main),
            "_main_standing": self.standing(main, played.get(main, {})),
            "_infield_places": len(places & SKILLED_INFIELD),
            "_outfield_places": len(places & OUTFIELD.keys()),
            "_fielding_unknown": any("plays" not in played[place] for place in points),
        }

    def step(self, played: Played) -> Step:
        table = [("at", "games", "plays", "usual", "errors", "usual", "standing", "points")]
        for place, points in self.points(played).items():
            score = self.standing(place, played[place])
            figures = (*map(played[place].get, ("g", *DEEDS)), score and round(score, 2))
            table.append((place, *map(spelled, figures), f"{points} of {self.most[place]}"))  # type: ignore[arg-type]
        line = (
            "His standing is his plays and errors against a usual fielder's, in standard "
            "deviations. 0 earns half the points, and each 1 a quarter more."
        )
        return Step("Fielding", (line,), tuple(table))


def _with_share(played: Played, share: float, games: int = 0) -> list[str]:
    """Positions with this much of his fielding, most played first. Without games, all of them."""
    least = max(games, share * sum(record.get("g", 0) for record in played.values()))
    in_order = sorted(played, key=lambda place: -played[place].get("g", 0))
    return [place for place in in_order if played[place].get("g", least) >= least]
