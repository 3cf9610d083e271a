"""`replay` for any recipe with plays: a season, a series, or one contest turn by turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from statcards.cardset.game import Step
from statcards.cardset.model import full_name
from statcards.names import counted, grouped
from statcards.play.cards import Entrants
from statcards.play.contest import Verdicts, verdicts_on
from statcards.play.dice import Story, draw_opponents, play_out
from statcards.play.exact import expected, weights_met
from statcards.play.field import Contestant, Field
from statcards.play.model import Contest, Indices, Play
from statcards.problems import InputError, Problem
from statcards.recipe.model import label_of
from statcards.reports.findings import Findings

MOST_PLAYS = 100_000_000
PLAYS_AT_ONCE = 500_000
LONGEST_USUAL_SEASON = 100
MOST_LISTED = 40


class _Tally:
    """How often each entrant of a play had each result."""

    def __init__(self, field: Field, play: Play) -> None:
        self._field, self._play = field, play
        self._sides = field.entrants[play]
        self._counts = [np.zeros((len(each.rows), len(play.results))) for each in self._sides]

    def add(self, places: Sequence[Indices], results: Indices) -> None:
        for counts, own in zip(self._counts, places, strict=True):
            cells = np.bincount(own * counts.shape[1] + results, minlength=counts.size)
            counts += cells.reshape(counts.shape)

    def step(self) -> Step:
        """The first side's rates, beside what the same cards really did in as many plays."""
        play, real, counts = self._play, self._sides[0].real, self._counts[0]
        times, lines, rows = counts.sum(axis=1), list(play.sides[0].real), []
        for name, weights in play.measures.items():
            cells = ["", f"{play.entry.per * (counts @ weights).sum() / max(times.sum(), 1):.1f}"]
            own = real[:, lines.index(name)] if name in lines else np.full(len(real), np.nan)
            if (known := times * ~np.isnan(own)).any():
                cells[0] = f"{play.entry.per * np.average(np.nan_to_num(own), weights=known):.1f}"
            rows.append((label_of(name), *cells))
        note = f"For each {play.entry.per:,g} plays, of {times.sum():,.0f} in all."
        return Step(label_of(play.name), (note,), (("", "real", "played"), *rows))

    def as_json(self) -> dict[str, object]:
        play, names = self._play, list(self._play.measures)
        return {
            side.name: [
                {"id": card["id"], "name": card["name"], "times": int(own.sum())}
                | {"counts": dict(zip(names, (own @ play.weights_of(names)).tolist(), strict=True))}
                for card, own in zip(self._field.cards(play, at), self._counts[at], strict=True)
            ]
            for at, side in enumerate(play.sides)
        }


def _check_size(plays: float) -> None:
    if plays > MOST_PLAYS:
        message = f"That would take {plays:,.0f} plays, and the limit is {MOST_PLAYS:,}."
        raise InputError(Problem("too-large", message, "Play fewer seasons or games."))


def replay_records(field: Field, seasons: int, luck: np.random.Generator) -> Findings:
    """With no contest, each card takes the first side of each play as often as it really did."""
    plays = [play for play in field.rules.plays.values() if field.can_play(play)]
    if not plays:
        message = "The set lacks the cards for one side of every play."
        raise InputError(Problem("no-cards", message, "Build it with everyone."))
    _check_size(seasons * sum(field.entrants[play][0].times.sum() for play in plays))
    tallies = {}
    for play in plays:
        sides, hands = field.entrants[play], field.hands(play)
        expected(play, 0, sides, field.deck)  # which refuses a play that may never end
        tally = tallies[play.name] = _Tally(field, play)
        ends = (seasons * sides[0].times).round().cumsum()
        for start in range(0, int(ends[-1]), PLAYS_AT_ONCE):
            numbers = np.arange(start, min(start + PLAYS_AT_ONCE, ends[-1]))
            places = [ends.searchsorted(numbers, side="right")]
            places += [draw_opponents(sides, places[0], luck)] if sides[1:] else []
            tally.add(places, play_out(play, hands, places, luck))
    said = f"{counted(seasons, 'season')}, in which each card took part as often as it really did."
    figures = {"seasons": seasons, "plays": {name: t.as_json() for name, t in tallies.items()}}
    return Findings([Step("Replay", (said,)), *(each.step() for each in tallies.values())], figures)


@dataclass(frozen=True)
class _Played:
    verdicts: Verdicts
    places: Sequence[Indices]  # for each side, by contest, turn and contestant
    results: Indices


