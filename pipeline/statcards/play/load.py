"""A recipe's `plays` and `contest` to its rules, with each slip worded for a designer."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np
import polars as pl

from statcards.names import did_you_mean, fold, listed
from statcards.play.contest import MOST_POINTS, limit_passed
from statcards.play.formulas import Figure, offered_by, term_of
from statcards.play.model import LEAD, PERIOD, Contest, Play, Read, Rules, Side, Throw
from statcards.play.rolls import MOST_WAYS, faces_of
from statcards.read.yamlfile import Place
from statcards.recipe.additions import names_in
from statcards.recipe.charts import Chart
from statcards.recipe.dice import LIMITS, Dice
from statcards.recipe.file import Slips, refuse
from statcards.recipe.formula import FormulaError
from statcards.recipe.model import Formula, Kind, Recipe
from statcards.recipe.play_steps import league_key, real_key, times_key
from statcards.recipe.sections import (
    ONLY_DIE,
    ChartEntry,
    ContestEntry,
    Entry,
    PlayEntry,
    RollEntry,
    label_of,
)
from statcards.recipe.shorthand import ITEM

REST = "rest"
MOST_RESULTS = 100
MOST_RATING_VALUES = 1001
_WORD = re.compile(r"[A-Z]?[^\W\dA-Z_]+|[A-Z]+|\d\w?")


def load_rules(recipe: Recipe) -> Rules:
    """Raises InputError with every slip that it finds."""
    slips, sections, plays = Slips(recipe.file), recipe.sections, {}
    loader = _Loader(recipe, slips)
    for name, entry in sections.plays.items():
        with slips.at(("plays", name)):
            if play := loader.play(name, entry):
                plays[name] = play
    refuse(slips)
    for kind in recipe.kinds.values():
        for each in kind.fitted:
            at = each.place if isinstance(each, Chart) else each.place[:-1]
            with slips.at((*at, "fit")):
                _check_fit(kind, each, plays)
    contest = None
    if sections.contest:
        with slips.at(("contest",)):
            contest = loader.contest(sections.contest, plays)
    refuse(slips)
    return Rules(plays, contest)


class _Loader:
    def __init__(self, recipe: Recipe, slips: Slips) -> None:
        self._recipe, self._scope = recipe, recipe.scope
        self._slips = slips
        # Capitals make no difference. Each roll and result keeps its first spelling.
        self._spellings: dict[str, str] = {}

    def play(self, name: str, entry: PlayEntry) -> Play | None:
        """None if a side or a roll has a slip, which its other checks would only echo."""
        at: Place = ("plays", name)
        self._spellings = {each.lower(): each for each in entry.rolls}
        sides = []
        for side, own in entry.sides.items():
            with self._slips.at((*at, "sides", side, "kind")):
                real = {line: real_key(name, side, line) for line in own.real}
                keys = times_key(name, side), league_key(name, side)
                sides.append(Side(side, self._kind(own.kind), real, *keys))
        if len(sides) < len(entry.sides):
            return None
        rolls: dict[str, Throw | Read] = {}
        for roll, written in entry.rolls.items():
            with self._slips.at((*at, "rolls", roll)):
                if not written.read:
                    rolls[roll] = self._throw(roll, written, sides)
                elif written.dice and isinstance(written.go, Mapping) and REST in written.go:
                    rolls[roll] = self._read_ratings(name, roll, written, written.go, sides)
                else:
                    rolls[roll] = self._read(roll, written, sides)
        if len(rolls) < len(entry.rolls):
            return None
        named = dict.fromkeys(each for roll in rolls.values() for each in roll.leads_to)
        results = [each for each in named if each not in rolls]
        if len(results) > MOST_RESULTS:
            message = f"The play has {len(results)} results, and the limit is {MOST_RESULTS}."
            raise FormulaError("too-large", message, "Join some together.")
        measures = self._measures(at, entry, results)
        play = Play(name, entry, self._recipe.file, sides, rolls, results, measures)
        self._check_paths(play)
        self._check_counts(play)
        if not self._slips:
            self._check_spellings(play)
        return play

    def _kind(self, name: str) -> Kind:
        kinds = self._recipe.kinds
        if not name and len(kinds) == 1:
            return next(iter(kinds.values()))
        if not name:
            message = "The game has several kinds of card."
            raise FormulaError("missing-field", message, f"Add `kind:` {listed(kinds, 'or')}.")
        return kinds[_one_of(name, kinds, "kind of card")]

    def _spelled(self, name: str) -> str:
        return self._spellings.setdefault(name.lower(), name)

    def _read(self, name: str, written: RollEntry, sides: Sequence[Side]) -> Read:
        if written.dice or isinstance(written.go, str):
            message = "A roll that reads a chart uses that chart's dice and results."
            remedy = (
                "Take out `dice`. To send a result elsewhere, write `go: {result: roll}`. "
                "To read ratings, end `go` with `rest`."
            )
            raise FormulaError("bad-value", message, remedy)
        charts = {
            f"{side.name}.{chart.name}": (at, chart)
            for at, side in enumerate(sides)
            for chart in side.kind.charts.values()
        }
        side, chart = charts[_one_of(written.read, charts, "chart")]
        sent = {_one_of(n, chart.results, "result"): to for n, to in (written.go or {}).items()}
        mains = {name: each.counts_as or name for name, each in chart.results.items()}
        onward = (sent.get(name, sent.get(main, main)) for name, main in mains.items())
        leads_to = [self._spelled(str(each)) for each in onward]
        return Read(name, side, chart, leads_to)

    def _read_ratings(
        self, play: str, name: str, written: RollEntry, go: Mapping[str, str], sides: Sequence[Side]
    ) -> Read:
        """Each rating that `go` names takes so many faces of the die, in turn."""
        die, *more = map(Dice.named, written.dice.values())
        if not die or die.is_summed or more or not (names := [n for n in go if n != REST]):
            message = "A roll that reads ratings has one die, and names a rating in `go`."
            remedy = "Write one such as {dice: d20, read: shooter, go: {aim: hit, rest: miss}}."
            raise FormulaError("bad-dice", message, remedy)
        owner, dot, group = written.read.partition(".")
        side_names = [side.name for side in sides]
        at = side_names.index(_one_of(owner, side_names, "side"))
        kind = sides[at].kind
        # Also those that a parameter has turned off, so that one play serves every setting.
        known = [
            rating.replace(ITEM, item)
            for rating, entry in kind.sections.ratings.items()
            for item in entry.each or [ITEM]
        ]
        steps = [key for key, each in kind.formulas.items() if each.section == "steps"]
        ratings = [
            _one_of(f"{group}{dot}{each}", known + steps, "rating or step") for each in names
        ]
        keys = [f"ratings.{each}" if each in known else each for each in ratings]
        for each in filter(None, map(kind.formulas.get, keys)):
            if each.entry.fit or kind.types[each.key] not in ("number", "blank"):
                message = f"{each.name} must be a number of faces, and cannot have `fit`."
                raise FormulaError("bad-value", message, "Make it a result on a chart.")
            if kind.fitted:
                self._check_not_from_a_fit(each.name, kind, each.key)
        results = dict.fromkeys([*names, REST], Entry())
        chart = Chart(f"{play} {name}", die, ChartEntry(die.name, results, label_of(name)), ())
        return Read(name, at, chart, [self._spelled(go[each]) for each in results], keys)

    def _throw(self, name: str, written: RollEntry, sides: Sequence[Side]) -> Throw:
        if not (written.dice and isinstance(written.go, str)):
            message = "A roll needs either `read`, or `dice` and a formula for `go`."
            remedy = """Write one such as {dice: d6, go: 'if(roll <= 3, "hit", "miss")'}."""
            raise FormulaError("missing-field", message, remedy)
        kinds = {side.name: side.kind for side in sides}
        go = term_of(written.go, "text", self._scope, kinds, (ONLY_DIE, *written.dice))
        offered, figures = offered_by(kinds), dict(go.figures)
        dice: dict[str, str | Figure] = {}
        ways = 1
        for die, text in written.dice.items():
            if (word := text.lower()) in offered:
                dice[die.lower()] = figures[word] = offered[word]
            elif faces := faces_of(text):
                dice[die.lower()], ways = text, ways * len(faces)
            else:
                remedy = did_you_mean(text, offered, f"{LIMITS} Or name a rating that holds them.")
                raise FormulaError("bad-dice", f'"{text}" is no die.', remedy)
        if ways > MOST_WAYS:
            message = f"These dice can fall in {ways:,} ways, and the limit is {MOST_WAYS:,}."
            raise FormulaError("too-large", message, "Throw them in two rolls.")
        for word, figure in figures.items():
            self._check_not_from_a_fit(word, sides[figure.side].kind, figure.key)
        return Throw(name, dice, figures, go, list(dict.fromkeys(map(self._spelled, go.texts))))

    def _check_not_from_a_fit(self, word: str, kind: Kind, key: str) -> None:
        """A fit moves ratings and charts, and does not work out again what comes of them."""
        for its, needed in sorted(self._recipe.all_needed_by(kind, key) - {(kind.name, key)}):
            owner = self._recipe.kinds[its]
            name = needed.removeprefix("ratings.")
            item = owner.charts.get(name) or owner.ratings.get(name)
            if item and item.entry.fit and name != needed:
                message = f"{word} is figured from {name}, which is fitted."
                remedy = f"Use {name} itself here, or take out its `fit`."
                raise FormulaError("bad-formula", message, remedy)

    def _measures(
        self, at: Place, entry: PlayEntry, results: Sequence[str]
    ) -> dict[str, Sequence[float]]:
        """A line's formula is worked for each result, with that one at 1 and the others at 0."""
        alone = np.eye(len(results))
        measures: dict[str, Sequence[float]] = dict(zip(results, alone.tolist(), strict=True))
        frame = pl.DataFrame({name.lower(): alone[n] for n, name in enumerate(results)})
        for line, text in entry.lines.items() if results else ():
            with self._slips.at((*at, "lines", line)):
                if line.lower() in self._spellings:
                    message = "A roll, a result or another line has this name."
                    raise FormulaError("duplicate-name", message, "Give it another.")
                values, _ = term_of(text, "number", self._scope, {}, results).values(frame)
                if values.has_nulls():
                    remedy = "Write a sum such as 3 * three + 2 * two."
                    raise FormulaError("bad-formula", "Some result gives it no value.", remedy)
                measures[self._spelled(line)] = values.cast(pl.Float64).to_list()
        return measures

    def _check_paths(self, play: Play) -> None:
        first = next(iter(play.rolls))
        reached = {first, *play.after(first)}
        for name in play.rolls:
            with self._slips.at(("plays", play.name, "rolls", name)):
                if name not in reached:
                    usual = "Name it in a `go`, or take it out. A play begins with its first roll."
                    near = did_you_mean(name, play.results)
                    remedy = f"A result has nearly this name: is it misspelt? {usual}"
                    message = "Nothing leads to this roll."
                    raise FormulaError("unreached-roll", message, remedy if near else usual)
                if play.after(name).isdisjoint(play.results):
                    message = "A play that comes to this roll can never end."
                    raise FormulaError("endless-play", message, "Let it lead to a result.")

    def _check_counts(self, play: Play) -> None:
        """Also gives each real count the spelling of its result or line."""
        at: Place = ("plays", play.name)
        known = list(dict.fromkeys([*play.measures, *play.entry.lines]))
        for side in play.sides:
            for line in list(side.real):
                with self._slips.at((*at, "sides", side.name, "real", line)):
                    name = _one_of(line, known, "result or line")
                    side.real[name] = side.real.pop(line)
        # With no `real`, a game's Python may have the records.
        counted = [each for side in play.sides for each in side.real]
        counted = counted or (known if self._recipe.sections.calls else [])
        for key in ("within", "totals_within", "stress"):
            figures = getattr(play.entry, key)
            sides = play.sides if key == "within" else ()
            of_one_side = [f"{side.name}.{line}" for side in sides for line in side.real]
            for line in figures if isinstance(figures, Mapping) else ():
                with self._slips.at((*at, key, line)):
                    _one_of(line, [*counted, *of_one_side], "real count")

    def _check_spellings(self, play: Play) -> None:
        """A result that only a `go` knows of, with nearly another's name, is that one misspelt."""
        contest, rolls = self._recipe.sections.contest, play.rolls.values()
        known = names_in([play.entry.lines, *(side.real for side in play.sides)])
        known |= names_in([each.chart.results.keys() for each in rolls if isinstance(each, Read)])
        known |= names_in([contest.score, contest.wins, contest.loses] if contest else [])
        sure = [*play.rolls, *(name for name in play.results if name.lower() in known)]
        for name in [each for each in play.results if each not in sure]:
            # A roll is often named for what it may give, as `block` is for "blocked".
            throwers = {key: each for key, each in play.rolls.items() if name in each.leads_to}
            alike = (each for each in sure if each not in throwers and _is_a_slip_for(name, each))
            if meant := next(alike, None):
                first = next(iter(throwers.values()))
                message = f'"{name}" would be a result of its own, and the play also has "{meant}".'
                remedy = f"Spell them alike. If they do differ, name {name} in one of the `lines`."
                at = "plays", play.name, "rolls", first.name, "go"
                self._slips.add(at, "unknown-name", message, remedy)
            sure.append(name)

    def contest(self, entry: ContestEntry, plays: Mapping[str, Play]) -> Contest:
        play = plays[_one_of(entry.play, plays, "play")]
        if entry.between == "cards" and play.sides[0].kind is not play.sides[-1].kind:
            message = "In a contest between cards, each card takes both sides of the play in turn."
            remedy = "Give both sides one kind of card, or write `between: groups`."
            raise FormulaError("bad-value", message, remedy)

        def by_result(values: Mapping[str, int]) -> list[int]:
            named = {_one_of(name, play.results, "result"): n for name, n in values.items()}
            return [named.get(result, 0) for result in play.results]

        ends = by_result(dict.fromkeys(entry.wins, 1) | dict.fromkeys(entry.loses, -1))
        contest = Contest(entry, play, np.array(by_result(entry.score)), np.array(ends))
        if not (contest.points.any() or contest.ends.any()):
            remedy = f"Add one such as `score: {{{play.results[0]}: 1}}`."
            raise FormulaError("missing-field", "Nothing scores, so nobody can win.", remedy)
        if entry.margin and entry.decision != "periods":
            message = "`margin` decides a contest whose periods are level."
            raise FormulaError("bad-value", message, "Add `decision: periods`, or take it out.")
        # A stoppage that depends on the cards is held to the limit when two of them meet.
        stoppage = None if isinstance(entry.stoppage, str) else entry.stoppage or MOST_POINTS
        if message := limit_passed(contest, stoppage):
            raise FormulaError("too-large", message, "Use fewer turns, periods or points.")
        # A group has no one card for a formula to read.
        kinds = {side.name: side.kind for side in play.sides if entry.between == "cards"}
        if entry.stoppage:
            with self._slips.at(("contest", "stoppage")):
                contest.stoppage = term_of(str(entry.stoppage), "number", self._scope, kinds)
        if choice := entry.choice:
            with self._slips.at(("contest", "choice")):
                contest.chosen_step = self._chosen_step(play, choice.step)
                contest.choice = term_of(choice.formula, "text", self._scope, kinds, (PERIOD, LEAD))
        return contest

    def _chosen_step(self, play: Play, typed: str) -> str:
        read = [(s.kind, each.key) for at, s in enumerate(play.sides) for each in play.figures(at)]
        texts = dict.fromkeys(key for kind, key in read if kind.types[key] == "text")
        step = _one_of(typed, texts, "text step that a roll reads, named")
        for kind, key in read:
            if key != step and (kind.name, step) in self._recipe.all_needed_by(kind, key):
                message = f"A roll reads {key}, which is figured from {step} before any choice."
                raise FormulaError("bad-formula", message, f"Use {step} itself in the roll.")
        return step


