"""Finding the basis of two-column cards. docs/fifty-fifty.md gives the arithmetic."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.hands import HandedMeeting, Hands, each_meeting, usual_effects
from statcards.games.fifty_fifty.lines import COLUMNS, RATED
from statcards.games.fifty_fifty.opposition import RatedLeague, meeting_in, solve
from statcards.games.fifty_fifty.pools import RatingPool
from statcards.games.fifty_fifty.schedule import Array, Meeting, ratio, sum_by
from statcards.games.fifty_fifty.solver import OPPOSITE
from statcards.games.fifty_fifty.worked import UNROUNDED, Worked
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import PlayerPool, Players
from statcards.sports.baseball.splits import HEADINGS

_FITTING_PASSES = 25
_MOST_FIT = 2
_REGULAR = 300  # plate appearances


@dataclass(frozen=True, eq=False)
class _Side:
    """Arrays have a row for each card, and then one for each made-up opponent."""

    role: Role
    pool: RatingPool
    meeting: Meeting
    hand: pl.Series  # L, R, B or null
    hands: Hands

    def given(self, **parts: Any) -> _Side:
        return replace(self, hands=replace(self.hands, **parts))

    @property
    def targets(self) -> Array:
        return self.pool.targets * self.hands.multipliers


class Platoon:
    """A league solved again as four meetings: an opposition for anyone's two columns."""

    def __init__(self, league: RatedLeague, splits: pl.DataFrame) -> None:
        self._league, self._splits = league, splits
        self._usual = league.pools["batter"].worked.numbers["hands"]
        sides = self._hosts = {
            role: self._side(league.players.side(role), league.pools[role], league.meetings[role])
            for role in ROLES
        }
        self._effects = {role: self._fitted_effects(sides[role]) for role in ROLES}
        for role in ROLES:  # the pitchers' shares follow from the batters'
            sides[role] = self._with_usual(sides[role])
        self._factors = {role: np.ones((2, 2, len(league.circuits), len(RATED))) for role in ROLES}
        for _ in range(_FITTING_PASSES):
            self._bring_together()
        self._finished, self._opposition, self.misses = solve(
            {role: sides[role].targets for role in ROLES},
            {role: self._meeting(sides[role]) for role in ROLES},
            league.pools,
            league.circuits,
        )

    @property
    def hands(self) -> dict[Role, Hands]:
        return {role: side.hands for role, side in self._hosts.items()}

    def worked(self, players: Players, role: Role) -> Worked:
        """One side's cards with their basis. Guests meet the league's columns."""
        pool, meeting = meeting_in(self._league, players, role)
        side, opposition = self._hosts[role], self._opposition[role]
        if pool is not side.pool:
            side = self._fitted(self._with_usual(self._side(players.side(role), pool, meeting)))
            opposition = self._meeting(side).opposition(self._finished[OPPOSITE[role]])
        saved = side.hands.to_save()
        for column, values, checks in zip(COLUMNS, *opposition, strict=True):
            saved |= {f"{column}.opposition": values, f"{column}.standing": checks}
        return _narrowed_to_fit(pool.worked.given(saved))

    def _side(self, side: PlayerPool, pool: RatingPool, meeting: Meeting) -> _Side:
        """With his hand and his record. The rest is yet to be found."""
        rows = _by_card(side, self._splits, len(pool.worked), pool.stints.cards)

        def record(versus: str) -> Array:
            """Splits have a batter's figures, whoever's they are."""
            figures = rows.select(pl.col(name + versus).alias(f"stats.{name}") for name in HEADINGS)
            split = self._league.pools["batter"].worked.on(figures)
            return np.column_stack((split.n, split.lines("count"))).clip(min=0)

        records = np.array([record("L"), record("R")]).round(2)
        n = records[..., 0]
        records[:, n.sum(axis=0) <= 0] = np.nan
        lines = np.ones((rows.height, len(RATED)))
        left = rows.select("left_L", "left_R").fill_null(0).to_numpy().T
        hands = Hands(
            ratio(n[0], n.sum(axis=0)), left, records, lines * np.nan, lines, real=len(pool.worked)
        )
        return _Side(side.role, pool, meeting, rows["hand"], hands)

    def _fitted_effects(self, side: _Side) -> dict[str, Array]:
        """Mantel and Haenszel's ratio of rates, which is net of who played against whom."""
        priors, ballast = usual_effects(self._usual[side.role]), self._usual["effect_ballast"]
        n, seen = np.split(np.nan_to_num(side.hands.record), [1], axis=-1)
        weighted = seen * ratio(n[::-1], n.sum(axis=0))
        sums = {h: weighted[:, side.hand.eq_missing(h).to_numpy()].sum(axis=1) for h in priors}
        return {h: (sums[h][0] + ballast * priors[h]) / (sums[h][1] + ballast) for h in priors}

    def _with_usual(self, side: _Side) -> _Side:
        """With the effect of his hand and, where he has no record, its share of left-handers."""
        hands, theirs = side.hands, self._hosts[OPPOSITE[side.role]]
        usual, is_left, mean = self._usual[side.role], hands.left[0, :, None], side.meeting.mean
        if side.role == "batter":
            lefties = mean(theirs.hands.left[0, :, None] * theirs.hands.counted)
            hosts = self._hosts["batter"] if len(self._hosts["batter"].pool.worked) else side
            all_left = self._by_circuit(hosts, hosts.hands.left[0, :, None])
            stints, rest = side.pool.stints, 1 - usual["left_plays"]
            among_all = ratio(all_left, self._by_circuit(hosts, hosts.hands.counted))
            among_all = stints.by_card(among_all[stints.circuit])
            share = ratio(lefties, mean(theirs.hands.counted), usual["faces_left"])
            share *= (1 - rest * is_left) / (1 - rest * among_all)
        else:
            met = each_meeting(mean, theirs.hands.time)
            met = np.where(is_left > 0, met[0], met[1])
            otherwise = np.where(is_left > 0, usual["left_faces_left"], usual["right_faces_left"])
            share = ratio(met[0], met.sum(axis=0), otherwise)
        effects, unknown = self._effects[side.role], np.full(len(RATED), np.nan)
        side = side.given(
            share=np.where(hands.has_record, hands.share, share[:, 0].clip(0, 1)),
            effect=np.array([effects.get(hand, unknown) for hand in side.hand]),
        )
        leans = np.ones((len(COLUMNS), *side.hands.effect.shape))  # for made-up opponents too
        leans[:, : hands.real] = side.pool.worked.given(side.hands.to_save(), UNROUNDED).leans
        return side.given(leans=leans)

    def _bring_together(self) -> None:
        """Move both sides half way to one rate for each meeting: no cards can satisfy two."""
        ours, theirs = (self._by_meeting(self._hosts[role]) for role in ROLES)
        theirs = theirs.swapaxes(0, 1)
        step = np.sqrt(ratio(theirs, ours * (theirs > 0), np.nan))
        self._factors["batter"] *= step
        self._factors["pitcher"] /= step.swapaxes(0, 1)
        self._hosts |= {role: self._fitted(side) for role, side in self._hosts.items()}

    def _by_circuit(self, side: _Side, values: Array) -> Array:
        stints = side.pool.stints
        weighted = stints.by_stint(values) * stints.n[:, None]
        return sum_by(stints.circuit, weighted, len(self._league.circuits))

    def _by_meeting(self, side: _Side) -> Array:
        total, time = partial(self._by_circuit, side), side.hands.time
        return ratio(each_meeting(total, time * side.targets[:, None]), each_meeting(total, time))

    def _fitted(self, side: _Side) -> _Side:
        stints, stands = side.pool.stints, side.hands.stands
        factors = self._factors[side.role][:, :, stints.circuit]
        by_card = each_meeting(stints.by_card, factors)
        vs_left, vs_right = np.where(stands > 0, stands * by_card, 0).sum(axis=1)
        fit = ratio(vs_left, vs_right, 1).clip(1 / _MOST_FIT, _MOST_FIT)
        return side.given(fit=np.where(side.hands.is_alike[:, None], 1, fit))

    def _meeting(self, side: _Side) -> HandedMeeting:
        """With nobody of a hand, he meets his whole opposition, moved by the usual effect."""
        values, checks = side.meeting.opposition(self._league.finished[OPPOSITE[side.role]])
        usual = replace(side.hands, leans=None).multipliers
        theirs = self._hosts[OPPOSITE[side.role]].hands
        return HandedMeeting(
            side.meeting, side.hands, theirs, (values * usual, np.array([checks] * 2))
        )


