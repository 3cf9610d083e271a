"""Teams and players as a replay holds them: a card, a share of its real use, and a tally."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

from statcards.cardset.model import Card
from statcards.games.fifty_fifty.appearance import Ranges
from statcards.games.fifty_fifty.ballpark import Ballpark, power_of
from statcards.games.fifty_fifty.card import (
    AVERAGE,
    FIELD,
    LEFT,
    fielded_as,
    fielding_grades,
    ratings_on,
    share_of_left_handers,
    sides_of,
    throwing_hand,
)
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import Charts
from statcards.games.fifty_fifty.play.lineups import (
    BATTING_ORDER,
    Candidate,
    bats_as_pitcher,
    person,
    starts,
)
from statcards.sports.baseball.card import is_pooled
from statcards.sports.baseball.figures import figure, playing_time

Tally = defaultdict[str, int]
# For a pitcher whose games were not recorded: his batters an outing in nine-inning games,
# and their share in each role.
UNKNOWN_OUTINGS = {"starter": (24, 0.75), "reliever": (4, 0.25)}


def tally() -> Tally:
    return defaultdict(int)


class Batter(Candidate):
    """`share` is how much of his real season was with this team."""

    def __init__(
        self, card: Card, share: float, columns: Sequence[Ranges], charts: Charts, numbers: Numbers
    ) -> None:
        super().__init__(card)
        ratings, trips = ratings_on(card), max(playing_time(card), 1)
        self.name: str = card["name"]
        self.share = share
        self.quota = trips * share
        self.columns = columns
        self.is_platoon = "vs_left" in ratings
        self.sides = sides_of(card)
        self.faces_left = share_of_left_handers(card)
        self.met = [0, 0]  # pitchers of each hand
        self.running = ratings.get("running") or AVERAGE
        self.stealing = ratings.get("stealing") or 0
        self.power = power_of(card)
        self.arm = ratings.get("arm") or 0
        # An outfielder keeps his first outfield grade in the other two fields.
        grades, unrated = fielding_grades(card), str(charts["unrated_fielder"])
        alike = {fielded_as(at): grades[at] for at in reversed(grades)}
        self.fielding = {at: grades.get(at) or alike.get(fielded_as(at), unrated) for at in FIELD}

        def rate(name: str, usual: str = "") -> float:
            count = figure(card, name)
            return float(charts.get("rates", {}).get(usual, 0) if count is None else count / trips)

        # How often, per plate appearance, the manager should call for each of these.
        stolen, caught = rate("sb", "steals"), rate("cs")
        if figure(card, "cs") is None:
            caught = stolen * (100 / max(self.stealing, 1) - 1)
        self.steal_rate = stolen + caught if self.stealing else 0
        self.bunt_rate = rate("sh")
        self.walk_rate = rate("ibb") * (numbers["ibb"] != "keep")
        self.steals_taken = self.bunts_made = self.walks_given = 0.0
        self.tally = tally()
        self.trips = 0
        self.limit = inf  # unless he is held to the one on his card

    @property
    def left(self) -> float:
        return self.limit - self.trips

    def owed_against(self, hand: int) -> float:
        """How many more pitchers of this hand he would have met, in his real mix."""
        if self.faces_left is None:
            return 0
        owed: float = self.faces_left * sum(self.met) - self.met[LEFT]
        return owed if hand == LEFT else -owed


@dataclass
class Duty:
    """A pitcher's real work as starter or as reliever, and how much of it he has done."""

    games: float
    average: float
    played: int = 0
    faced: int = 0


def _outings(card: Card, faced: int, innings: int, relief: float) -> dict[str, tuple[float, float]]:
    """His games, and his batters in an average one, in each role that he had."""
    started = starts(card)
    if not (games := max(card["stats"].get("g") or 0, started)):
        lengths = {role: n * innings / 9 for role, (n, _) in UNKNOWN_OUTINGS.items()}
        return {role: (faced * UNKNOWN_OUTINGS[role][1] / n, n) for role, n in lengths.items()}
    a_start = faced / (started + (games - started) * relief)
    both = {"starter": (started, a_start), "reliever": (games - started, a_start * relief)}
    return {role: outing for role, outing in both.items() if outing[0]}


class Pitcher:
    def __init__(
        self, card: Card, share: float, columns: Sequence[Ranges], charts: Charts, numbers: Numbers
    ) -> None:
        ratings = ratings_on(card)
        self.card, self.share = card, share
        self.name: str = card["name"]
        self.columns = columns
        self.is_platoon = "vs_left" in ratings
        self.hand = throwing_hand(card)
        self.fielding = (ratings.get("fielding") or {}).get("P", AVERAGE)
        self.endurance = numbers["endurance"]["unlisted"] | (ratings.get("endurance") or {})
        faced = max(playing_time(card), 1)
        self.quota = faced * share
        real = _outings(card, faced, charts["innings"], numbers["endurance"]["relief_length"])
        self.duties = {role: Duty(n * share, max(length, 1)) for role, (n, length) in real.items()}
        relief_games = real.get("reliever", (0, 0))[0]
        self.closing = min((card["stats"].get("sv") or 0) / max(relief_games, 1), 1)
        # The share of his starts that he finished, if that is known.
        completed = card["stats"].get("cg")
        self.finishing = None if completed is None else min(completed / max(starts(card), 1), 1)
        self.completed = 0.0
        self.bat: Batter | None = None
        self.last_start: int | None = None
        self.tally = tally()
        self.limit = inf

    @property
    def left(self) -> float:
        """Before today's game."""
        return self.limit - self.tally["bfp"]


@dataclass(eq=False)
class Club:
    code: str
    facts: Mapping[str, Any]  # its entry in the set's `context.teams`
    league: str | None
    charts: Charts
    batters: Sequence[Batter]
    pitchers: Sequence[Pitcher]
    park: Ballpark | None
    games: int = 0  # on its schedule
    plays_to_win: bool = False  # in a series or a single game, rather than to match real totals
    tally: Tally = field(default_factory=tally)

    def __post_init__(self) -> None:
        self.name: str = self.facts.get("name", self.code)
        self.players: list[Batter | Pitcher] = [*self.batters, *self.pitchers]
        self.fielders = [man for man in self.batters if not bats_as_pitcher(man.card)]
        spare = [man for man in self.batters if bats_as_pitcher(man.card)]
        # A pitcher without a batting card takes the team's, or that of the one who batted most.
        spare.sort(key=lambda man: (not is_pooled(man.card), -man.quota))
        self.pitchers_bat = next(iter(spare), None)
        own = {person(man.card): man for man in self.batters}
        for pitcher in self.pitchers:
            pitcher.bat = own.get(person(pitcher.card)) or self.pitchers_bat
        self.dh = bool(self.facts.get("dh")) and len(self.fielders) >= BATTING_ORDER
        self.quota = sum(man.quota for man in self.batters)
        self.duties = {
            role: [man.duties[role] for man in self.pitchers if role in man.duties]
            for role in UNKNOWN_OUTINGS
        }

    def lacks(self) -> str:
        """What keeps it from taking the field, if anything."""
        if not self.pitchers:
            return "no pitcher"
        ninth = self.pitchers_bat is not None
        return "too few batters" if len(self.fielders) + ninth < BATTING_ORDER else ""
