"""Contests among a set's cards or groups, played with seeded dice, many at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from statcards.cardset.model import full_name
from statcards.names import grouped
from statcards.play.contest import Verdicts, lead_of, periods_won, verdicts_on
from statcards.play.dice import Story, drawn, play_out
from statcards.play.field import Contestant, Field
from statcards.play.model import Contest, Indices
from statcards.play.replay import PLAYS_AT_ONCE, Tally
from statcards.play.terms import chances_by_choice, choices_made, for_each_choice, points_needed
from statcards.problems import InputError, Problem


@dataclass(frozen=True)
class Played:
    """Each array has a row for each contest, and in it the one who began comes first."""

    pairs: Indices
    verdicts: Verdicts
    needed: Indices  # the points with which each would stop it
    choices: Indices  # by contest, period and contestant
    results: Indices  # by contest, turn and contestant
    places: Sequence[Indices]  # for each side, its card in each of those turns

    def winner(self, row: int) -> int | None:
        at = self.verdicts.winners[row]
        return int(self.pairs[row, at]) if at >= 0 else None


class Meet:
    """The contestants are those named, or else all who have cards for both sides."""

    def __init__(
        self, field: Field, contest: Contest, luck: np.random.Generator, named: Sequence[Contestant]
    ) -> None:
        self.field, self.contest, self._luck = field, contest, luck
        play = contest.play
        cards = [field.cards(play, at) for at in range(len(play.sides))]
        wanted = named or [field.of_group(each) for each in field.groups if not each.is_leftover]
        if contest.entry.between == "cards":
            _check_they_are_cards(named, field.group_noun)
            wanted = named or [
                Contestant(full_name(c), frozenset([c["id"]]), False) for c in cards[0]
            ]
        places = [{card["id"]: n for n, card in enumerate(own)} for own in cards]
        squads = [
            [np.array(sorted(own[i] for i in who.ids if i in own), np.intp) for own in places]
            for who in wanted
        ]
        able = [n for n, own in enumerate(squads) if all(map(len, own))]
        if len(able) < 2:
            sides = " and ".join(side.name for side in play.sides)
            message = f"A contest needs two contestants, each with a card for {sides}."
            raise InputError(Problem("no-cards", message, "Choose others, or build a larger set."))
        self.names = [wanted[n].name for n in able]
        self._squads = [[squads[n][at] for n in able] for at in range(len(play.sides))]
        self._firsts = np.array([each[0] for each in self._squads[0]])
        self._sizes = [len(each.rows) for each in field.entrants[play]]
        self._hands = [for_each_choice(contest, each) for each in field.hands(play)]
        self.tally = Tally(field, play)
        if play.can_repeat:
            everyone = [replace(s, times=np.ones(len(s.rows))) for s in field.entrants[play]]
            chances_by_choice(field, contest, everyone)  # which refuses a play that may never end

    def leagues(self) -> dict[str, list[int]]:
        """The contestants of each league that has two, in the set's order."""
        play = self.contest.play
        names = self.field.figure(play, 0, play.sides[0].league).gather(self._firsts).to_list()
        found = grouped(range(len(self.names)), lambda n: str(names[n] or ""))
        if not any(own[1:] for own in found.values()):
            message = "No league has two contestants."
            raise InputError(Problem("no-cards", message, "Name two for a game or a series."))
        return {name: own for name, own in found.items() if own[1:]}

    def in_batches(self, schedule: Indices, times: int = 1) -> Iterator[Played]:
        """Each of these pairs of contestants meets, and then again, so many times in all."""
        total, step = times * len(schedule), PLAYS_AT_ONCE // (2 * self.contest.turns_each)
        for start in range(0, total, step):
            yield self.played(schedule[np.arange(start, min(start + step, total)) % len(schedule)])

    def played(self, pairs: Indices, story: Story | None = None) -> Played:
        """A `story` is for one contest, and gets each of its turns."""
        contest, entry = self.contest, self.contest.entry
        if entry.first == "toss":
            pairs = self._luck.permuted(pairs, axis=1)
        shape = (len(pairs), entry.periods, entry.turns, 2)
        turns = np.broadcast_to(pairs[:, None, None], shape)
        sides = (turns, turns[..., ::-1])[: len(self._hands)]
        hands = zip(self.field.entrants[contest.play], self._squads, sides, strict=True)
        places = [drawn(*each, self._luck) for each in hands]
        results, choices = np.zeros(shape, np.intp), np.zeros((*shape[:2], 2), np.intp)
        # With no choice to make, no period depends on those before it.
        for start in range(0, entry.periods, step := 1 if contest.choice else entry.periods):
            now = np.s_[:, start : start + step]
            leads = lead_of(periods_won(contest.points[results[:, :start]].sum(axis=2)))
            period = np.full(len(pairs), start + 1)
            made = choices_made(self.field, contest, self._firsts[pairs], period, leads)
            choices[now] = made[:, None]
            rows = [
                (own[now] + size * its[:, None, None]).ravel()
                for own, size, its in zip(places, self._sizes, (made, made[:, ::-1]), strict=False)
            ]
            told = story and story[2 * entry.turns * start :]
            thrown = play_out(contest.play, self._hands, rows, self._luck, told)
            results[now] = thrown.reshape(results[now].shape)
        in_turn, *places = (each.reshape(len(pairs), -1, 2) for each in (results, *places))
        needed = points_needed(self.field, contest, self._firsts[pairs])
        verdicts = verdicts_on(contest, in_turn, needed)
        counts = (np.arange(results[0].size) < verdicts.turns_played[:, None]).ravel()
        self.tally.add([each.ravel()[counts] for each in places], results.ravel()[counts])
        return Played(pairs, verdicts, needed, choices, in_turn, places)


def _check_they_are_cards(named: Sequence[Contestant], group_noun: str) -> None:
    for who in (each for each in named if each.is_group):
        message = f"{who.name} is a {group_noun}, and this game's contests are between two cards."
        raise InputError(Problem("no-cards", message, "Name one of its cards."))
