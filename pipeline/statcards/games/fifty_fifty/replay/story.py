"""One game told roll by roll, so that it can be followed on the printed cards and charts."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from statcards.games.fifty_fifty.card import FIELDED, LABELS, PERCENT
from statcards.games.fifty_fifty.play.charts import TITLES, chance_text
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.replay.clubs import Batter
from statcards.games.fifty_fifty.replay.engine import Ballgame, Reading
from statcards.games.fifty_fifty.replay.manager import Dugout

_CALLS = {
    "relief": "{} comes in to pitch.",
    "placed": "{} starts the inning on second.",
    "pinch hitter": "{} bats for the pitcher.",
    "platoon": "{}, and takes his position.",
    "walk": "{} is walked on purpose.",
    "bunt": "{} is told to bunt.",
    "squeeze": "The squeeze is on for {}.",
    "hit_and_run": "The hit-and-run is on for {}.",
    "infield_in": "The infield comes in against {}.",
}
_SAFE = ("steal_second", "steal_third", "sent", "fly")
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
        self.halves: list[dict[str, Any]] = []
        self.looked_at: set[str] = set()
        self._throw = ""
        self._rolls: list[str] = []
        self._batters: dict[Dugout, list[Batter]] = {}
        self._positions: dict[Batter, str] = {}

    def half_inning(self, game: Ballgame) -> None:
        self._batters = self._batters or {s: list(s.order) for s in (game.away, game.home)}
        self._positions |= {man: at for s in self._batters for at, man in s.field.items()}
        self.halves.append(
            {
                "inning": game.inning,
                "half": "top" if game.batting is game.away else "bottom",
                "batting": game.batting.club.name,
                "pitcher": game.fielding.outing.pitcher.name,
                "plays": [],
            }
        )

    def called(self, game: Ballgame, call: str, name: str) -> None:
        if call == "hold":  # in the middle of a play
            return self._rolls.append(f"By the advanced rules that is a choice: {name} is held.")
        if call == "relief" and not self.halves[-1]["plays"]:
            self.halves[-1]["pitcher"] = name
        return self._add("", _CALLS[call].format(name))

    def read(self, reading: Reading) -> None:
        if reading.on in ("card", "battery"):
            self._throw = "{}-{:03}-{:03}".format(*reading.throw)
        self.looked_at.add(reading.on)
        self._rolls.append(_in_words(reading))

    def played(self, game: Ballgame, batter: Batter, result: str) -> None:
        if result and batter not in self._batters[game.batting]:
            self._batters[game.batting].append(batter)
        self._add(batter.name if result else "", _situation(game))

    def _add(self, batter: str, outcome: str) -> None:
        play = {"batter": batter, "throw": self._throw, "rolls": self._rolls, "then": outcome}
        self.halves[-1]["plays"].append(play)
        self._throw, self._rolls = "", []

    def story(self, game: Ballgame, seed: int) -> GameStory:
        return GameStory(seed, [self._box(side) for side in (game.away, game.home)], self.halves)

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


def _range(in_a_hundred: str | int) -> str:
    return chance_text(int(in_a_hundred)).replace("–", "-")


def _in_words(reading: Reading) -> str:
    on, (face, card, play), whose, rating, result = reading
    last_two, line = f"{play % PERCENT:02}", LABELS.get(result, "").capitalize()
    his = f"{whose}'" if whose.endswith(" pitchers") else f"{whose}'s"
    if on == "card":
        column = f" ({rating})" if rating else ""
        return f"The {face} picks {his} card{column}, where {card:03} is {line}."
    if on == "routine":
        return "No runner can advance: the batter is out."
    if on == "tired":
        return f"{whose} is tired, so it is a single."
    if on == "hit roll":
        return f"A second roll, {card:03}, on {his} card: {line}."
    if on == "park":
        return f"In {whose}, {play:03} makes that {line}."
    if on == "check" and not rating:
        return f"{his} check always makes that {line}."
    if on == "check":
        verdict = line if result in FIELDED else "it counts"
        return f"{his} check needs {_range(rating)}, and {play:03} ends in {last_two}: {verdict}."
    if on in ("steal", "send"):
        verdict = "safe" if result in _SAFE else "out"
        tries = "tries to steal. He" if on == "steal" else "may be sent, and is. He"
        return f"{whose} {tries} needs {_range(rating)}, and rolls {last_two}: {verdict}."
    number = f"{card % PERCENT:02}" if on == "battery" else f"{play:03}"
    verdict = PLAYS[result].name if result else "no error" if on == "errors" else "nothing"
    if result == "from_second":
        verdict += " (from second only)"
    return f"{TITLES[on]} chart, column {rating} for {whose}: {number} is {verdict}."


def _situation(game: Ballgame) -> str:
    parts = ["Double play"] if game.is_double_play else []
    parts += [f"{man.name} scores" for man in game.scored]
    parts += [f"{man.name} is out" for man in game.retired]
    happened, parts = "".join(f"{part}. " for part in parts), [f"{game.outs} out"]
    if not game.is_over:
        parts += [f"{game.runners[base].batter.name} on {_BASES[base]}" for base in game.bases]
    score = f" Score {game.away.runs}-{game.home.runs}." if game.scored else ""
    return f"{happened}{', '.join(parts)}.{score}"
