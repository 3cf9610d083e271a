"""Rating cards for a recipe with plays: first guesses, the fit, and what each card then gives."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
import polars as pl

from statcards.names import listed
from statcards.play.cards import GROUP, IS_GUEST, Deck, Entrants, deck_of, entrants_of, reconciled
from statcards.play.exact import expected
from statcards.play.fit import MOST_ROUNDS, Fitted, fit
from statcards.play.model import Floats, Indices, Play, Rules
from statcards.problems import Report
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import chance_column
from statcards.recipe.functions import IN_LEAGUE, IS_CARD
from statcards.recipe.keep import CellFinder
from statcards.recipe.model import Kind, Recipe
from statcards.recipe.play_steps import move_place
from statcards.recipe.rate import rate
from statcards.recipe.run import Frames, work

IN_PLAY = "in play"  # the key in a card's basis
KEPT_PLACES = 6
LEAST_REMARKED = 0.005
MANY_TIMES = 20


def rate_in_play(
    recipe: Recipe,
    rules: Rules,
    frames: Frames,
    groups_of: Callable[[pl.DataFrame], Sequence[str]],
    report: Report,
    at_cell: CellFinder | None,
) -> dict[str, pl.DataFrame]:
    """As `rate`. `groups_of` gives the group of each row of a card frame."""
    plays = list(rules.plays.values())
    is_fitted = any(any(play.fitted) for play in plays)
    working = work(recipe, frames, before_fit=True)
    rated = rate(recipe, working, Report() if is_fitted else report, at_cell)
    everyone = _with_opponents(recipe, frames, rated, groups_of)
    fields = {}
    for play in plays:
        recorded = entrants_of(play, everyone)
        if all(len(each.rows) for each in recorded):
            _check_records(play, recorded, report)
            fields[play] = reconciled(play, recorded)
            is_used = any(play.fitted) or play.entry.within != {}  # to fit or to judge by
            if is_used and rated[play.sides[-1].kind.name].height:
                _remark_on_totals(play, recorded, fields[play], report)
        elif any(play.fitted):
            lacking = next(s for s, e in zip(play.sides, recorded, strict=True) if not len(e.rows))
            message = f"No card can be the {lacking.name}, so nothing can be fitted."
            remedy = (
                f"Give the statistics of some {lacking.kind.name}s, with every figure for the "
                "charts and ratings that the play reads. Or take out `fit`."
            )
            raise play.error(("sides", lacking.name), "no-cards", message, remedy)
    first = deck_of(plays, everyone)
    guessed = {play: _all_given(play, sides, first) for play, sides in fields.items()}
    fitted, given = Fitted(first, {}, True), guessed
    if is_fitted:
        wanted = {
            name: first[name].with_charts(_wanted(recipe.kinds[name], everyone[name]))
            for name in first
        }
        fitted = fit(fields, first, wanted)
        _warn_if_unsettled(recipe, fitted, report)
        moved = {
            name: _with_moves(working[name], rated[name], kind, wanted, fitted.deck)
            for name, kind in recipe.kinds.items()
        }
        rated = rate(recipe, work(recipe, moved, changed=[move_place("")]), report, at_cell)
        final = {
            name: own.followed_by(solved.take(np.arange(len(own), len(solved))))
            for name, own in deck_of(plays, rated).items()
            for solved in [fitted.deck[name]]
        }
        given = {play: _all_given(play, sides, final) for play, sides in fields.items()}
    for play, sides in fields.items():
        for at, side in enumerate(play.sides):
            figures = {"real": sides[at].real, "expected": given[play][at]}
            if any(play.fitted):
                figures["first guess"] = guessed[play][at]
            frame = rated[side.kind.name]
            columns = _kept(play, at, sides, figures, fitted, frame.height) if side.real else ()
            rated[side.kind.name] = frame.with_columns(columns)
    return rated


def _with_opponents(
    recipe: Recipe,
    frames: Frames,
    rated: Frames,
    groups_of: Callable[[pl.DataFrame], Sequence[str]],
) -> dict[str, pl.DataFrame]:
    """Each kind's working. If the cards are not their own league, they are guests in the league's
    rows, which then follow them.
    """

    def working(frame: pl.DataFrame, **more: bool) -> pl.DataFrame:
        groups = pl.Series(GROUP, groups_of(frame), pl.String)
        return frame.select("name", pl.col("^_[=%].*$")).with_columns(groups, **more)

    league = {name: each.filter(IN_LEAGUE) for name, each in frames.items() if IN_LEAGUE in each}
    if all(set(own["id"]) == set(frames[n].filter(IS_CARD)["id"]) for n, own in league.items()):
        return {name: working(each) for name, each in rated.items()}
    as_cards = {name: each.with_columns(**{IS_CARD: True}) for name, each in league.items()}
    return {
        name: pl.concat(
            [working(rated[name], **{IS_GUEST: True}), working(hosts, **{IS_GUEST: False})],
            how="vertical_relaxed",
        )
        for name, hosts in rate(recipe, work(recipe, as_cards, before_fit=True), Report()).items()
    }


def _all_given(play: Play, sides: Sequence[Entrants], deck: Deck) -> list[Floats]:
    return [
        expected(play, at, sides, deck) @ play.weights_of(list(side.real))
        for at, side in enumerate(play.sides)
    ]


def _fitted_charts(kind: Kind) -> list[Chart]:
    return [chart for chart in kind.charts.values() if chart.entry.fit]


def _wanted(kind: Kind, frame: pl.DataFrame) -> dict[str, Floats]:
    return {
        chart.name: frame.select(chance_column(chart, each) for each in chart.results).to_numpy()
        for chart in _fitted_charts(kind)
    }


def _with_moves(
    frame: pl.DataFrame, rated: pl.DataFrame, kind: Kind, wanted: Deck, fitted: Deck
) -> pl.DataFrame:
    """All of a kind's rows, with how far the fit moved those that got a card."""
    before, after = wanted[kind.name], fitted[kind.name]
    moves: dict[str, Floats] = {}
    for chart in _fitted_charts(kind):
        faces = (after.charts[chart.name] - before.charts[chart.name]) * chart.outcomes
        moves |= {f"{chart.name}.{name}": faces[:, n] for n, name in enumerate(chart.results)}
    ratings = (each for each in kind.ratings.values() if each.entry.fit)
    moves |= {each.name: after.rating(each.key) - before.rating(each.key) for each in ratings}
    columns = [
        pl.Series(move_place(name), each[: rated.height].round(3), nan_to_null=True).replace(
            0, None
        )
        for name, each in moves.items()
    ]
    return frame.join(rated.select("id", *columns), on="id", how="left", maintain_order="left")


