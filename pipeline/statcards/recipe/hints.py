"""What to write instead, for someone who knows a spreadsheet's formulas."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from statcards.names import did_you_mean, listed
from statcards.recipe.formula import FormulaError, Node
from statcards.recipe.functions import FUNCTIONS

# For a function that we lack, or that was given values which only its namesake takes.
_HOW_TO_WRITE = {
    "sum total": "Add one player's figures with a + b. total(x) adds up x over all the rows.",
    "average avg mean": "Average one player's figures with (a + b) / 2. mean(x) is over all rows.",
    "median": (
        "median(x) is over all the rows. "
        "The middle one of three figures is clamp(a, min(b, c), max(b, c))."
    ),
    "count counta countif countifs": "total(x > 5) counts the rows that pass a test.",
    "sumif sumifs": "total(if(test, x, 0)) adds up the rows that pass a test.",
    "averageif averageifs": "mean(if(test, x, blank)) averages the rows that pass a test.",
    "min max large small highest lowest": (
        "min(a, b) and max(a, b) choose between one player's figures. "
        "lowest(x) and highest(x) look over all the rows."
    ),
    "rank rank.eq place": "Write rank(x), where 1 is the highest, or rank(-x) for the lowest.",
    "percentrank percentile": (
        "percentile(x) is a player's standing, from 0 to 100. "
        "The lowest figure in the top tenth is lowest(if(percentile(x) >= 90, x, blank))."
    ),
    "ceiling ceil": (
        "ceil(x) rounds up to a whole number. For tenths: ceil(x * 10) / 10. "
        "For fives: ceil(x / 5) * 5."
    ),
    "int floor": (
        "floor(x) rounds down to a whole number. For tenths: floor(x * 10) / 10. "
        "For fives: floor(x / 5) * 5."
    ),
    "roundup": (
        "ceil(x) rounds up. To go away from zero, as ROUNDUP does with negative numbers, "
        "write if(x < 0, floor(x), ceil(x)). For tenths, work on x * 10 and divide by 10."
    ),
    "rounddown trunc": (
        "floor(x) rounds down. To go toward zero, as a spreadsheet does with negative numbers, "
        "write if(x < 0, ceil(x), floor(x)). For tenths, work on x * 10 and divide by 10."
    ),
    "mround": "To the nearest five is round(x / 5) * 5.",
    "by": "`by` stands before a group, as in total(x, by season).",
    "true false": "Write true or false, with no brackets.",
    "log log10 ln": "ln(x) is the natural logarithm. For base 10, write ln(x) / ln(10).",
    "power": "Write a power as a ^ b.",
    "if ifs": "Write if(test, a, b). For more cases, put another if in the place of b.",
    "iferror ifna": "first_of(a / b, 0) gives 0 where a / b has no value.",
    "isblank": "Write missing(x).",
    "vlookup hlookup xlookup lookup band": (
        "Put the table under `tables`. band(table, x) finds the range that x is in, "
        "and lookup(table, x) an exact match."
    ),
    "concat concatenate textjoin": 'Join texts with a & b, or with join(", ", a, b).',
}
_ADVICE = {name: advice for names, advice in _HOW_TO_WRITE.items() for name in names.split()}
_TAKE_TEXT = ("if", "=", "<>", "&", "first_of", "join", "list", "contains")


def for_function(name: str) -> str:
    known = sorted(each for each in FUNCTIONS if each[0].isalpha())
    every = f"The functions are {', '.join(known)}."
    return _ADVICE.get(name) or did_you_mean(name, known, every)


def for_values(name: str) -> str:
    return _ADVICE.get(name, "Check its commas and brackets.")


def not_a_group(function: str, given: Node) -> FormulaError:
    """For a spreadsheet's AVERAGE(goals, assists) or RANK(x, 1)."""
    name = given.word if given.kind == "name" else "season"
    message = f"A further value in {function} says which rows belong together, such as `team`."
    grouped = f"To group the rows by a number, put `by` before it: `by {name}`."
    return FormulaError("bad-formula", message, f"{_ADVICE.get(function, '')} {grouped}".strip())


def for_name(
    typed: str, tree: Node, known: Sequence[str], headings: Mapping[str, str] | None
) -> str:
    """`headings` has each column's name by its headings, if the recipe reads a table."""
    name = typed.lower()
    if headings and name in headings:
        return f"In formulas, the column {typed} is called {headings[name]}."
    hints = [did_you_mean(name, known)] if name[1:] else []
    # The word before the dot is wrong or missing, as in aim for shooter.aim.
    if meant := [each for each in known if each.partition(".")[2] == name.rpartition(".")[2]]:
        hints = [f"Did you mean {listed(meant[:3], 'or')}?"]
    if re.fullmatch(r"[A-Z]\d+", typed):
        hints.append("A formula names a column, such as goals, and never a cell.")
    calls = (each for each in tree.walk() if each.word in _TAKE_TEXT)
    if any(each.word == name for call in calls for each in call.arguments):
        hints.append(f'If it is text, put it in quotes: "{typed}".')
    if headings is None:
        return " ".join(hints).strip() or "docs/recipes.md lists what formulas can read."
    return " ".join([*hints, "If it is a column of your table, list it under `columns`."]).strip()
