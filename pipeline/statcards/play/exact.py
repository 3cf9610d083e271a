"""The exact chances of a play's results: every roll is summed, and none is thrown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from statcards.play.cards import Cards, Deck, Entrants
from statcards.play.model import Floats, Indices, Play, Read, Throw
from statcards.play.rolls import classes_of, figures_for, throw_chances
from statcards.recipe.model import value_column

MOST_PAIRS = 2_000_000
MOST_CELLS = 40_000_000  # the pairs of unlike cards, times the ways out of the play's rolls
# Those limits are for each so many cards, since a large set may take longer.
USUAL_CARDS, MOST_TIMES_USUAL = 4000, 4
CELLS_AT_ONCE = 200_000
MOST_ROLLS_A_PLAY = 100  # on average, between any two cards
_TINY = 1e-12
# What a roll leads to, with the chance for each card (rows) and each opponent (columns). Besides
# results, a roll's name in a tuple stands for how often the play comes to that roll.
_Leads = dict[str | tuple[str], Floats]
_LAST_TABLES = WeakKeyDictionary[Throw, tuple[Sequence[pl.DataFrame], Floats]]()


@dataclass(frozen=True)
class Opposition:
    """The other side, as each group meets it. Opponents who are alike to the play count as one."""

    unlike: pl.DataFrame
    shares: Floats  # by group and opponent
    charts: Mapping[str, Floats]  # by group, opponent and result


@dataclass(frozen=True)
class Chances:
    results: Floats  # by card and result
    # For some of the cards' own charts: by card, chart result and play result, what a further
    # chance of the one adds to the other.
    slopes: Mapping[str, Floats]


def opposition_to(play: Play, at: int, sides: Sequence[Entrants], deck: Deck) -> Opposition:
    groups = 1 + max(int(each.groups.max(initial=0)) for each in sides)
    if len(sides) == 1:
        return Opposition(pl.DataFrame({"name": [""]}), np.ones((groups, 1)), {})
    theirs = sides[1 - at]
    cards = deck[play.sides[1 - at].kind.name].take(theirs.rows)
    charts = {name: cards.charts[name] for name in play.charts(1 - at)}
    keys = dict.fromkeys(value_column(each.key) for each in play.figures(1 - at))
    alike_by = cards.values.select(pl.col("name").is_null(), *keys)
    # Their average chart stands for all who agree on the results that lead to their charts again.
    alike_by = alike_by.with_columns(
        pl.Series(f"#{name}.{result}", charts[name][:, result])
        for name, result in play.leading_back(1 - at)
    )
    firsts, classes = classes_of(alike_by)
    _check_size(play, len(sides[at].rows), len(firsts))

    def met(values: Floats) -> Floats:
        return _sums_met(sides[at], theirs, groups, classes, values)

    times = met(np.ones((len(classes), 1)))
    charts = {name: met(each) / np.maximum(times, _TINY) for name, each in charts.items()}
    shares = times[..., 0] / np.maximum(times.sum(axis=1), _TINY)
    return Opposition(cards.values[firsts], shares, charts)


def pools(ours: Entrants, theirs: Entrants, groups: int) -> tuple[Indices, Indices]:
    """Each group's league; and whom it meets: 0 the league's other groups, 1 the league, 2 all."""
    league_of = np.zeros(groups, np.intp)
    for side in (ours, theirs):
        league_of[side.groups] = side.leagues
    own = np.bincount(theirs.groups, theirs.times > 0, groups)
    in_league = np.bincount(league_of, own)[league_of]
    return league_of, np.select([in_league > own, in_league > 0], [0, 1], 2)


def weights_met(times: Floats) -> Floats:
    """Cards that never took part are met equally, if there are no others."""
    return times if times.any() else np.ones(len(times))


def _sums_met(
    ours: Entrants, theirs: Entrants, groups: int, classes: Indices, values: Floats
) -> Floats:
    """By group and class of opponent: the sum of these values, each as often as it is met."""
    league_of, pool = pools(ours, theirs, groups)
    by_group = np.zeros((groups, classes.max() + 1, values.shape[1]))
    np.add.at(by_group, (theirs.groups, classes), weights_met(theirs.times)[:, None] * values)
    by_league = np.zeros((league_of.max() + 1, *by_group.shape[1:]))
    np.add.at(by_league, league_of, by_group)
    sums = by_league[league_of] - by_group * (pool == 0)[:, None, None]
    sums[pool == 2] = by_group.sum(axis=0)
    return np.where(sums > 1e-9, sums, 0)


def _check_size(play: Play, cards: int, opponents: int) -> None:
    most = min(MOST_PAIRS, MOST_CELLS // sum(len(each.leads_to) for each in play.rolls.values()))
    most *= min(-(-cards // USUAL_CARDS), MOST_TIMES_USUAL)
    if (pairs := cards * opponents) > most:
        message = f"The play has {pairs:,} pairs of unlike cards, and its limit is {most:,}."
        remedy = (
            "Round the ratings that it reads, give fewer players a card, or let no roll repeat."
        )
        raise play.error((), "too-large", message, remedy)


def expected(play: Play, at: int, sides: Sequence[Entrants], deck: Deck) -> Floats:
    """The chance of each result for each card of one side, against the cards that it meets."""
    own = deck[play.sides[at].kind.name].take(sides[at].rows)
    opposition = opposition_to(play, at, sides, deck)
    return chances(play, at, own, sides[at].groups, opposition, must_end=True).results


def chances(
    play: Play,
    at: int,
    own: Cards,
    groups: Indices,
    opposition: Opposition,
    slopes_of: Sequence[str] = (),
    must_end: bool = False,
) -> Chances:
    with_dice = [each for each in play.rolls.values() if isinstance(each, Throw)]
    tables = {
        each.name: _table(play, each, at, own.values, opposition.unlike) for each in with_dice
    }
    found = Chances(
        np.zeros((len(own), len(play.results))),
        {name: np.zeros((*own.charts[name].shape, len(play.results))) for name in slopes_of},
    )
    ways_out = len(play.rolls) * (len(play.results) + len(play.rolls))
    step = max(1, CELLS_AT_ONCE // (opposition.shares.shape[1] * ways_out))
    for rows in (slice(start, start + step) for start in range(0, len(own), step)):
        leads = {}
        for name, roll in play.rolls.items():
            if isinstance(roll, Throw):
                table, classes = tables[name]
                odds = table[classes[rows] if len(table) > 1 else [0]]
            elif roll.side == at:
                odds = own.charts[roll.chart.name][rows, None]
            else:
                theirs = opposition.charts[roll.chart.name]
                odds = theirs[groups[rows]] if len(theirs) > 1 else theirs
            leads[name] = _first_leads(roll, odds)
        _follow_to_the_end(leads)
        shares, start = opposition.shares[groups[rows]], leads[next(iter(play.rolls))]
        for column, result in enumerate(play.results):
            found.results[rows, column] = (shares * start[result]).sum(axis=1)
        if must_end:
            _check_it_ends(play, start, shares, own.values["name"][rows])
        for read in (each for each in play.reads(at) if each.chart.name in slopes_of):
            _add_slopes(found.slopes[read.chart.name][rows], play, read, leads, shares)
    return found


def _table(
    play: Play, throw: Throw, at: int, ours: pl.DataFrame, theirs: pl.DataFrame
) -> tuple[Floats, Indices]:
    """A throw's chances by our class, their card and what comes next; and each card's class."""
    figures = figures_for(throw, at, ours), figures_for(throw, 1 - at, theirs)
    (our_firsts, our_classes), (their_firsts, their_classes) = map(classes_of, figures)
    unlike = [figures[0][our_firsts], figures[1][their_firsts]]
    if at == 0:
        table = _remembered_chances(play, throw, unlike)
    else:
        table = _remembered_chances(play, throw, unlike[::-1]).swapaxes(0, 1)
    return table[:, their_classes] if len(their_firsts) > 1 else table, our_classes


def _remembered_chances(play: Play, throw: Throw, unlike: Sequence[pl.DataFrame]) -> Floats:
    """A fit asks for the same table in round after round."""
    known, table = _LAST_TABLES.get(throw, ((), None))
    if table is None or not all(map(pl.DataFrame.equals, known, unlike)):
        _, table = _LAST_TABLES[throw] = unlike, throw_chances(play, throw, unlike)
    return table


def _first_leads(roll: Throw | Read, odds: Floats) -> _Leads:
    leads: _Leads = {(roll.name,): np.ones((1, 1))}
    for column, name in enumerate(roll.leads_to):
        leads[name] = leads.get(name, 0) + odds[..., column]
    return leads


def _follow_to_the_end(leads: dict[str, _Leads]) -> None:
    """Put in the place of each roll what it leads to, until only results are left."""
    for name, own in reversed(leads.items()):
        if (back := own.pop(name, None)) is not None:
            # A roll that leads back to itself with chance p is thrown 1 / (1 - p) times.
            repeats = 1 / np.maximum(1 - back, _TINY)
            own |= {key: chance * repeats for key, chance in own.items()}
        for other in leads.values():
            if (reached := other.pop(name, None)) is not None:
                other |= {key: other.get(key, 0) + reached * chance for key, chance in own.items()}


def _add_slopes(
    slopes: Floats, play: Play, read: Read, leads: Mapping[str, _Leads], shares: Floats
) -> None:
    visits = shares * leads[next(iter(play.rolls))][read.name,]
    for row, name in enumerate(read.leads_to):
        onward: _Leads = leads.get(name) or {name: np.ones((1, 1))}
        for column, result in enumerate(play.results):
            if result in onward:
                slopes[:, row, column] += (visits * onward[result]).sum(axis=1)


def _check_it_ends(play: Play, start: _Leads, shares: Floats, names: pl.Series) -> None:
    thrown = sum((start[name,] for name in play.rolls), np.zeros(shares.shape))
    if (endless := ((thrown > MOST_ROLLS_A_PLAY) & (shares > 0)).any(axis=1)).any():
        message = (
            f"With the card of {names[int(endless.argmax())]}, the play may never end, or it takes "
            f"more than the limit of {MOST_ROLLS_A_PLAY} rolls on average."
        )
        remedy = "Give every card some chance of a result that ends it."
        raise play.error(("rolls",), "endless-play", message, remedy)