class Meet:
    """Contests among some contestants: by default, all who have cards for both sides."""

    def __init__(
        self, field: Field, contest: Contest, luck: np.random.Generator, named: Sequence[Contestant]
    ) -> None:
        self._field, self._contest, self._luck = field, contest, luck
        play = self._play = contest.play
        cards = [field.cards(play, at) for at in range(len(play.sides))]
        wanted = named or [field.of_group(each) for each in field.groups if not each.is_leftover]
        if contest.entry.between == "cards" and not named:
            wanted = [Contestant(full_name(c), frozenset([c["id"]]), False) for c in cards[0]]
        places = [{card["id"]: n for n, card in enumerate(own)} for own in cards]
        squads = [
            (
                who,
                [np.array(sorted(own[i] for i in who.ids if i in own), np.intp) for own in places],
            )
            for who in wanted
        ]
        able = [(who, own) for who, own in squads if all(map(len, own))]
        if len(able) < 2:
            sides = " and ".join(side.name for side in play.sides)
            message = f"A contest needs two contestants, each with a card for {sides}."
            raise InputError(Problem("no-cards", message, "Choose others, or build a larger set."))
        self.contestants = [who for who, _ in able]
        self._squads = [[own[at] for _, own in able] for at in range(len(play.sides))]
        together = [_in_one_group(each) for each in field.entrants[play]]
        expected(play, 0, together, field.deck)  # which refuses a play that may never end
        self._hands, self._tally = field.hands(play), _Tally(field, play)

    def _drawn(self, at: int, contestants: Indices) -> Indices:
        """A card for each, by `times`. Contestant n's cards share the stretch from n to n + 1."""
        side, squads = self._field.entrants[self._play][at], self._squads[at]
        weights = (weights_met(side.take(each)).cumsum() for each in squads)
        ends = np.concatenate([n + each / each[-1] for n, each in enumerate(weights)])
        points = contestants + self._luck.random(contestants.shape) * (1 - 1e-9)
        return np.concatenate(squads)[ends.searchsorted(points, side="right")]

    def _contests(self, pairs: Indices, story: Story | None = None) -> _Played:
        shape = (len(pairs), self._contest.turns_each, 2)
        turns = np.broadcast_to(pairs[:, None], shape)
        sides = (turns, turns[..., ::-1])[: len(self._play.sides)]
        places = [self._drawn(at, each).ravel() for at, each in enumerate(sides)]
        results = play_out(self._play, self._hands, places, self._luck, story)
        verdicts = verdicts_on(self._contest, results.reshape(shape))
        counts = (np.arange(2 * shape[1]) < verdicts.turns_played[:, None]).ravel()
        self._tally.add([each[counts] for each in places], results[counts])
        return _Played(verdicts, places, results)

    def _schedule(self, games: int | None) -> Iterator[tuple[int, int]]:
        """Within each league, everyone meets the next in line, then the next but one, and so on."""
        leagues = self._field.entrants[self._play][0].leagues
        for own in grouped(
            range(len(self.contestants)), lambda n: leagues[self._squads[0][n][0]]
        ).values():
            if len(own) < 2:
                continue
            count = games or min(2 * (len(own) - 1), LONGEST_USUAL_SEASON)
            for turn in range(count // 2):
                step = 1 + turn % (len(own) - 1)
                yield from zip(own, own[step:] + own[:step], strict=True)
            if count % 2:
                yield from zip(own[::2], own[1::2], strict=False)

    def season(self, seasons: int, games: int | None) -> Findings:
        schedule = np.array(list(self._schedule(games)), np.intp).reshape(-1, 2)
        total, plays = seasons * len(schedule), 2 * self._contest.turns_each
        if not total:
            message = "No league has two contestants."
            raise InputError(Problem("no-cards", message, "Name two for a game or a series."))
        _check_size(total * plays)
        heads = ("won", "lost", "drawn", "scored", "allowed")
        sums, stopped, step = (
            np.zeros((len(self.contestants), len(heads))),
            0,
            PLAYS_AT_ONCE // plays,
        )
        for start in range(0, total, step):
            pairs = schedule[np.arange(start, min(start + step, total)) % len(schedule)]
            found = self._contests(pairs).verdicts
            stopped += int(found.is_stopped.sum())
            for at in (0, 1):
                ends = (found.winners == each for each in (at, 1 - at, -1))
                points = found.points[:, at], found.points[:, 1 - at]
                np.add.at(sums, pairs[:, at], np.column_stack([*ends, *points]))
        order = np.lexsort((sums[:, 4] - sums[:, 3], sums[:, 1] - sums[:, 0]))
        standings = {n: (sums[n] / seasons).round(2).tolist() for n in order}
        pattern = ",.1f" if seasons > 1 else ",.0f"
        rows = [
            (self.contestants[n].name, *(format(x, pattern) for x in own))
            for n, own in standings.items()
        ]
        said = [f"{counted(total, 'contest')} in {counted(seasons, 'season')}."]
        if self._contest.can_be_stopped:
            said.append(f"{stopped / total:.1%} were stopped early.")
        title = "Standings" if seasons == 1 else "Standings, in an average season"
        notes = (f"The first {MOST_LISTED} of {len(rows):,}:",) if rows[MOST_LISTED:] else ()
        table = Step(title, notes, (("", *heads), *rows[:MOST_LISTED]))
        figures = {
            "seasons": seasons,
            "contests": total,
            "stopped": stopped,
            "standings": [
                {"name": self.contestants[n].name, **dict(zip(heads, own, strict=True))}
                for n, own in standings.items()
            ],
            "plays": {self._play.name: self._tally.as_json()},
        }
        return Findings([Step("Replay", tuple(said)), table, self._tally.step()], figures)

    def series(self, length: int, times: int) -> Findings:
        """They take turns to go first. A draw uses up a contest, and so a series can be level."""
        _check_size(times * length * 2 * self._contest.turns_each)
        names, pairs = (
            [each.name for each in self.contestants],
            np.resize([[0, 1], [1, 0]], (length, 2)),
        )
        outcomes = []
        for _ in range(times):
            found, won, lines = self._contests(pairs).verdicts, [0, 0], []
            for number, pair in enumerate(pairs):
                lines.append(self._verdict(found, number, [names[n] for n in pair]))
                if found.winners[number] >= 0:
                    won[pair[found.winners[number]]] += 1
                if abs(won[0] - won[1]) > length - number - 1:
                    break
            outcomes.append(won)
        taken = [sum(each[n] > each[1 - n] for each in outcomes) for n in (0, 1)]
        if times == 1:
            lines.append(f"The series: {names[0]} {won[0]}, {names[1]} {won[1]}.")
        else:
            lines = [f"Series won, of {times:,}: {names[0]} {taken[0]:,}, {names[1]} {taken[1]:,}."]
        figures = {"contestants": names, "series_won": taken, "contests_won": outcomes}
        return Findings([Step(f"Best of {length}", tuple(lines))], figures)

    def one_contest(self) -> Findings:
        story: Story = [[] for _ in range(2 * self._contest.turns_each)]
        played, names = (
            self._contests(np.array([[0, 1]]), story),
            [c.name for c in self.contestants],
        )
        cards = [self._field.cards(self._play, at) for at in range(len(played.places))]
        lines = []
        for turn in range(played.verdicts.turns_played[0]):
            who = (
                own[places[turn]]["name"] for own, places in zip(cards, played.places, strict=True)
            )
            result = label_of(self._play.results[played.results[turn]])
            lines.append(f"{' against '.join(who)}: {', '.join(story[turn])}. {result}.")
        length = 2 * self._contest.entry.turns
        periods = [
            Step(f"Period {start // length + 1}", tuple(lines[start : start + length]))
            for start in range(0, len(lines), length)
        ]
        winner = played.verdicts.winners[0]
        figures = {
            "contestants": names,
            "winner": names[winner] if winner >= 0 else None,
            "points": played.verdicts.points[0].tolist(),
            "stopped": bool(played.verdicts.is_stopped[0]),
            "turns": lines,
        }
        verdict = Step(" against ".join(names), (self._verdict(played.verdicts, 0, names),))
        return Findings([verdict, *periods], figures)

    def _verdict(self, found: Verdicts, row: int, names: Sequence[str]) -> str:
        entry, winner = self._contest.entry, found.winners[row]
        score = ", ".join(f"{name} {n}" for name, n in zip(names, found.points[row], strict=True))
        if found.is_stopped[row]:
            period = (found.turns_played[row] - 1) // (2 * entry.turns) + 1
            return f"{score}. It is stopped in period {period}, and goes to {names[winner]}."
        if entry.decision == "periods":
            score += f". Periods won: {' to '.join(map(str, found.periods_won[row]))}"
        return f"{score}. A draw." if winner < 0 else f"{score}. It goes to {names[winner]}."


def _in_one_group(side: Entrants) -> Entrants:
    together = np.zeros(len(side.rows), np.intp)
    return Entrants(side.rows, np.ones(len(side.rows)), side.real, together, together)