def _check_fit(kind: Kind, item: Chart | Formula, plays: Mapping[str, Play]) -> None:
    if item.entry.fit not in plays:
        remedy = did_you_mean(item.entry.fit, plays, "Describe it under `plays`.")
        raise FormulaError("unknown-name", f'There is no play "{item.entry.fit}".', remedy)
    play = plays[item.entry.fit]
    sides = enumerate(play.sides)
    readers = [side for at, side in sides if side.kind is kind and item in play.items_read(at)]
    if not readers:
        message = f"No roll of {play.name} reads this on a {kind.name}."
        raise FormulaError("bad-value", message, "Read it in a roll, or take out `fit`.")
    if not any(side.real for side in readers):
        name = readers[0].name
        message = f"There is no real count to fit this to: the side {name} has no `real`."
        remedy = f"Add one to that side, such as `real: {{{play.results[0]}: ...}}`."
        raise FormulaError("no-real-count", message, remedy)
    if isinstance(item, Chart):
        if sum(not each.fixed for each in item.results.values()) < 2:
            message = "A fit moves faces between results, and needs two that are not `fixed`."
            raise FormulaError("bad-value", message, "Free another result, or take out `fit`.")
        return
    least, most = item.entry.least or 0, item.entry.most or 0
    if not (0 < most - least < MOST_RATING_VALUES and least == int(least) and most == int(most)):
        message = f"A fitted rating has from 2 to {MOST_RATING_VALUES:,} whole values."
        raise FormulaError("bad-value", message, "Change its `least` or its `most`.")


def _one_of(typed: str, known: Collection[str], what: str) -> str:
    if found := [each for each in known if each.lower() == str(typed).lower()]:
        return found[0]
    remedy = did_you_mean(str(typed), known, f"Name {listed(known, 'or')}." if known else "Add it.")
    raise FormulaError("unknown-name", f'There is no {what} "{typed}" here.', remedy)


def _is_a_slip_for(typed: str, meant: str) -> bool:
    """By a letter, two letters swapped, or an ending. Not walk and balk, nor fly_a and fly_b."""
    a, b = sorted((fold(typed), fold(meant)), key=len)
    at = next((n for n, letter in enumerate(a) if letter != b[n]), len(a))
    if a == b or (len(b) > 2 and a[at:] == b[at : at + 2][::-1] + b[at + 2 :] and b.isalpha()):
        return True
    unlike = set(_WORD.findall(typed)) ^ set(_WORD.findall(meant))
    if not at or len(b) < 4 or all(len(each) < 3 or each.isdigit() for each in unlike):
        return False
    return b[at + 1 :] in (a[at:], a[at + 1 :]) or b == f"{a}ed"
