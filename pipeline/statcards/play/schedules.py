"""`replay` for a recipe with a contest: a league, a knockout, a series, or one turn by turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from statcards.cardset.game import Step
from statcards.cardset.model import full_name
from statcards.cardset.seeding import seeding, stage_name
from statcards.names import counted
from statcards.play.contest import periods_won
from statcards.play.dice import Story
from statcards.play.meet import Meet, Played
from statcards.play.model import Indices
from statcards.play.replay import check_size
from statcards.recipe.sections import ContestEntry, label_of
from statcards.reports.findings import Findings

LONGEST_USUAL_SEASON = 100
MOST_LISTED = 40
_RECORD = ("won", "lost", "drawn", "scored", "allowed")


class _Standings:
    def __init__(self, meet: Meet, seasons: int, contests: int) -> None:
        """`contests` is how many there will be in all."""
        check_size(contests * 2 * meet.contest.turns_each)
        self._meet, self._seasons, self._contests = meet, seasons, contests
        self._sums = np.zeros((len(meet.names), len(_RECORD)))
        self._stopped = np.zeros(meet.contest.entry.periods, np.intp)  # in each period

    def add(self, played: Played) -> None:
        found, length = played.verdicts, 2 * self._meet.contest.entry.turns
        np.add.at(self._stopped, (found.turns_played[found.is_stopped] - 1) // length, 1)
        for at in (0, 1):
            ends = (found.winners == each for each in (at, 1 - at, -1))
            points = found.points[:, at], found.points[:, 1 - at]
            np.add.at(self._sums, played.pairs[:, at], np.column_stack([*ends, *points]))

    def _in_order(self) -> dict[int, list[float]]:
        sums = self._sums
        order = np.lexsort((sums[:, 4] - sums[:, 3], sums[:, 1] - sums[:, 0]))
        return {n: (sums[n] / self._seasons).round(2).tolist() for n in order}

    def summary(self, count: int, season: str) -> Step:
        contest = self._meet.contest
        played = counted(self._contests, contest.entry.word("contest"))
        said = [f"{played} in {counted(count, season)}."]
        if contest.can_be_stopped:
            said.append(f"{self._stopped.sum() / self._contests:.1%} were stopped early.")
        return Step("Replay", tuple(said))

    def table(self) -> Step:
        pattern = ",.1f" if self._seasons > 1 else ",.0f"
        rows = [
            (self._meet.names[n], *(format(x, pattern) for x in own))
            for n, own in self._in_order().items()
        ]
        title = "Standings" if self._seasons == 1 else "Standings, in an average season"
        return _listing(title, _RECORD, rows)

    def as_json(self) -> dict[str, object]:
        return {
            "seasons": self._seasons,
            "contests": self._contests,
            "stopped": int(self._stopped.sum()),
            "stopped_by_period": self._stopped.tolist(),
            "standings": [
                {"name": self._meet.names[n], **dict(zip(_RECORD, own, strict=True))}
                for n, own in self._in_order().items()
            ],
            "plays": {self._meet.contest.play.name: self._meet.tally.as_json()},
        }


def _listing(title: str, heads: Sequence[str], rows: Sequence[tuple[str, ...]]) -> Step:
    notes = (f"The first {MOST_LISTED} of {len(rows):,}:",) if rows[MOST_LISTED:] else ()
    return Step(title, notes, (("", *heads), *rows[:MOST_LISTED]))


def league(meet: Meet, seasons: int, games: int | None) -> Findings:
    pairs = [pair for own in meet.leagues().values() for pair in _round_robin(own, games)]
    standings = _Standings(meet, seasons, seasons * len(pairs))
    for played in meet.in_batches(np.array(pairs), seasons):
        standings.add(played)
    steps = [standings.summary(seasons, "season"), standings.table(), meet.tally.step()]
    return Findings(steps, standings.as_json())


def _round_robin(own: list[int], games: int | None) -> Iterator[tuple[int, int]]:
    """Everyone meets the next in line, then the next but one, and so on."""
    count = games or min(2 * (len(own) - 1), LONGEST_USUAL_SEASON)
    for turn in range(count // 2):
        step = 1 + turn % (len(own) - 1)
        yield from zip(own, own[step:] + own[:step], strict=True)
    if count % 2:
        yield from zip(own[::2], own[1::2], strict=False)


def knockout(meet: Meet, seasons: int) -> Findings:
    """Each league's bracket, seeded in the set's order. After a draw, the better seed goes on."""
    leagues, bye = meet.leagues(), len(meet.names)
    standings = _Standings(meet, seasons, seasons * sum(len(own) - 1 for own in leagues.values()))
    # For each league, who is still in: by season and line of the bracket.
    lines = {
        name: np.tile(
            [own[n - 1] if n <= len(own) else bye for n in seeding(len(own))], (seasons, 1)
        )
        for name, own in leagues.items()
    }
    told: dict[str, list[Step]] = {name: [] for name in leagues}
    while going := {name: own for name, own in lines.items() if own.shape[1] > 1}:
        pairs = np.concatenate([own.reshape(-1, 2) for own in going.values()])
        winners, said = pairs.min(axis=1), np.full(len(pairs), "", object)
        waiting = np.flatnonzero(pairs.max(axis=1) != bye)
        for played in meet.in_batches(pairs[waiting]):
            standings.add(played)
            places, waiting = np.split(waiting, [len(played.pairs)])
            won = np.flatnonzero(played.verdicts.winners >= 0)
            winners[places[won]] = played.pairs[won, played.verdicts.winners[won]]
            for row, place in enumerate(places if seasons == 1 else ()):
                goes_on = f" {meet.names[winners[place]]} goes on, as the better seed."
                said[place] = _verdict(meet, played, row) + ("" if row in won else goes_on)
        for name, own in going.items():
            count, title = own.size // 2, f"{_titled(name)}{stage_name(own.shape[1])}"
            told[name].append(Step(title, tuple(filter(None, said[:count]))))
            lines[name], winners, said = (
                winners[:count].reshape(seasons, -1),
                winners[count:],
                said[count:],
            )
    steps = [standings.summary(seasons * len(leagues), "tournament")]
    tournaments: list[dict[str, object]] = []
    for name, own in lines.items():
        titles = [(meet.names[n], won) for n, won in Counter(own.ravel().tolist()).most_common()]
        tournaments.append({"league": name, "titles": [{"name": a, "won": b} for a, b in titles]})
        if seasons == 1:
            steps += [*told[name], Step(f"{_titled(name)}Champion", (titles[0][0],))]
            stages = [list(each.lines) for each in told[name]]
            tournaments[-1] |= {"champion": titles[0][0], "stages": stages}
        else:
            rows = [(who, f"{won:,}") for who, won in titles]
            steps.append(_listing(f"{_titled(name)}Champions", ["titles"], rows))
    return Findings(steps, standings.as_json() | {"tournaments": tournaments})


def _titled(league_name: str) -> str:
    name = league_name.title() if league_name.islower() else league_name
    return f"{name}: " if name else ""


def series(meet: Meet, length: int, times: int) -> Findings:
    """They take turns to go first. A draw uses up a contest, and so a series can be level."""
    check_size(times * length * 2 * meet.contest.turns_each)
    names, outcomes, lines = meet.names, [], []
    batches = meet.in_batches(np.resize([[0, 1], [1, 0]], (length, 2)), times)
    contests = ((played, row) for played in batches for row in range(len(played.pairs)))
    for _ in range(times):
        won = [0, 0]
        for left, (played, row) in zip(range(length, 0, -1), contests, strict=False):
            if abs(won[0] - won[1]) > left:
                continue
            if times == 1:
                lines.append(_verdict(meet, played, row))
            if (winner := played.winner(row)) is not None:
                won[winner] += 1
        outcomes.append(won)
    taken = [sum(each[n] > each[1 - n] for each in outcomes) for n in (0, 1)]
    if times == 1:
        lines.append(f"The series: {names[0]} {won[0]}, {names[1]} {won[1]}.")
    else:
        lines = [f"Series won, of {times:,}: {names[0]} {taken[0]:,}, {names[1]} {taken[1]:,}."]
    figures = {"contestants": names, "series_won": taken, "contests_won": outcomes}
    return Findings([Step(f"Best of {length}", tuple(lines))], figures)


def one_contest(meet: Meet) -> Findings:
    contest, entry, play = meet.contest, meet.contest.entry, meet.contest.play
    story: Story = [[] for _ in range(2 * contest.turns_each)]
    played = meet.played(np.array([[0, 1]]), story)
    names, found = [meet.names[n] for n in played.pairs[0]], played.verdicts
    cards = [meet.field.cards(play, at) for at in range(len(play.sides))]
    lines = []
    for turn in range(found.turns_played[0]):
        who = [full_name(own[at.flat[turn]]) for own, at in zip(cards, played.places, strict=True)]
        whose = " against ".join(who) if entry.between == "groups" else who[0]
        result = label_of(play.results[int(played.results.flat[turn])])
        lines.append(f"{whose}: {', '.join(story[turn])}. {result}.")
    opening = [f"{names[0]} wins the toss, and begins."] if entry.first == "toss" else []
    if contest.stoppage:
        opening.append(
            f"Points needed for a {entry.word('stoppage')}: {_each(names, played.needed[0])}."
        )
    steps, length = [Step(" against ".join(meet.names), tuple(opening))], 2 * entry.turns
    for period, start in enumerate(range(0, len(lines), length)):
        own, so_far = lines[start : start + length], found.by_period[0, : period + 1]
        if contest.choices:
            made = [contest.choices[n] for n in played.choices[0, period]]
            own.insert(0, f"{label_of(contest.chosen_step)}: {_each(names, made)}.")
        own.append(f"{_each(names, so_far[-1])}. So far, {_score(entry, so_far)}.")
        steps.append(Step(f"{label_of(entry.word('period'))} {period + 1}", tuple(own)))
    as_named, winner = played.pairs[0].argsort(), played.winner(0)
    figures = {
        "contestants": meet.names,
        "winner": None if winner is None else meet.names[winner],
        "points": found.points[0, as_named].tolist(),
        "periods": found.by_period[0, : len(steps) - 1][:, as_named].tolist(),
        "stopped": bool(found.is_stopped[0]),
        "turns": lines,
    }
    return Findings([*steps, Step("Result", (_verdict(meet, played, 0),))], figures)


def _verdict(meet: Meet, played: Played, row: int) -> str:
    contest, entry, found = meet.contest, meet.contest.entry, played.verdicts
    order = [1, 0] if found.winners[row] == 1 else [0, 1]
    first, second = (meet.names[n] for n in played.pairs[row, order])
    if found.is_stopped[row]:
        last = found.turns_played[row] - 1
        result = int(played.results[row].flat[last])
        how = contest.play.results[result] if contest.ends[result] else entry.word("stoppage")
        when = f"{entry.word('period')} {last // (2 * entry.turns) + 1}"
        return f"{first} beats {second}: {how.replace('_', ' ')} in {when}."
    score = _score(entry, found.by_period[row][:, order])
    return f"{first} {'beats' if found.winners[row] >= 0 else 'draws with'} {second}: {score}."


def _each(names: Sequence[str], values: Iterable[object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))


def _score(entry: ContestEntry, by_period: Indices) -> str:
    points, periods = (" to ".join(map(str, x)) for x in (by_period.sum(0), periods_won(by_period)))
    if entry.decision == "points":
        return points
    return f"{periods} in {entry.word('period')}s, {points} in points"
