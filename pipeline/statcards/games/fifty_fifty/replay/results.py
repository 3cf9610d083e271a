"""Standings, leaders, and the replay beside the real season."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation
from typing import Any, NamedTuple

from statcards.cardset.model import Card
from statcards.games.fifty_fifty.replay.clubs import Batter, Club, Pitcher
from statcards.games.fifty_fifty.replay.league import League
from statcards.rounding import whole_if_exact
from statcards.sports.baseball.card import is_pooled
from statcards.sports.baseball.figures import figure
from statcards.sports.baseball.model import USUAL_INNINGS

Counts = Mapping[str, float]
LEADERS = 5
PLACES = 5
# To lead in a rate he needs this much for each nine innings of his team's: the major leagues' rule.
QUALIFYING = {"pa": 3.1, "outs": 3}
FEWEST_TEAMS_TO_CORRELATE = 4


class Measure(NamedTuple):
    """`top` over `bottom`, times `scale`; a plain count if it has no bottom."""

    label: str
    top: str
    bottom: str = ""
    places: int = 0
    scale: int = 1

    def of(self, counts: Callable[[str], float | None]) -> float | None:
        top, bottom = counts(self.top), counts(self.bottom) if self.bottom else 1
        return None if top is None or not bottom else round(self.scale * top / bottom, PLACES)


AVERAGE = Measure("Batting average", "h", "ab", 3)
MEASURES = {
    "runs_per_game": Measure("Runs per game", "r", "g", 2),
    "batting_average": AVERAGE,
    "home_runs_per_pa": Measure("Home runs per PA", "hr", "pa", 4),
    "walks_per_pa": Measure("Walks per PA", "bb", "pa", 4),
    "strikeouts_per_pa": Measure("Strikeouts per PA", "so", "pa", 4),
    "errors_per_game": Measure("Errors per game", "e", "g", 2),
    "double_plays_per_game": Measure("Double plays per game", "dp", "g", 2),
    "steals_per_game": Measure("Steals per game", "sb", "g", 2),
    "caught_stealing_per_game": Measure("Caught stealing per game", "cs", "g", 2),
    "sacrifices_per_game": Measure("Sacrifices per game", "sh", "g", 2),
    "sacrifice_flies_per_game": Measure("Sacrifice flies per game", "sf", "g", 2),
    "complete_games_per_game": Measure("Complete games per game", "cg", "g", 3),
    "pa_per_game": Measure("PA per game", "pa", "g", 1),
}
TITLES = {
    "batting_average": ("batter", AVERAGE),
    "home_runs": ("batter", Measure("Home runs", "hr")),
    "runs_batted_in": ("batter", Measure("Runs batted in", "rbi")),
    "steals": ("batter", Measure("Steals", "sb")),
    "earned_run_average": ("pitcher", Measure("Earned run average", "er", "outs", 2)),
    "wins": ("pitcher", Measure("Wins", "w")),
    "strikeouts": ("pitcher", Measure("Strikeouts", "so")),
    "saves": ("pitcher", Measure("Saves", "sv")),
}
_TEAM_FIGURES = ("g", "w", "l", "r", "ra")
_PLAYER_FIGURES = {
    "batter": (
        *("pa", "ab", "r", "h", "doubles", "triples", "hr", "rbi", "sb", "cs"),
        *("bb", "ibb", "hbp", "so", "sh", "sf"),
    ),
    "pitcher": ("w", "l", "g", "gs", "cg", "sv", "bfp", "outs", "h", "hr", "r", "er", "bb", "so"),
}


@dataclass(frozen=True)
class Replay:
    """Counts are the mean of the seasons played. A real figure that is not known is None."""

    title: str
    seasons: int
    seed: int
    games: float
    runs_per_game: float  # a team's
    team_runs_correlation: float | None
    comparison: dict[str, dict[str, float | None]]
    standings: list[dict[str, Any]]
    leaders: dict[str, list[dict[str, Any]]]
    players: list[dict[str, Any]]
    notes: list[str]
    series: dict[str, Any] | None = None  # `won`, by team; and the `games`, if only one was played


def _members(club: Club) -> Iterable[Batter | Pitcher]:
    return (*club.batters, *club.pitchers)


class Totals:
    """Adds up seasons as they are played."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._seasons = 0
        self._clubs: Sequence[Club] = ()
        self._teams: dict[str, Counter[str]] = defaultdict(Counter)
        self._players: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, clubs: Sequence[Club]) -> None:
        self._seasons += 1
        self._clubs = clubs
        for club in clubs:
            self._teams[club.code].update(club.tally)
            for batter in club.batters:
                self._players[batter.card["id"]]["pa"] += batter.trips
                self._teams[club.code].update({k: n for k, n in batter.tally.items() if k != "r"})
            self._teams[club.code]["cg"] += sum(man.tally["cg"] for man in club.pitchers)
            for man in _members(club):
                self._players[man.card["id"]].update(man.tally)

    def replay(self, seed: int) -> Replay:
        played: Counter[str] = sum(self._teams.values(), Counter())
        real = [self._real(club) for club in self._clubs]
        comparison = {
            key: {"replay": measure.of(played.__getitem__), "real": _real_rate(measure, real)}
            for key, measure in MEASURES.items()
        }
        standings = sorted(map(self._standing, self._clubs, real), key=_place)
        cards = {man.card["id"]: man.card for club in self._clubs for man in _members(club)}
        return Replay(
            title=self._league.cardset.title,
            seasons=self._seasons,
            seed=seed,
            games=self._mean(played["g"] / (1 if len(self._clubs) == 1 else 2)),
            runs_per_game=comparison["runs_per_game"]["replay"] or 0,
            team_runs_correlation=_correlation(standings),
            comparison=comparison,
            standings=standings,
            leaders={key: self._leaders(cards.values(), *title) for key, title in TITLES.items()},
            players=[self._player(card) for card in cards.values()],
            notes=self._notes(),
        )

    def _mean(self, total: float) -> float:
        return whole_if_exact(round(total / self._seasons, 2))

    def _real(self, club: Club) -> dict[str, float]:
        """What is known of the team's real season, from its own record or else from its cards'."""
        real: dict[str, float] = {}
        for name in (*_PLAYER_FIGURES["batter"], "cg"):
            men: Sequence[Batter | Pitcher] = club.pitchers if name == "cg" else club.batters
            known = [(n, man) for man in men if (n := figure(man.card, name)) is not None]
            if sum(man.quota for _, man in known) * 2 > sum(man.quota for man in men):
                real[name] = sum(count * man.share for count, man in known)
        if not self._league.is_real:
            return real
        return real | {
            k: n for k in (*_TEAM_FIGURES, "e", "dp") if (n := club.facts.get(k)) is not None
        }

    def _standing(self, club: Club, real: Counts) -> dict[str, Any]:
        played = self._teams[club.code]
        return {
            "team": club.code,
            "name": club.name,
            "league": club.league,
            "replay": {name: self._mean(played[name]) for name in _TEAM_FIGURES},
            "real": {
                name: club.facts.get(name) if name in real and self._league.is_real else None
                for name in _TEAM_FIGURES
            },
        }

    def _player(self, card: Card) -> dict[str, Any]:
        played, names = self._players[card["id"]], _PLAYER_FIGURES[card["role"]]
        return {key: card[key] for key in ("id", "name", "role", "team")} | {
            "replay": {name: self._mean(played[name]) for name in names},
            "real": {name: card["stats"].get(name) for name in names},
        }

    def _leaders(self, cards: Iterable[Card], role: str, measure: Measure) -> list[dict[str, Any]]:
        time = "pa" if role == "batter" else "outs"
        longest = max(team["g"] for team in self._teams.values())
        innings = self._league.cardset.settings.get("innings", USUAL_INNINGS)
        if lowest_wins := measure.top == "er":
            measure = measure._replace(scale=3 * innings)
        a_game = QUALIFYING[time] * innings / USUAL_INNINGS
        entries: list[dict[str, Any]] = []
        for card in cards:
            played = self._players[card["id"]]
            games = self._teams[card["team"]]["g"] if card["team"] in self._teams else longest
            qualifies = played[time] >= a_game * games if measure.bottom else played[measure.top]
            if card["role"] == role and qualifies and not is_pooled(card):
                value = measure.of(played.__getitem__) or 0
                entries.append(
                    {key: card[key] for key in ("id", "name", "team")}
                    | {"replay": value if measure.bottom else self._mean(value)}
                    | {"real": measure.of(card["stats"].get)}
                )
        return sorted(entries, key=lambda each: each["replay"], reverse=not lowest_wins)[:LEADERS]

    def _notes(self) -> list[str]:
        notes = []
        if alone := self._league.without_a_rival(self._clubs):
            notes.append(
                f"{alone.name} had no rival in the set, and played league-average players."
            )
        if self._league.is_merged:
            notes.append(
                "The cards are rated for a common league; real figures are from each player's "
                "own season."
            )
        elif not self._league.is_real:
            notes.append("These are not the real teams, so only the players have a real record.")
        return notes


def _real_rate(measure: Measure, teams: Sequence[Counts]) -> float | None:
    """Over the teams for which both figures are known."""
    known = [team for team in teams if measure.top in team and measure.bottom in team]
    return measure.of(lambda name: sum(team[name] for team in known))


def _place(standing: Mapping[str, Any]) -> tuple[str, float]:
    won, lost = standing["replay"]["w"], standing["replay"]["l"]
    return standing["league"] or "", -won / (won + lost or 1)


def _correlation(standings: Sequence[Mapping[str, Any]]) -> float | None:
    known = [team for team in standings if team["real"]["r"] is not None]
    if len(known) < FEWEST_TEAMS_TO_CORRELATE:
        return None
    try:
        return round(
            correlation(*([team[of]["r"] for team in known] for of in ("replay", "real"))), 3
        )
    except StatisticsError:
        return None