def opposition_size(sides: Sequence[Entrants], at: int) -> float:
    """How often the other side's cards took part, by which a set is known to hold them all."""
    return round(float(sides[1 - at].times.sum()), 3) if sides[1:] else 0


def _kept(
    play: Play,
    at: int,
    sides: Sequence[Entrants],
    figures: Mapping[str, Floats],
    fitted: Fitted,
    height: int,
) -> Iterator[pl.Series]:
    side, rows = play.sides[at], sides[at].rows
    place = f"basis.{IN_PLAY}.{play.name}.{side.name}"
    yield _column(
        f"{place}.opposition", np.full(len(rows), opposition_size(sides, at)), rows, height
    )
    for name, values in figures.items():
        for column, line in enumerate(side.real):
            yield _column(f"{place}.{name}.{line}", values[:, column], rows, height)
    if (beyond := fitted.out_of_reach.get((play.name, at))) is not None:
        flags = np.where(beyond, 1, np.nan)
        yield _column(f"{place}.out of reach", flags, rows, height).cast(pl.Boolean)


def _column(name: str, values: Floats, rows: Indices, height: int) -> pl.Series:
    column = np.full(height, np.nan)
    has_a_card = rows < height
    column[rows[has_a_card]] = values[has_a_card].round(KEPT_PLACES)
    return pl.Series(name, column, nan_to_null=True)


def _check_records(play: Play, recorded: Sequence[Entrants], report: Report) -> None:
    """`real` holds counts. A rate there, or the wrong `times`, would be fitted like any other."""
    for side, own in zip(play.sides, recorded, strict=True):
        counts, times = np.nan_to_num(own.real) * own.times[:, None], own.times.sum()
        for line, total in zip(side.real, counts.sum(axis=0), strict=True):
            if total > times * max(play.measures[line]) + 1:
                message = f"No cards can give {total:,.0f} of these in {times:,.0f} plays."
                remedy = "See that this is his count of them, and `times` how often he took part."
                raise play.error(("sides", side.name, "real", line), "bad-value", message, remedy)
        # A side of one may be an average opponent, whose counts are not whole.
        if 0 < counts.max(initial=0) < 1 and (own.times >= MANY_TIMES).sum() > 1:
            place = ("plays", play.name, "sides", side.name, "real")
            message = "These are under 1 on every card, and so look like rates."
            remedy = "Give counts: goals, and not goals / shots."
            report.warn(play.file.problem(place, "bad-value", message, remedy))


def _remark_on_totals(
    play: Play, recorded: Sequence[Entrants], agreed: Sequence[Entrants], report: Report
) -> None:
    before, after = (each[-1].times @ np.nan_to_num(each[-1].real) for each in (recorded, agreed))
    changes = [
        f"{line.replace('_', ' ')} by {new / old - 1:+.1%}"
        for line, old, new in zip(play.sides[-1].real, before, after, strict=True)
        if old and abs(new / old - 1) >= LEAST_REMARKED
    ]
    if changes:
        first, second = (side.name for side in play.sides)
        report.remark(
            f"The two sides' records disagree, so each {second}'s was scaled to match the "
            f"{first} side's rate: {listed(changes)}."
        )


def _warn_if_unsettled(recipe: Recipe, fitted: Fitted, report: Report) -> None:
    if not fitted.has_settled:
        message = f"The fit did not settle in {MOST_ROUNDS} rounds. The cards are its best round's."
        remedy = (
            "See how near they come with `statcards check`. Fit fewer things, or use finer dice."
        )
        report.warn(recipe.file.problem(("plays",), "unsettled-fit", message, remedy))
