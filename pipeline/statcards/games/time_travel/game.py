"""Time*Travel, as the shared stages see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from statcards.cardset.game import Change, Explanation, Fault, Rating, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball import BaseballGame, Rated
from statcards.games.time_travel import rolls
from statcards.games.time_travel.fielding import MOST_POINTS, VERSATILITY
from statcards.games.time_travel.formula import INJURIES, RANKS, is_pitchers_batting
from statcards.games.time_travel.rolls import ROLLS
from statcards.names import fold
from statcards.problems import Report

if TYPE_CHECKING:
    from statcards.render.design import Design
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

_DESCRIBED = {
    "rank": Rating("rank", scale=RANKS),
    "workhorse": Rating("workhorse", scale=(False, True)),
    "salary": Rating("salary in millions", "neither"),
    "star": Rating("fielding star", step=0.5, scale=(False, True)),
    "versatility": Rating("versatility", "neither", step=0.5, scale=VERSATILITY),
    "injury": Rating("injury letter", step=0.5, scale=INJURIES),
}
# How much a roll of each kind helps the batter, against a hit. It only ranks risers and fallers.
_WORTH = {"w": 0.7, "rolls.double": 0.4, "rolls.triple": 0.8, "rolls.home_run": 1.3}
_WORTH |= {"rolls.hit_by_pitch": 0, "rolls.strikeout": 0.05}
_FIELDING_POINT_WORTH = 0.5


class TimeTravel(BaseballGame):
    name = "time-travel"
    title = "Time*Travel"
    change_unit = "rolls in 36, or steps of a rating"

    def rate(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        from statcards.games.time_travel.rating import rate_season

        return rate_season(players)

    def rate_career(self, career: Career, options: Mapping[str, Any], report: Report) -> Rated:
        from statcards.games.time_travel.rating import rate_career

        return rate_career(career)

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        from statcards.games.time_travel.explain import explain

        return explain(card)

    def design(self) -> Design:
        from statcards.games.time_travel.design import TimeTravelDesign

        return TimeTravelDesign()

    def faults(self, card: Card) -> Iterable[Fault]:
        ratings = card["ratings"]
        counts, h, w = rolls.result_counts(ratings), ratings["h"], ratings["w"]
        if h + w > ROLLS:
            message = f"{h}h and {w}w come to more than the {ROLLS} rolls."
            yield Fault(("ratings", "h"), "bad-sum", message, "Lower h or w.")
        elif h + w + counts["strikeout"] > ROLLS:
            message = f"{h}h and {w}w leave only {ROLLS - h - w} rolls for strikeouts."
            yield Fault(("ratings", "rolls", "strikeout"), "bad-sum", message, "Lower them.")
        if counts["single"] < 0:
            message = f"The doubles, triples and home runs come to more than his {h}h."
            yield Fault(("ratings", "rolls"), "bad-sum", message, "Lower them, or raise h.")
        if counts["walk"] < 0:
            message = f"The hit batsmen come to more than his {w}w."
            place = ("ratings", "rolls", "hit_by_pitch")
            yield Fault(place, "bad-sum", message, "Lower them, or raise w.")

    def describe(self, rating: str, card: Card) -> Rating:
        kind, _, part = rating.partition(".")
        if kind in _DESCRIBED:
            return _DESCRIBED[kind]
        if kind == "fielding":
            return Rating(f"{part} fielding points")
        helps_him = (part != "strikeout") == (card["role"] == "batter")
        named = {"h": "hits (h)", "w": "walks (w)", "rolls": f"{part.replace('_', ' ')} rolls"}
        label = named.get(kind, rating)
        return Rating(label, "higher" if helps_him else "lower")

    def change(self, rating: str, old: Value, new: Value, card: Card) -> Change:
        change = super().change(rating, old, new, card)
        worth = _FIELDING_POINT_WORTH if rating.startswith("fielding.") else _WORTH.get(rating, 1)
        return replace(change, gain=change.gain * worth)

    def overridable(self, card: Card) -> list[str]:
        """A batter may be given points at a position that he did not play."""
        takes_the_field = card["role"] == "batter" and not is_pitchers_batting(card)
        places = [f"fielding.{place}" for place in MOST_POINTS if takes_the_field and place != "P"]
        return list(dict.fromkeys([*super().overridable(card), *places]))

    def override(self, card: Card, rating: str, value: Value) -> None:
        ratings = card["ratings"]
        if rating in ("h", "w"):
            room = ROLLS - ratings["w" if rating == "h" else "h"]
            if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= room:
                raise ValueError(f"It must be a whole number from 0 to {room}.")
        elif isinstance(value, str) and rating in ("rank", "versatility", "injury"):
            value = _as_printed(value, _DESCRIBED[rating].scale)
        super().override(card, rating, value)
        if rating in ("h", "w"):
            rolls.make_room(ratings)


def _as_printed(typed: str, scale: Iterable[Value]) -> Value:
    """However it is typed: "hard luck" is HARD-LUCK, and "none" is no versatility."""
    return next((each for each in scale if fold(str(each)) == fold(typed)), typed)


GAME = TimeTravel()
