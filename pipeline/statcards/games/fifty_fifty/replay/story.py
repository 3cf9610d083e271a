"""One game told roll by roll, so that it can be followed on the printed cards and charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from statcards.cardset.game import Step
from statcards.games.fifty_fifty.card import FIELDED, LABELS, PERCENT
from statcards.games.fifty_fifty.play.charts import chance_text
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.replay.clubs import Batter, Pitcher
from statcards.games.fifty_fifty.replay.engine import Ballgame, Reading
from statcards.games.fifty_fifty.replay.manager import Dugout
from statcards.reports.findings import Findings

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
_CHARTS = {"errors": "Error", "battery": "Catcher"}  # those that go by another name in print
_BOX_SCORE = {
    "batting": ("position", "ab", "r", "h", "rbi", "bb", "so"),
    "pitching": ("decision", "outs", "bfp", "h", "r", "er", "bb", "so"),
}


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
        half = {"inning": game.inning, "half": "top" if game.batting is game.away else "bottom"}
        who = {"batting": game.batting.club.name, "pitcher": game.fielding.outing.pitcher.name}
        self.halves.append({**half, **who, "plays": []})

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

    def findings(self, game: Ballgame, seed: int) -> Findings:
        away, home = teams = [self._box(side) for side in (game.away, game.home)]
        key = "A throw such as 4-127-905 is the die, the card number and the play number."
        steps = [Step(f"{away['name']} at {home['name']}", (f"Seed {seed}. {key}",))]
        steps += [*map(_half_inning, self.halves), _line_score(teams)]
        for team, (part, names) in product(teams, _BOX_SCORE.items()):
            rows = (tuple(map(str, man.values())) for man in team[part])
            head = "", "", *map(str.upper, names[1:])
            steps.append(Step(f"{team['name']} {part}", table=(head, *rows)))
        return Findings(steps, {"seed": seed, "teams": teams, "half_innings": self.halves})

    def _box(self, side: Dugout) -> dict[str, Any]:
        def line(part: str, man: Batter | Pitcher, said: str) -> dict[str, object]:
            tag, *counts = _BOX_SCORE[part]
            return {"name": man.name, tag: said} | {name: man.tally[name] for name in counts}

        pitchers = [outing.pitcher for outing in side.outings]
        at = {each.bat: "P" for each in pitchers} | self._positions
        decided = {man: d.upper() for man in pitchers for d in ("sv", "l", "w") if man.tally[d]}
        return {
            "team": side.club.code,
            "name": side.club.name,
            "innings": side.line,
            "r": side.runs,
            "h": sum(man.tally["h"] for man in side.club.batters),
            "e": side.tally["e"],
            "left_on_base": side.tally["lob"],
            "batting": [line("batting", man, at.get(man, "PH")) for man in self._batters[side]],
            "pitching": [line("pitching", man, decided.get(man, "")) for man in pitchers],
        }


def _half_inning(half: Mapping[str, Any]) -> Step:
    rows = (
        ("" if number else f"{play['batter']} {play['throw']}".strip(), text)
        for play in half["plays"]
        for number, text in enumerate((*play["rolls"], play["then"]))
    )
    title = f"{half['half'].capitalize()} of inning {half['inning']}"
    return Step(f"{title}: {half['batting']} against {half['pitcher']}", table=tuple(rows))


def _line_score(teams: Sequence[Mapping[str, Any]]) -> Step:
    length = len(teams[0]["innings"])
    rows = [("team", *range(1, length + 1), "R", "H", "E", "LOB")]
    for team in teams:
        totals = (team[name] for name in ("r", "h", "e", "left_on_base"))
        rows.append((team["name"], *[*team["innings"], "-"][:length], *totals))
    return Step("Line score", table=tuple(tuple(map(str, row)) for row in rows))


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
    title = _CHARTS.get(on, on.replace("_", "-").capitalize())
    return f"{title} chart, column {rating} for {whose}: {number} is {verdict}."


def _situation(game: Ballgame) -> str:
    parts = ["Double play"] if game.is_double_play else []
    parts += [f"{man.name} scores" for man in game.scored]
    parts += [f"{man.name} is out" for man in game.retired]
    happened, parts = "".join(f"{part}. " for part in parts), [f"{game.outs} out"]
    if not game.is_over:
        parts += [f"{game.runners[base].batter.name} on {_BASES[base]}" for base in game.bases]
    score = f" Score {game.away.runs}-{game.home.runs}." if game.scored else ""
    return f"{happened}{', '.join(parts)}.{score}"
