"""Finding the basis of two-column cards. docs/fifty-fifty.md gives the arithmetic."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.card import COLUMNS, OPPOSITE, RATED
from statcards.games.fifty_fifty.hands import Hands, by_hand, usual_effects
from statcards.games.fifty_fifty.league import League
from statcards.games.fifty_fifty.schedule import TINY, Array, ratio
from statcards.games.fifty_fifty.sides import Side
from statcards.games.fifty_fifty.solver import Cards
from statcards.games.fifty_fifty.worked import UNROUNDED, Worked
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.splits import HEADINGS

_FITTING_PASSES = 25
_MOST_FIT = 2
_REGULAR = 300  # plate appearances


class Platoon:
    """A league solved again as four meetings: an opposition for anyone's two columns."""

    def __init__(self, league: League, splits: pl.DataFrame) -> None:
        self._league, self._splits, sides = league, splits, league.sides
        self._effects: dict[Role, dict[str | None, Array]] = {}
        self.hands = {role: self._recorded(side) for role, side in sides.items()}
        for role in ROLES:  # the pitchers' shares follow from the batters'
            self.hands[role] = self._with_usual(sides[role], self.hands[role])
        p = {role: side.targets for role, side in sides.items()}
        # By meeting, line and circuit.
        self._factors = {role: np.ones((2, 2, len(RATED), len(league.circuits))) for role in ROLES}
        for _ in range(_FITTING_PASSES):
            self._bring_together(p)
        self._cards, self._opposition = league.solved(
            {role: p[role] * self.hands[role].multipliers for role in ROLES},
            {role: self._mean(sides[role], self.hands[role]) for role in ROLES},
        )

    def basis_of(self, side: Side) -> dict[str, Array]:
        """A side from outside the league is rated against its cards, which stay as they are."""
        hands, opposition = self.hands[side.role], self._opposition[side.role]
        if side is not self._league.sides[side.role]:
            hands = self._fitted(side, self._with_usual(side, self._recorded(side)))
            opposition = self._mean(side, hands)(self._cards[OPPOSITE[side.role]])
        saved = hands.to_save()
        for column, values, checks in zip(COLUMNS, *opposition, strict=True):
            saved |= {f"{column}.opposition": values, f"{column}.standing": checks}
        return saved

    def _recorded(self, side: Side) -> Hands:
        """With his record and the effect of his hand, which is measured in the league's side."""
        rows, as_batters = _by_card(side, self._splits), self._league.sides["batter"].worked

        def record(versus: str) -> Array:
            """Splits have a batter's figures, whoever's they are."""
            figures = rows.select(pl.col(name + versus).alias(f"stats.{name}") for name in HEADINGS)
            split = as_batters.on(figures)
            return np.vstack((split.n, split.lines("count"))).clip(min=0).round(2)

        records = np.array([record("L"), record("R")])
        n = records[:, 0].sum(axis=0)
        if side.role not in self._effects:
            self._effects[side.role] = self._measured(side.role, records, rows["hand"])
        effect = by_hand(self._effects[side.role], rows["hand"])
        share, records = ratio(records[0, 0], n), np.where(n > 0, records, np.nan)
        left = rows.select("left_L", "left_R").fill_null(0).to_numpy().T
        is_real = np.arange(rows.height) < len(side.worked)
        return Hands(share, left, records, effect, np.ones_like(effect), is_real=is_real)

    def _measured(self, role: Role, records: Array, hand: pl.Series) -> dict[str | None, Array]:
        """Mantel and Haenszel's ratio of rates, which is net of who played against whom."""
        usual, (n, seen) = self._league.numbers["hands"], np.split(records, [1], axis=1)
        priors, ballast = usual_effects(usual[role]), usual["effect_ballast"]
        weighted = seen * ratio(n[::-1], n.sum(axis=0))
        sums = {each: weighted @ hand.eq_missing(each).to_numpy() for each in priors}
        return {h: (sums[h][0] + ballast * priors[h]) / (sums[h][1] + ballast) for h in priors}

    def _with_usual(self, side: Side, hands: Hands) -> Hands:
        """With the recipe's leans and, where he has no record, his hand's share of left-handers."""
        theirs, usual = self.hands[OPPOSITE[side.role]], self._league.numbers["hands"][side.role]
        is_left, mean = hands.left[0], side.meeting.mean
        if side.role == "batter":
            hosts, their_hands = self._league.sides["batter"], self.hands["batter"]
            if not len(hosts.worked):
                hosts, their_hands = side, hands
            among_all = ratio(*hosts.stints.circuit_totals(_left_and_all(their_hands)))
            lefties, everyone = mean(_left_and_all(theirs))
            share = ratio(lefties, everyone, usual["faces_left"])
            rest = 1 - usual["left_plays"]
            share *= (1 - rest * is_left) / (1 - rest * side.stints.in_own_circuit(among_all))
        else:
            as_lefty, as_righty = mean(theirs.time[:, :, 0])
            met = np.where(is_left > 0, as_lefty, as_righty)
            otherwise = np.where(is_left > 0, usual["left_faces_left"], usual["right_faces_left"])
            share = ratio(met[0], met.sum(axis=0), otherwise)
        hands = replace(hands, share=np.where(hands.has_record, hands.share, share.clip(0, 1)))
        leans = np.ones((len(COLUMNS), *hands.effect.shape))  # for made-up opponents too
        leans[..., : len(side.worked)] = side.worked.given(hands.to_save(), UNROUNDED).leans
        return replace(hands, leans=leans)

    def _bring_together(self, p: dict[Role, Array]) -> None:
        """Move both sides half way to one rate for each meeting: no cards can satisfy two."""

        def by_meeting(role: Role) -> Array:
            hands, totals = self.hands[role], self._league.sides[role].stints.circuit_totals
            rates = p[role] * hands.multipliers
            return ratio(totals(hands.time * rates[:, None]), totals(hands.time))

        ours, theirs = by_meeting("batter"), by_meeting("pitcher").swapaxes(0, 1)
        step = np.sqrt(ratio(theirs, ours * (theirs > 0), np.nan))
        self._factors["batter"] *= step
        self._factors["pitcher"] /= step.swapaxes(0, 1)
        for role, side in self._league.sides.items():
            self.hands[role] = self._fitted(side, self.hands[role])

    def _fitted(self, side: Side, hands: Hands) -> Hands:
        factors = side.stints.in_own_circuit(self._factors[side.role])
        vs_left, vs_right = np.where(hands.stands > 0, hands.stands * factors, 0).sum(axis=1)
        fit = ratio(vs_left, vs_right, 1).clip(1 / _MOST_FIT, _MOST_FIT)
        return replace(hands, fit=np.where(hands.is_alike, 1, fit))

    def _mean(self, side: Side, hands: Hands) -> Callable[[Cards], Cards]:
        """With nobody of a hand, he meets his whole opposition, moved by the usual effect."""
        other = OPPOSITE[side.role]
        values, checks = side.meeting.mean(self._league.cards[other])
        otherwise = np.array([values * replace(hands, leans=None).multipliers, [checks, checks]])
        return hands.mean_among(self.hands[other], side.meeting, otherwise)


