"""House ratings: values that a league sets by hand, in place of the formulas'."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from statcards.cardset.game import Game, Value, flatten, spelled
from statcards.cardset.model import Card, CardSet, Override
from statcards.cardset.overrides_file import Entry, Wish, read_entries
from statcards.cardset.overrides_names import CardFinder, rating_meant, value_meant
from statcards.cardset.validate import card_breaches
from statcards.names import listed
from statcards.problems import InputError, Problem, Report
from statcards.read.yamlfile import Document

MOST_REMARKS = 10
MOST_SETTLINGS = 10


def apply_overrides(cardset: CardSet, game: Game, document: Document, report: Report) -> None:
    """Set the file's ratings on the cards, in place. Every fault goes to the report."""
    entries, problems = read_entries(document, game.group_noun)
    finder = CardFinder(cardset, game)
    wishes: dict[str, dict[str, Wish]] = {}
    for entry in entries:
        with _placed(problems, line=entry.line, card=entry.card):
            card = finder.card_meant(entry)
            _gather(entry, card, game, wishes.setdefault(card["id"], {}), problems)
    done = []
    for card in cardset.cards:
        if wishes.get(card["id"]):
            with _placed(problems, card=card["name"]):
                done += _override(card, wishes[card["id"]], game)
    for problem in sorted(problems, key=lambda problem: problem.line or 0):
        report.error(replace(problem, file=document.file))
    if not entries and not problems:
        report.warn(Problem("no-overrides", "The file holds no house ratings.", file=document.file))
    if len(done) <= MOST_REMARKS:
        for remark in done:
            report.remark(remark)
    cardset.sources.append({"file": document.file, "sha256": document.sha256})


def reapply_overrides(card: Card, ratings: dict[str, Any], game: Game) -> dict[str, Any]:
    """`ratings`, as the formulas give them, with the card's recorded overrides applied.

    One that these ratings cannot take is left out, so that it shows as a difference.
    """
    values = {each["rating"]: each["value"] for each in card.get("overrides", ())}
    return _with_values(card, ratings, values, game) if values else ratings


def _with_values(
    card: Card, ratings: dict[str, Any], values: Mapping[str, Value], game: Game
) -> dict[str, Any]:
    trial: Card = {**card, "ratings": deepcopy(ratings)}
    allowed = game.overridable(trial)
    values = {rating: value for rating, value in values.items() if rating in allowed}
    _set_where_possible(trial, values, game)
    _set_where_possible(trial, _upset(trial, values, game), game)
    return trial["ratings"]


@contextmanager
def _placed(problems: list[Problem], **place: Any) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems += (replace(problem, **place) for problem in error.problems)


def _gather(
    entry: Entry, card: Card, game: Game, wishes: dict[str, Wish], problems: list[Problem]
) -> None:
    has_whole_lists = any(isinstance(value, list) for value in game.ratings_of(card).values())
    one_by_one = (
        replace(wish, rating=key, value=value)
        for wish in entry.wishes
        for key, value in flatten({wish.rating: wish.value}, lists=not has_whole_lists).items()
    )
    for wish in one_by_one:
        with _placed(problems, line=wish.line, card=entry.card, field=wish.rating):
            rating = rating_meant(wish.rating, card, game)
            if rating in wishes:
                message = f"Line {wishes[rating].line} sets this rating too."
                raise InputError(Problem("duplicate-override", message, "Remove one of them."))
            if wish.has_plus and not _takes_a_sign(card, rating, game):
                message = "A house rating is the new value itself, not an amount to add."
                raise InputError(Problem("bad-value", message, "Write it without a plus sign."))
            wishes[rating] = replace(wish, value=value_meant(wish.value, rating, card, game))


def _takes_a_sign(card: Card, rating: str, game: Game) -> bool:
    try:
        _set(card.copy(), {rating: -1}, game)
    except InputError:
        return False
    return True


def _override(card: Card, wishes: Mapping[str, Wish], game: Game) -> list[str]:
    """Returns a line for the build's summary on each rating."""
    # In the card's own order, so that the order of the file makes no difference.
    wishes = {key: wishes[key] for key in game.overridable(card) if key in wishes}
    before, given = game.ratings_of(card), deepcopy(card["ratings"])
    values = _set_all(card, wishes, game)
    # A chart's rolls depend on the steps that led to them, and only the values are recorded.
    for _ in range(MOST_SETTLINGS):
        if (again := _with_values(card, given, values, game)) == card["ratings"]:
            break
        card["ratings"] = again
        values = {rating: game.ratings_of(card).get(rating) for rating in values}
    lines = []
    for rating, value in values.items():
        was, reason = before.get(rating), wishes[rating].reason
        record = Override(rating=rating, was=was, value=value, reason=reason)
        card.setdefault("overrides", []).append(record)
        what = f"{game.describe(rating, card).label} {spelled(value)} (formula: {spelled(was)})"
        card.setdefault("notes", []).append(f"House rating: {what}. {reason}")
        lines.append(f"House rating for {card['name']}: {what}.")
    after = game.ratings_of(card)
    if emptied := [key for key in before if before[key] and not (after.get(key) or key in values)]:
        lost = f"nothing for {listed(game.describe(key, card).label for key in emptied)}"
        card["notes"].append(f"House ratings leave {lost}.")
        lines.append(f"The house ratings of {card['name']} leave {lost}.")
    return lines


def _set_all(card: Card, wishes: Mapping[str, Wish], game: Game) -> dict[str, Value]:
    """Returns the values as the game spells them."""
    values: dict[str, Value] = {}
    problems: list[Problem] = []
    # One rating may fit only once another has made room for it.
    _set_where_possible(card, {rating: wish.value for rating, wish in wishes.items()}, game)
    for rating, wish in wishes.items():
        with _placed(problems, line=wish.line, field=wish.rating, value=spelled(wish.value)):
            _set(card, {rating: wish.value}, game)
            values[rating] = game.ratings_of(card).get(rating)
    _set_where_possible(card, _upset(card, values, game), game)
    for wish in (wishes[rating] for rating in _upset(card, values, game)):
        message = (
            "This rating follows from the card's other house ratings, which give it another value."
        )
        remedy = "Remove this house rating, or one of the others."
        problems.append(
            Problem("override-conflict", message, remedy, line=wish.line, field=wish.rating)
        )
    if problems:
        raise InputError(problems)
    return values


def _upset(card: Card, values: Mapping[str, Value], game: Game) -> dict[str, Value]:
    """The ratings that lost their values when a later one was set, as lines of one total can."""
    ratings = game.ratings_of(card)
    return {rating: value for rating, value in values.items() if ratings.get(rating) != value}


def _set_where_possible(card: Card, values: Mapping[str, Value], game: Game) -> None:
    """Together if they can be: two results of a chart can swap their rolls only both at once."""
    try:
        _set(card, values, game)
    except InputError:
        for rating, value in values.items():
            with suppress(InputError):
                _set(card, {rating: value}, game)


def _set(card: Card, values: Mapping[str, Value], game: Game) -> None:
    """The card is changed only if it stays valid."""
    if not values:
        return
    trial = deepcopy(card)
    try:
        for rating, value in values.items():
            game.override(trial, rating, value)
    except ValueError as error:
        raise InputError(Problem("bad-value", "This is not allowed here.", str(error))) from None
    if breaches := card_breaches(trial, game):
        raise InputError(breach.problem(None) for breach in breaches)
    card.update(trial)
