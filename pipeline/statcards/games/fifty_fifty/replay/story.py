"""One game told roll by roll, so that it can be followed on the printed cards and charts."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from statcards.games.fifty_fifty.lines import ABBREVIATIONS, FIELDED, LABELS
from statcards.games.fifty_fifty.play.charts import TITLES, chance_text
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.replay.clubs import Batter
from statcards.games.fifty_fifty.replay.engine import Ballgame, Roll
from statcards.games.fifty_fifty.replay.manager import Dugout

_CALLS = {
    "relief": "{} comes in to pitch.",
    "placed": "{} starts the inning on second.",
    "pinch hitter": "{} bats for the pitcher.",
    "platoon": "{}, and takes his position.",
    "intentional walk": "{} is walked on purpose.",
    "bunt": "{} gets the bunt sign.",
}
_BASES = {1: "first", 2: "second", 3: "third"}
BATTING = ("ab", "r", "h", "rbi", "bb", "so")
PITCHING = ("outs", "bfp", "h", "r", "er", "bb", "so")


@dataclass(frozen=True)
class GameStory:
    seed: int
    teams: list[dict[str, Any]]  # the visitors, then the hosts: line-up, line score and box score
    half_innings: list[dict[str, Any]]


class Narrator:
    """Watches a game and writes it down."""

    def __init__(self) -> None:
        self._halves: list[dict[str, Any]] = []
        self._rolls: list[str] = []
        self._batters: dict[Dugout, list[Batter]] = {}
        self._positions: dict[Batter, str] = {}

    def half_inning(self, game: Ballgame) -> None:
        self._batters = self._batters or {s: list(s.order) for s in (game.away, game.home)}
        self._positions |= {man: at for s in self._batters for at, man in s.field.items()}
        self._halves.append(
            {
                "inning": game.inning,
                "half": "top" if game.batting is game.away else "bottom",
                "batting": game.batting.club.name,
                "pitcher": game.fielding.outing.pitcher.name,
                "plays": [],
            }
        )

    def called(self, game: Ballgame, call: str, name: str) -> None:
        if call == "relief" and not self._halves[-1]["plays"]:
            self._halves[-1]["pitcher"] = name
        self._add("", _CALLS[call].format(name))

    def rolled(self, roll: Roll) -> None:
        self._rolls.append(_reading(roll))

    def played(self, game: Ballgame, batter: Batter, result: str) -> None:
        if result and batter not in self._batters[game.batting]:
            self._batters[game.batting].append(batter)
        self._add(batter.name if result else "", _situation(game))

    def _add(self, batter: str, outcome: str) -> None:
        self._halves[-1]["plays"].append({"batter": batter, "rolls": self._rolls, "then": outcome})
        self._rolls = []

    def story(self, game: Ballgame, seed: int) -> GameStory:
        return GameStory(seed, [self._box(side) for side in (game.away, game.home)], self._halves)

    def _box(self, side: Dugout) -> dict[str, Any]:
        position = self._positions
        pitchers = [outing.pitcher for outing in side.outings]
        bats = [pitcher.bat for pitcher in pitchers]
        return {
            "team": side.club.code,
            "name": side.club.name,
            "innings": side.line,
            "r": side.runs,
            "h": sum(man.tally["h"] for man in side.club.batters),
            "e": side.tally["e"],
            "left_on_base": side.tally["lob"],
            "batting": [
                {"name": man.name, "position": position.get(man, "P" if man in bats else "PH")}
                | {name: man.tally[name] for name in BATTING}
                for man in self._batters[side]
            ],
            "pitching": [
                {
                    "name": man.name,
                    "decision": next((d.upper() for d in ("w", "l", "sv") if man.tally[d]), ""),
                }
                | {name: man.tally[name] for name in PITCHING}
                for man in pitchers
            ],
        }


def _line(result: str) -> str:
    return ABBREVIATIONS[result] if result in FIELDED else LABELS[result]


def _range(in_a_hundred: str | int) -> str:
    return chance_text(int(in_a_hundred)).replace("–", "-")


def _reading(roll: Roll) -> str:
    on, face, number, whose, rating, result = roll
    if on == "card":
        column = f" ({rating})" if rating else ""
        return f"{face}-{number:03} on the card of {whose}{column}: {_line(result)}"
    if on == "tired":
        return f"{whose} is tired, so it is a single"
    if on == "hit roll":
        return f"{number:03} on the hit roll of {whose}: {_line(result)}"
    if on == "check":
        verdict = f"fails, {_line(result)}" if result in FIELDED else "it stands"
        if not rating:
            return f"no roll against the check of {whose}: {verdict}"
        return f"{number:02} against the check of {whose} ({_range(rating)}): {verdict}"
    if on == "steal":
        return f"{number:02} for {whose} (safe on {_range(rating)}): {PLAYS[result].name.lower()}"
    if on == "errors":
        return f"{face}-{number:03} to {whose} ({rating}): {'error' if result else 'no error'}"
    dice = f"{number:02}" if on == "battery" else f"{number:03}"
    return f"{dice} on the {TITLES[on]} chart, column {rating} ({whose}): {PLAYS[result].name}"


def _situation(game: Ballgame) -> str:
    parts = [f"{man.name} scores" for man in game.scored]
    parts.append(f"{game.outs} out")
    if not game.is_over:
        parts += [f"{game.runners[base].batter.name} on {_BASES[base]}" for base in game.bases]
    score = f" Score {game.away.runs}-{game.home.runs}." * bool(game.scored)
    return f"{', '.join(parts)}.{score}"