def _left_and_all(hands: Hands) -> Array:
    """Summed over some cards, their ratio is the share of left-handers."""
    return np.array([hands.left[0], np.ones_like(hands.share)]) * hands.is_real


def narrowed_to_fit(worked: Worked) -> Worked:
    """Where a regular's better column is more than a card holds, the other takes some of it."""
    fit, (left, right) = worked.basis("platoon.fit"), worked.leans
    split = ratio(left * fit, right, 1)
    trials = np.array([ratio(fit, split**share, 1) for share in np.arange(1, 21) / 20])
    narrowed = worked.first_that_fits("platoon.fit", trials, otherwise=fit)
    return worked.given({"platoon.fit": np.where(worked.n >= _REGULAR, narrowed, fit)})


def _by_card(side: Side, splits: pl.DataFrame) -> pl.DataFrame:
    """His `hand`, and against L and R his figures and how often he was a left-hander himself."""
    his, time = ["year", "player"], used(PLAYING_TIME[side.role]).fill_null(0) + TINY
    people = side.pool.season.people.select("player", "bats", "throws")
    rows = side.pool.stints.join(people, "player", "left")
    own = splits.filter(pl.col("year").is_in(rows["year"].unique().to_list()), role=side.role)
    for versus in "LR":
        part = own.filter(versus=versus).select(*his, pl.col(*HEADINGS).name.suffix(versus))
        rows = rows.join(part.cast({"year": rows.schema["year"]}), his, "left")

    def figure(name: str, versus: str, other: str) -> pl.Expr:
        """A record against one hand alone leaves the rest of his season to the other."""
        season = (time if name == "pa" else used(name)).sum().over(his)
        if side.role == "pitcher" and name in ("doubles", "triples"):
            guess = pl.col(name + other) / pl.col("h" + other).clip(1) * used("h").sum().over(his)
            season = pl.when(used(name).is_null()).then(guess).otherwise(season)
        whole = pl.coalesce(name + versus, (season - pl.col(name + other)).clip(0))
        return (whole * time / time.sum().over(his)).alias(name + versus)

    # A pitcher who bats from his team's card bats from the side that he throws.
    hand = pl.when(pl.col("pooled") | (side.role == "pitcher")).then("throws").otherwise("bats")
    is_left = {"L": hand == "L", "R": (hand == "L") | (hand == "B") & (side.role == "batter")}
    rows = rows.with_columns(figure(name, *pair) for name in HEADINGS for pair in ("LR", "RL"))
    summed = rows.group_by("card").agg(
        *(pl.sum(name + versus) for name in HEADINGS for versus in "LR"),
        *(((test * time).sum() / time.sum()).alias(f"left_{v}") for v, test in is_left.items()),
        hand=pl.when(~pl.first("pooled")).then(hand.first()),
    )
    everyone = pl.select(card=pl.int_range(side.stints.cards))
    return everyone.join(summed, "card", "left", maintain_order="left")
