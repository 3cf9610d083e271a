"""A replay, or one game, as titled sections of text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from statcards.cardset.game import Step
from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.replay.calls import TRIES, Payoff, try_calls
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.results import AVERAGE, MEASURES, TITLES, Measure, Replay
from statcards.games.fifty_fifty.replay.season import play_one_game, play_seasons, play_series
from statcards.games.fifty_fifty.replay.story import BATTING, PITCHING, GameStory
from statcards.games.options import ReplayOptions
from statcards.names import counted
from statcards.problems import Report
from statcards.reports.findings import Findings

UNKNOWN = "-"


def replay(cardset: CardSet, options: ReplayOptions, report: Report) -> Findings:
    """Teams that cannot take the field are left out, with a warning in `report`."""
    league = League(cardset, options, report)
    if options.calls:
        trials = try_calls(league, options, report.progress)
        return Findings(list(_calls(trials)), {"calls": [asdict(each) for each in trials]})
    if options.is_one_game:
        story = play_one_game(league, options.away, options.home, options.seed)
        return Findings(list(_game(story)), asdict(story))
    if options.series:
        seasons = play_series(league, options, report.progress)
    else:
        seasons = play_seasons(league, options.seasons, options.seed, report.progress)
    return Findings(list(_season(seasons)), asdict(seasons))


def _figure(value: float | None, measure: Measure | None = None) -> str:
    if value is None:
        return UNKNOWN
    text = f"{value:.{measure.places if measure else 0}f}"
    return text.removeprefix("0") if measure is AVERAGE else text


def _season(replay: Replay) -> Iterator[Step]:
    played = "One replay" if replay.seasons == 1 else f"The mean of {replay.seasons} replays"
    summary = f"{played} of {counted(round(replay.games), 'game')} in all, with seed {replay.seed}."
    yield Step(replay.title, (summary, *replay.notes))
    if replay.series:
        (winner, won), _ = replay.series["won"].items()
        share = f"{won:,} of {replay.seasons:,}" if replay.seasons > 1 else "the"
        games = (" at ".join(f"{k} {n}" for k, n in g.items()) for g in replay.series["games"])
        scores = (f"Game {number}: {score}" for number, score in enumerate(games, 1))
        yield Step("Series", (*scores, f"{winner} won {share} series."))
    yield from _standings(replay)
    leaders = [("title", "player", "team", "replay", "real")]
    for key, (_, measure) in TITLES.items():
        for place, each in enumerate(replay.leaders[key]):
            figures = _figure(each["replay"], measure), _figure(each["real"], measure)
            leaders.append(("" if place else measure.label, each["name"], each["team"], *figures))
    yield Step("Leaders", table=tuple(leaders))
    yield _beside_real(replay)


def _standings(replay: Replay) -> Iterator[Step]:
    has_real = any(team["real"]["r"] is not None for team in replay.standings)
    columns = [(of, n) for of in ("replay", "real")[: 1 + has_real] for n in ("w", "l", "r", "ra")]
    head = ("team", *(f"{of} {name.upper()}".removeprefix("replay ") for of, name in columns))
    for league, teams in groupby(replay.standings, key=lambda team: team["league"]):
        rows = ((team["name"], *(_figure(team[of][n]) for of, n in columns)) for team in teams)
        yield Step(f"{league} standings" if league else "Standings", table=(head, *rows))


def _beside_real(replay: Replay) -> Step:
    rows = [("figure", "replay", "real", "difference")]
    for key, measure in MEASURES.items():
        played, real = replay.comparison[key]["replay"], replay.comparison[key]["real"]
        gap = f"{played / real - 1:+.1%}" if played is not None and real else UNKNOWN
        rows.append((measure.label, _figure(played, measure), _figure(real, measure), gap))
    lines = ["Figures per game are for one team, not both."]
    if replay.team_runs_correlation is not None:
        lines.append(
            f"Teams' runs correlate with their real runs at {replay.team_runs_correlation:.2f}."
        )
    return Step("Replay beside real", tuple(lines), tuple(rows))


def _calls(payoffs: Sequence[Payoff]) -> Iterator[Step]:
    method = (
        f"Each line is {TRIES:,} turns with the call, beside the same throws without it.",
        "It gives the change in the runs that the batting team scores in that inning,",
        "and in its chance of scoring at all. Each kind of player is the top or bottom tenth of "
        "regulars:",
        "fast and slow runners by RUN, good and poor stealers by STEAL, sluggers and light hitters",
        "by their cards' extra-base hits, free swingers and contact hitters by strikeouts.",
    )
    yield Step("The manager's calls", method)
    for call, own in groupby(payoffs, key=lambda each: each.call):
        rows = ((v.when, f"{v.runs:+z.2f}", f"{v.chance_of_scoring:+z.0%}", v.pays) for v in own)
        yield Step(call, table=(("when", "runs", "chance", "does it pay?"), *rows))


def _game(story: GameStory) -> Iterator[Step]:
    away, home = story.teams
    key = "A throw such as 4-127-905 is the die, the card number and the play number."
    yield Step(f"{away['name']} at {home['name']}", (f"Seed {story.seed}. {key}",))
    for half in story.half_innings:
        title = f"{half['half'].capitalize()} of inning {half['inning']}"
        rows = tuple(row for play in half["plays"] for row in _play_rows(play))
        yield Step(f"{title}: {half['batting']} against {half['pitcher']}", table=rows)
    innings = range(len(away["innings"]))
    head = ("team", *(str(inning + 1) for inning in innings), "R", "H", "E", "LOB")
    lines = (
        (
            team["name"],
            *(str(team["innings"][n]) if n < len(team["innings"]) else UNKNOWN for n in innings),
            *(str(team[total]) for total in ("r", "h", "e", "left_on_base")),
        )
        for team in story.teams
    )
    yield Step("Line score", table=(head, *lines))
    for team in story.teams:
        for part, tag, names in (
            ("batting", "position", BATTING),
            ("pitching", "decision", PITCHING),
        ):
            box = ((man["name"], man[tag], *(str(man[n]) for n in names)) for man in team[part])
            yield Step(f"{team['name']} {part}", table=(("", "", *map(str.upper, names)), *box))


def _play_rows(play: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for number, text in enumerate((*play["rolls"], play["then"])):
        yield ("", text) if number else (f"{play['batter']} {play['throw']}".strip(), text)