def _narrowed_to_fit(worked: Worked) -> Worked:
    """Where a regular's better column is more than a card holds, the other takes some of it."""
    fit, (left, right) = worked.basis("platoon.fit"), worked.leans
    split = ratio(left * fit, right, 1)
    trials = np.array([ratio(fit, split**share, 1) for share in np.arange(1, 21) / 20])
    narrowed = worked.first_that_fits("platoon.fit", trials, otherwise=fit)
    return worked.given({"platoon.fit": np.where(worked.n[:, None] >= _REGULAR, narrowed, fit)})


def _by_card(side: PlayerPool, splits: pl.DataFrame, real: int, cards: int) -> pl.DataFrame:
    """His `hand`, and against L and R his figures and how often he was a left-hander himself."""
    his, time = ["year", "player"], used(PLAYING_TIME[side.role]).fill_null(0) + 1e-9
    rows = side.stints.filter(pl.col("card") < real).join(
        side.season.people.select("player", "bats", "throws"), "player", "left"
    )
    own = splits.filter(role=side.role).cast({"year": rows.schema["year"]})
    for versus in "LR":
        part = own.filter(versus=versus).select(*his, pl.col(*HEADINGS).name.suffix(versus))
        rows = rows.join(part, his, "left")

    def figure(name: str, versus: str, other: str) -> pl.Expr:
        """A record against one hand alone leaves the rest of his season to the other."""
        season = (time if name == "pa" else used(name)).sum().over(his)
        if side.role == "pitcher" and name in ("doubles", "triples"):
            guess = pl.col(name + other) / pl.col("h" + other).clip(1) * used("h").sum().over(his)
            season = pl.when(used(name).is_null()).then(guess).otherwise(season)
        whole = pl.coalesce(name + versus, (season - pl.col(name + other)).clip(0))
        return whole * time / time.sum().over(his)

    # A pitcher who bats from his team's card bats from the side that he throws.
    hand = pl.when(pl.col("pooled") | (side.role == "pitcher")).then("throws").otherwise("bats")
    is_left = {"L": hand == "L", "R": (hand == "L") | (hand == "B") & (side.role == "batter")}
    figures = [
        figure(name, *pair).alias(name + pair[0]) for name in HEADINGS for pair in ("LR", "RL")
    ]
    summed = (
        rows.with_columns(figures)
        .group_by("card")
        .agg(
            *(pl.sum(name + versus) for name in HEADINGS for versus in "LR"),
            *(((test * time).sum() / time.sum()).alias(f"left_{v}") for v, test in is_left.items()),
            hand=pl.when(~pl.first("pooled")).then(hand.first()),
        )
    )
    return pl.select(card=pl.int_range(cards)).join(summed, "card", "left", maintain_order="left")
