"""Why a card changed.

Mostly this follows from which of its inputs differ. That can mislead: a figure that no formula
reads was corrected, or a rating was edited by hand while the opposition moved too. So the largest
changes within one season are worked out again, by the game's own formulas.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Cause, Compared, Difference, differences
from statcards.cardset.diff.recipes import LAYOUT, RecipeChange, recipe_changes
from statcards.cardset.game import Value, comparable, figure_name, rating_label, spelled
from statcards.cardset.model import Card
from statcards.cardset.overrides import reapply_overrides
from statcards.names import listed

MOST_REWORKED = 200
MOST_FIGURES_NAMED = 4
_NEVER_FIGURES = frozenset(
    {"id", "name", "ratings", "overrides", "basis", "flags", "notes", "owner"}
)

OPPOSITION = Cause("opposition", "only what it is rated against, such as opponents or averages")
EDIT = Cause("edit", "a hand edit, or another version of statcards")


def give_causes(compared: Sequence[Compared]) -> None:
    """`compared` has the largest changes first."""
    recipes: dict[tuple[int, int], list[RecipeChange]] = {}
    for each in (each for each in compared if each.changes or each.printed):
        old, new = each.old, each.new
        if (editions := (id(old.cardset), id(new.cardset))) not in recipes:
            recipes[editions] = recipe_changes(old.cardset, old.game, new.cardset, new.game)
        each.causes = list(_from_inputs(each, recipes[editions]))
    rerated = [each for each in compared if each.changes]
    _put_to_the_test([each for each in rerated if _is_one_season(each)][:MOST_REWORKED])
    for each in rerated:
        each.causes = each.causes or [_from_outside(each)]


def _from_outside(each: Compared) -> Cause:
    old, new = each.old, each.new
    moved = (change.rating for change in each.changes)
    holders = ((rating, new if rating in new.ratings else old) for rating in moved)
    causes = {who.game.describe(r, who.card).cause for r, who in holders if r in who.ratings}
    if causes and all(causes):
        return Cause("opposition", f"only {listed(sorted(causes))}")
    # A part of the basis that only one card has came with another version of statcards.
    before, after = old.card.get("basis", {}), new.card.get("basis", {})
    is_alike = all(before[key] == after[key] for key in before.keys() & after.keys())
    is_alike &= old.card.get("estimates") == new.card.get("estimates")
    return EDIT if is_alike else OPPOSITION


def _is_one_season(each: Compared) -> bool:
    old, new = each.old, each.new
    return old.person.season == new.person.season and old.playing_time == new.playing_time


def _from_inputs(each: Compared, recipe: list[RecipeChange]) -> Iterator[Cause]:
    old, new = each.old, each.new
    settings = differences(old.cardset.settings, new.cardset.settings)
    parts = _bearing_on(each, recipe) if recipe else []
    if figures := _own_differences(old, new, with_estimates=not (settings or parts)):
        yield Cause("statistics", f"its statistics ({_statistics_text(old, new, figures)})")
    if settings:
        noun = "a setting" if len(settings) == 1 else "settings"
        yield Cause("setting", f"{noun} ({', '.join(map(str, settings))})")
    if parts:
        yield Cause("recipe", f"the recipe ({', '.join(parts)})")
    yield from _overrides(old, new)


def _bearing_on(each: Compared, recipe: list[RecipeChange]) -> list[str]:
    """The changed parts that the moved ratings are figured from, in either recipe."""
    inputs = [
        who.game.depends_on(change.rating, who.card)
        for who in (each.old, each.new)
        for change in each.changes
        if change.rating in who.ratings
    ]
    names = {name.casefold() for some in inputs for name in some or ()}
    if None in inputs:
        names = {part.name for part in recipe} - {LAYOUT}
    if each.printed:
        names.add(LAYOUT)
    kinds = (None, each.new.card.get("role"))
    return list(dict.fromkeys(p.text for p in recipe if p.name in names and p.kind in kinds))


def _figures(who: Who) -> dict[str, Any]:
    others = _NEVER_FIGURES | who.game.identity_keys
    return {key: value for key, value in who.card.items() if key not in others}


def _own_differences(old: Who, new: Who, with_estimates: bool) -> list[Difference]:
    """An estimate also drifts by fractions with the league, and comes and goes with settings."""

    def used(who: Who) -> dict[str, object]:
        figures = _figures(who)
        stats, estimates = figures.pop("stats", None) or {}, figures.pop("estimates", {})
        guessed = {key: round(value) for key, value in estimates.items() if with_estimates}
        recorded = {key: value for key, value in stats.items() if value is not None}
        return figures | guessed | recorded | dict(who.person.own_basis)

    found = differences(used(old), used(new))
    # A column that only one recipe reads is no change in the statistics.
    return found if old.game is new.game else [d for d in found if None not in (d.old, d.new)]


def _statistics_text(old: Who, new: Who, figures: list[Difference]) -> str:
    seasons = old.person.season, new.person.season
    is_another = None not in seasons and seasons[0] != seasons[1]
    named = [f"{seasons[0]} -> {seasons[1]}"] if is_another else []
    if not named and len(figures) <= MOST_FIGURES_NAMED:
        return ", ".join(_figure_text(each, figure_name(new.game, each.name)) for each in figures)
    if old.playing_time and new.playing_time and old.playing_time != new.playing_time:
        (before, _), (after, unit) = old.playing_time, new.playing_time
        named.append(f"{unit} {spelled(before)} -> {spelled(after)}")
    return ", ".join(named) or f"{len(figures)} figures differ"


def _figure_text(figure: Difference, name: str) -> str:
    is_nested = any(
        isinstance(value, dict) or (isinstance(value, list) and len(value) > MOST_FIGURES_NAMED)
        for value in (figure.old, figure.new)
    )
    return name if is_nested else str(figure._replace(name=name))


def _overrides(old: Who, new: Who) -> Iterator[Cause]:
    """One cause for each reason."""
    before, after = ({o["rating"]: o for o in who.card.get("overrides", ())} for who in (old, new))
    labels: dict[tuple[str, str], list[str]] = {}
    for rating in sorted(before.keys() | after.keys()):
        was, now = before.get(rating), after.get(rating)
        if was and now and was["value"] == now["value"]:
            continue
        who, record = (new, now) if now else (old, before[rating])
        what = "a house rating" if now else "a house rating taken off"
        labels.setdefault((what, record["reason"]), []).append(
            rating_label(who.game, rating, who.card)
        )
    for (what, reason), named in labels.items():
        yield Cause("override", f"{what} ({listed(named)}: {reason})")


def _put_to_the_test(compared: list[Compared]) -> None:
    trials = [trial for each in compared for trial in _trials(each)]
    worked = _reworked(trials)
    for each in compared:
        old, new, *crossed = (next(worked) for _ in _trials(each))
        if old is None or new is None:
            continue
        if crossed == [old, new] and not _reads_what_changed(each):
            each.causes = [cause for cause in each.causes if cause.kind != "statistics"]
        old, new = comparable(each.old.game, old, new), comparable(each.new.game, new, old)
        if any(
            (old.get(change.rating), new.get(change.rating)) != (change.old, change.new)
            for change in (*each.changes, *each.hidden)
        ):
            each.causes = [EDIT] if old == new else [*each.causes, EDIT]


def _reads_what_changed(each: Compared) -> bool:
    """A rank is kept on the card, so the figures behind it do not move it when they are swapped."""
    changed = {figure.name.casefold() for figure in _own_differences(each.old, each.new, False)}
    moved = (change.rating for change in each.changes if change.rating in each.new.ratings)
    return any(changed & (each.new.game.depends_on(r, each.new.card) or set()) for r in moved)


def _trials(each: Compared) -> list[Who]:
    """Both cards; and, to see whether the statistics matter, each with the other's."""
    old, new = each.old, each.new
    if any(cause.kind == "statistics" for cause in each.causes):
        return [old, new, _with_figures_of(old, new), _with_figures_of(new, old)]
    return [old, new]


def _with_figures_of(who: Who, other: Who) -> Who:
    ours, card = _figures(who), dict[str, Any](who.card)
    card = {key: card[key] for key in card.keys() - ours.keys()} | _figures(other)
    if who.game is not other.game:
        card["stats"] = ours.get("stats", {}) | card.get("stats", {})
    for part in differences(*(each.person.own_basis for each in (who, other))):
        swapped = other.card.get("basis", {}).get(part.name, {})
        card["basis"] = card.get("basis", {}) | {part.name: swapped}
    return replace(who, card=cast(Card, card))


def _reworked(cards: list[Who]) -> Iterator[dict[str, Value] | None]:
    """In order. Those of one edition are worked together."""
    editions = {id(who.cardset): who for who in cards}
    batches = {
        key: iter(one.game.rework([w.card for w in cards if w.cardset is one.cardset], one.cardset))
        for key, one in editions.items()
    }
    for who in cards:
        if (ratings := next(batches[id(who.cardset)])) is None:
            yield None
        else:
            ratings = reapply_overrides(who.card, ratings, who.game)
            yield who.game.ratings_of({**who.card, "ratings": ratings})
