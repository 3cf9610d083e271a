"""Standings, leaders, and the replay beside the real season: as figures, and as text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from statistics import StatisticsError, correlation
from typing import Any, NamedTuple

from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.replay.clubs import Batter, Club, Pitcher
from statcards.games.fifty_fifty.replay.league import League
from statcards.names import counted
from statcards.reports.findings import Findings
from statcards.rounding import whole_if_exact
from statcards.sports.baseball.card import is_pooled
from statcards.sports.baseball.figures import figure
from statcards.sports.baseball.model import USUAL_INNINGS

Figures = dict[str, Any]  # as the JSON report has them. A real one that is not known is None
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

    def texts(self, *values: float | None) -> Iterator[str]:
        for text in ("-" if each is None else f"{each:.{self.places}f}" for each in values):
            yield text.removeprefix("0") if self.bottom == "ab" else text


_AVERAGE = Measure("Batting average", "h", "ab", 3)
_COMPARED = (
    Measure("Runs per game", "r", "g", 2),
    _AVERAGE,
    Measure("Home runs per PA", "hr", "pa", 4),
    Measure("Walks per PA", "bb", "pa", 4),
    Measure("Strikeouts per PA", "so", "pa", 4),
    Measure("Errors per game", "e", "g", 2),
    Measure("Double plays per game", "dp", "g", 2),
    Measure("Steals per game", "sb", "g", 2),
    Measure("Caught stealing per game", "cs", "g", 2),
    Measure("Sacrifices per game", "sh", "g", 2),
    Measure("Sacrifice flies per game", "sf", "g", 2),
    Measure("Complete games per game", "cg", "g", 3),
    Measure("PA per game", "pa", "g", 1),
)
_TITLES = {
    _AVERAGE: "batter",
    Measure("Home runs", "hr"): "batter",
    Measure("Runs batted in", "rbi"): "batter",
    Measure("Steals", "sb"): "batter",
    Measure("Earned run average", "er", "outs", 2): "pitcher",
    Measure("Wins", "w"): "pitcher",
    Measure("Strikeouts", "so"): "pitcher",
    Measure("Saves", "sv"): "pitcher",
}
_TEAM_FIGURES = ("g", "w", "l", "r", "ra")
_PLAYER_FIGURES = {
    "batter": (
        *("pa", "ab", "r", "h", "doubles", "triples", "hr", "rbi", "sb", "cs"),
        *("bb", "ibb", "hbp", "so", "sh", "sf"),
    ),
    "pitcher": ("w", "l", "g", "gs", "cg", "sv", "bfp", "outs", "h", "hr", "r", "er", "bb", "so"),
}


class Totals:
    """Adds up seasons as they are played. Its report gives their mean."""

    def __init__(self, league: League) -> None:
        self._league, self._seasons = league, 0
        self._clubs: Sequence[Club] = ()
        self._cards: dict[str, Card] = {}
        self._teams: dict[str, Counter[str]] = defaultdict(Counter)
        self._players: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, clubs: Sequence[Club]) -> None:
        self._seasons, self._clubs = self._seasons + 1, clubs
        for club in clubs:
            self._teams[club.code].update(club.tally, cg=sum(m.tally["cg"] for m in club.pitchers))
            for batter in club.batters:
                self._players[batter.card["id"]]["pa"] += batter.trips
                self._teams[club.code].update({k: n for k, n in batter.tally.items() if k != "r"})
            for man in club.players:
                self._cards[man.card["id"]] = man.card
                self._players[man.card["id"]].update(man.tally)

    def findings(self, seed: int, notes: list[str], series: Figures | None = None) -> Findings:
        """`series` has `won`, by team; and the `games`, if only one series was played."""
        played: Counter[str] = sum(self._teams.values(), Counter())
        games = self._mean(played["g"] / min(len(self._clubs), 2))
        real, count = [*map(self._real, self._clubs)], played.__getitem__
        compared = {m: {"replay": m.of(count), "real": _rate(m, real)} for m in _COMPARED}
        standings = sorted(map(self._standing, self._clubs), key=_place)
        leaders = {measure: self._leaders(measure, role) for measure, role in _TITLES.items()}
        figures = {
            "title": self._league.cardset.title,
            "seasons": self._seasons,
            "seed": seed,
            "games": games,
            "runs_per_game": compared[_COMPARED[0]]["replay"] or 0,  # a team's
            "team_runs_correlation": (fit := _correlation(standings)),
            "comparison": _by_key(compared),
            "standings": standings,
            "leaders": _by_key(leaders),
            "players": [self._player(card) for card in self._cards.values()],
            "notes": (notes := [*self._notes(), *notes]),
            "series": series,
        }
        replays = "One replay" if self._seasons == 1 else f"The mean of {self._seasons} replays"
        summary = f"{replays} of {counted(round(games), 'game')} in all, with seed {seed}."
        steps = [Step(self._league.cardset.title, (summary, *notes))]
        steps += [_series(series, self._seasons)] if series else []
        steps += [*_standings(standings), _leaders(leaders), _beside_real(compared, fit)]
        return Findings(steps, figures)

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
        recorded = (*_TEAM_FIGURES, "e", "dp") if self._league.is_real else ()
        return real | {k: club.facts[k] for k in recorded if club.facts.get(k) is not None}

    def _standing(self, club: Club) -> Figures:
        real = club.facts if self._league.is_real else {}
        return {"team": club.code, "name": club.name, "league": club.league} | {
            "replay": {name: self._mean(self._teams[club.code][name]) for name in _TEAM_FIGURES},
            "real": {name: real.get(name) for name in _TEAM_FIGURES},
        }

    def _player(self, card: Card) -> Figures:
        played, names = self._players[card["id"]], _PLAYER_FIGURES[card["role"]]
        return {key: card[key] for key in ("id", "name", "role", "team")} | {
            "replay": {name: self._mean(played[name]) for name in names},
            "real": {name: card["stats"].get(name) for name in names},
        }

    def _leaders(self, measure: Measure, role: str) -> list[Figures]:
        time = "pa" if role == "batter" else "outs"
        longest = max(team["g"] for team in self._teams.values())
        innings = self._league.cardset.settings.get("innings", USUAL_INNINGS)
        if lowest_wins := measure.top == "er":
            measure = measure._replace(scale=3 * innings)
        a_game, entries = QUALIFYING[time] * innings / USUAL_INNINGS, list[Figures]()
        for card in self._cards.values():
            played = self._players[card["id"]]
            games = self._teams[card["team"]]["g"] if card["team"] in self._teams else longest
            qualifies = played[time] >= a_game * games if measure.bottom else played[measure.top]
            if card["role"] == role and qualifies and not is_pooled(card):
                value, real = measure.of(played.__getitem__) or 0, measure.of(card["stats"].get)
                figures = {"replay": value if measure.bottom else self._mean(value), "real": real}
                entries.append({key: card[key] for key in ("id", "name", "team")} | figures)
        return sorted(entries, key=lambda each: each["replay"], reverse=not lowest_wins)[:LEADERS]

    def _notes(self) -> Iterator[str]:
        for alone, *_ in (each for each in self._league.circuits(self._clubs) if len(each) == 1):
            yield f"{alone.name} had no rival in the set, and played league-average players."
        if self._league.is_merged:
            real = "real figures are from each player's own season"
            yield f"The cards are rated for a common league; {real}."
        elif not self._league.is_real:
            yield "These are not the real teams, so only the players have a real record."


def _by_key(figures: Mapping[Measure, object]) -> Figures:
    return {measure.label.lower().replace(" ", "_"): each for measure, each in figures.items()}


def _rate(measure: Measure, teams: Sequence[Mapping[str, float]]) -> float | None:
    """Over the teams for which both figures are known."""
    known = [team for team in teams if measure.top in team and measure.bottom in team]
    return measure.of(lambda name: sum(team[name] for team in known))


def _place(standing: Figures) -> tuple[str, float]:
    won, lost = standing["replay"]["w"], standing["replay"]["l"]
    return standing["league"] or "", -won / (won + lost or 1)


def _correlation(standings: Sequence[Figures]) -> float | None:
    runs = [(team["replay"]["r"], r) for team in standings if (r := team["real"]["r"]) is not None]
    with suppress(StatisticsError):  # every team scored as many
        if len(runs) >= FEWEST_TEAMS_TO_CORRELATE:
            return round(correlation(*zip(*runs, strict=True)), 3)
    return None


def _series(series: Figures, times: int) -> Step:
    (winner, won), _ = series["won"].items()
    games = (" at ".join(f"{team} {n}" for team, n in each.items()) for each in series["games"])
    scores = (f"Game {number}: {score}" for number, score in enumerate(games, 1))
    share = f"{won:,} of {times:,}" if times > 1 else "the"
    return Step("Series", (*scores, f"{winner} won {share} series."))


def _standings(standings: Sequence[Figures]) -> Iterator[Step]:
    has_real, count = any(team["real"]["r"] is not None for team in standings), Measure("", "")
    columns = [(of, n) for of in ("replay", "real")[: 1 + has_real] for n in _TEAM_FIGURES[1:]]
    head = ("team", *(f"{of} {name.upper()}".removeprefix("replay ") for of, name in columns))
    for league, teams in groupby(standings, key=lambda team: team["league"]):
        rows = ((team["name"], *count.texts(*(team[of][n] for of, n in columns))) for team in teams)
        yield Step(f"{league} standings" if league else "Standings", table=(head, *rows))


def _leaders(leaders: Mapping[Measure, list[Figures]]) -> Step:
    rows = (
        ("" if place else m.label, man["name"], man["team"], *m.texts(man["replay"], man["real"]))
        for m, men in leaders.items()
        for place, man in enumerate(men)
    )
    return Step("Leaders", table=(("title", "player", "team", "replay", "real"), *rows))


def _beside_real(compared: Mapping[Measure, Figures], fit: float | None) -> Step:
    rows: list[tuple[str, ...]] = [("figure", "replay", "real", "difference")]
    for measure, figures in compared.items():
        played, real = figures.values()
        gap = f"{played / real - 1:+.1%}" if played is not None and real else "-"
        rows.append((measure.label, *measure.texts(played, real), gap))
    lines = ["Figures per game are for one team, not both."]
    if fit is not None:
        lines.append(f"Teams' runs correlate with their real runs at {fit:.2f}.")
    return Step("Replay beside real", tuple(lines), tuple(rows))
