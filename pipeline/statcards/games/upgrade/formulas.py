"""Formulas and dice that now mean another thing or are refused, rewritten to mean what they did."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from statcards.games.upgrade.steps import Stored
from statcards.recipe.additions import holders
from statcards.recipe.ambiguous import power_within
from statcards.recipe.charts.best_totals import is_quick
from statcards.recipe.dice import Dice
from statcards.recipe.formula import QUOTED, FormulaError, Node, parse

_GROUPED = ("total", "mean", "median", "highest", "lowest", "rank", "place", "percentile")
_NEVER_NUMBERS = {"=", "<>", "<", "<=", ">", ">=", "and", "or", "not", "missing", "&", "upper"}
_BASEBALL_TEXTS = {"id", "name", "team", "league", "bats", "throws", "position"}
# `mod` now passes over the computer's error. Scaled up, the error counts again.
_SCALE = " * 2^40"
# Time*Travel's, which works on whole numbers.
_RELEASED_MOD = "mod(error_rolls.@ - 1, 6)"
_NOW_READ_AS_DIGITS = re.compile(r"1?d(44|([468])\2{2,4})")


def keep_meaning_of_formulas(recipe: Stored) -> None:
    texts = _names_of_texts_and_tests(recipe)
    for holder, key in _formulas(recipe):
        with suppress(FormulaError):  # it was spoiled by hand, and loading will name it
            holder[key] = _rewritten(holder[key], texts)


def keep_meaning_of_dice(recipe: Stored) -> None:
    for holder in holders(recipe).values():
        for chart in holder.get("charts", {}).values():
            if found := _NOW_READ_AS_DIGITS.fullmatch(chart["dice"].strip().lower()):
                chart["dice"] = f"{found[1]} faces"
            dice = Dice.named(chart["dice"])
            if dice and dice.is_summed and not is_quick(dice, len(chart["results"])):
                chart["best_totals"] = True


def _formulas(recipe: Stored) -> Iterator[tuple[Stored, str]]:
    """Each formula's holder, and its key there."""
    for holder in (recipe, *recipe.get("kinds", {}).values()):
        sections = [holder.get(name, {}) for name in ("functions", "steps", "ratings", "notes")]
        sections += [chart["results"] for chart in holder.get("charts", {}).values()]
        entries = [(section, name) for section in sections for name in section]
        for section, name in [*entries, (holder, "keep")]:
            if isinstance(entry := section.get(name), str):
                yield section, name
            elif isinstance(entry, dict):
                keys = (key for key in ("formula", "when") if isinstance(entry.get(key), str))
                yield from ((entry, key) for key in keys)


def _names_of_texts_and_tests(recipe: Stored) -> set[str]:
    """Those that are plainly no numbers, and so can group rows without `by`."""
    columns = recipe.get("columns", {})
    texts = {name.lower() for name, each in columns.items() if (each or {}).get("type") == "text"}
    for name, step in recipe.get("steps", {}).items():
        with suppress(FormulaError):
            tree = parse(str(step["formula"] if isinstance(step, dict) else step))
            if tree.kind == "call" and tree.word in _NEVER_NUMBERS:
                texts.add(name.lower())
    return texts if columns else texts | _BASEBALL_TEXTS


def _rewritten(text: str, texts: set[str]) -> str:
    text = re.sub(rf"({QUOTED})|(?<=[\d@]),(?=[\d@])", lambda found: found[1] or ", ", text)
    calls = [each for each in parse(text.replace("@", "_")).walk() if each.kind == "call"]
    # Where two meet, an outer call's opening goes before an inner one's, and its closing after.
    inserts = [
        (at, is_opening, depth if is_opening else -depth, words)
        for depth, call in enumerate(calls)
        for node, before, after in _wrappings(call, text, texts)
        for at, is_opening, words in (
            (node.extent[0], True, before),
            (node.extent[1], False, after),
        )
    ]
    for at, _, _, words in sorted(inserts, reverse=True):
        text = text[:at] + words + text[at:]
    return text


def _wrappings(call: Node, text: str, texts: set[str]) -> Iterator[tuple[Node, str, str]]:
    """Parts of one call, each with the text to put before it and after it."""
    arguments = call.arguments
    if call.word in _GROUPED:
        for group in arguments[1:]:
            if group.word not in (texts if group.kind == "name" else _NEVER_NUMBERS):
                yield (group, "by ", "") if group.kind == "name" else (group, "by (", ")")
    elif exponent := power_within(call):
        yield exponent, "(", ")"
    elif call.word == "not" and text[arguments[0].extent[0]] == "(" and not arguments[0].brackets:
        yield arguments[0], "(", ")"
    elif call.word in ("and", "or"):
        yield from ((each, "(", " <> 0)") for each in arguments if type(each.value) is float)
    elif call.word in ("=", "<>"):
        yield from ((each, "", ' & ""') for each in arguments if each.value == "")
    elif call.word == "mod" and text[slice(*call.span)] != _RELEASED_MOD:
        yield from ((each, "(", f"){_SCALE}") for each in arguments)
        yield call, "(", " / 2^40)"
