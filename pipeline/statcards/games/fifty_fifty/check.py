"""What the shared check needs of a set: each card's record, beside what it gives in play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, replace

import numpy as np

from statcards.cardset.model import CardSet
from statcards.games.comparison import Tested
from statcards.games.fifty_fifty.appearance import appearance_of
from statcards.games.fifty_fifty.card import HITS, RATED, can_be_worked
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.played import Played, sides_played
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.fifty_fifty.woba_check import judge_meetings, judge_parks
from statcards.games.options import Tolerances
from statcards.games.play_check import SideJudge
from statcards.games.recipe_check import findings_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import counted, some
from statcards.play.records import Record, SideRecords, Total
from statcards.problems import InputError, Problem
from statcards.reports.findings import Findings
from statcards.sports.baseball.model import ROLES


def check(game: RecipeGame, cardset: CardSet, tolerances: Tolerances) -> Findings:
    unchecked = [card["id"] for card in cardset.cards if not can_be_worked(card)]
    if not (count := len(cardset.cards) - len(unchecked)):
        message = "The set cannot be checked: every card in cards.yaml lacks its `basis` figures."
        raise InputError(Problem("no-basis", message, "Build the set again."))
    sides, numbers, tested = sides_played(cardset), numbers_of(game), Tested()
    busiest = min(side.worked.step("sample.trips").max() for side in sides)
    tolerances = replace(tolerances, sample=tolerances.sample_for(busiest))
    # Only then does the set hold everyone who was in the opposition, and tell who met whom.
    is_whole = cardset.context.get("league_cards") == count and numbers["opposition"] != "faced"
    is_whole &= sorted(side.role for side in sides) == list(ROLES)
    pairs = zip(sides, reversed(sides), strict=True)
    given = {ours: ours.rates(theirs if is_whole else None) for ours, theirs in pairs}
    play = appearance_of(game).play
    for at, role in enumerate(ROLES):
        if own := [side for side in sides if side.role == role]:
            records = [r for s in own for r in _records(s, given[s], play.entry.per, tolerances)]
            counts = np.sum([_counts(side, given[side]) for side in own], axis=0)
            totals = [
                Total(league, line, *figures)
                for league, by_line in zip(
                    own[0].stints.circuits.names, counts.tolist(), strict=True
                )
                if np.any(by_line)
                for line, figures in zip(RATED, by_line, strict=True)
            ]
            SideJudge(SideRecords(play, at, records, totals), tolerances).add_to(tested)
    about = {
        "report": "statcards check",
        "title": cardset.title,
        "edition": cardset.edition,
        "method": numbers["method"],
        "tolerances": asdict(tolerances) | {"league_tolerance": tolerances.percent},
        "opposition": "cards" if is_whole else "saved",
        "unchecked": unchecked,
        "meetings": judge_meetings(tested, given),
        "is_neutral": numbers["parks"] == "neutral",
        "parks": judge_parks(tested, given, cardset),
    }
    if unchecked:
        cards = f"{counted(len(unchecked), 'card')} ({some(unchecked)})"
        tested.sentences.append(f"NOT CHECKED, as they lack `basis` figures: {cards}.")
    if not is_whole:
        tested.sentences.append(
            "The set does not hold every opponent, so each card was played against the average "
            "opponent saved with it. Totals are of the cards that are here."
        )
    if about["is_neutral"]:
        tested.sentences.append('The cards are park-neutral, so "real" means in an average park.')
    if numbers["method"] == "classic" and tested.failures:
        tested.sentences.append("The classic method cannot do better; the exact method can.")
    return findings_of(tested, cardset, about)


def _as_on_the_card(side: Played, rates: Array) -> Array:
    """A pitcher's one line for hits in the park counts as his singles."""
    if side.worked.numbers["hits"] != "second-roll" or side.role == "batter":
        return rates
    hits, others = np.split(rates, [len(HITS)], axis=-2)
    return np.concatenate((hits.sum(axis=-2, keepdims=True), 0 * hits[..., 1:, :], others), axis=-2)


def _records(side: Played, given: Array, per: float, tolerances: Tolerances) -> Iterator[Record]:
    """A card with two columns is judged on its worse one."""
    worked, columns = side.worked, side.worked.columns
    edited = side.is_edited.tolist()  # first, since it works all the steps below in one go
    real, given = (per * _as_on_the_card(side, each) for each in (worked.p_by_column, given))
    worse, beyond = np.abs(given - real).max(axis=1).argmax(axis=0), worked.overflows
    if worked.numbers["method"] == "classic":
        beyond |= (-worked.lines("surplus") / 2 * per > tolerances.tolerance).any(axis=0)
    reals, gives = (each[worse, :, np.arange(len(worse))].tolist() for each in (real, given))
    trips = worked.step("sample.trips").tolist()
    for row, card in enumerate(side.cards):
        his, its = (dict(zip(RATED, each[row], strict=True)) for each in (reals, gives))
        column = columns[worse[row]].removesuffix(".")
        yield Record(card, trips[row], his, its, bool(beyond[row]), edited[row], column)


def _counts(side: Played, given: Array) -> Array:
    """By circuit and line: on record, reconciled, and from the cards."""
    recorded = side.worked.p_without("reconcile", "reconcile_add")
    rates = np.array([recorded, side.in_season(side.worked.p_by_column), side.in_season(given)])
    return side.stints.circuit_totals(_as_on_the_card(side, rates) * side.counted).T
