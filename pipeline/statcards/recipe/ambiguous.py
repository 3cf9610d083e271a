"""Formulas that can be read in two ways. They are refused, with the way to write each meaning."""

from __future__ import annotations

import re
from functools import lru_cache

from statcards.recipe.formula import QUOTED, FormulaError, Node, parse
from statcards.recipe.functions import COMPARISONS, FUNCTIONS

_DIGITS_ROUND_COMMA = re.compile(r"(?<![\w.])(\d+),(?=(\d+))")
# Nobody multiplies by 1 or adds 0, so in `a * 1,5` the number is 1.5.
_IDLE_NUMBERS = {"*": (0, 1), "/": (0, 1), "^": (0, 1), "+": (0,), "-": (0,)}
_MOST_USUAL_PLACES = 3


@lru_cache(maxsize=2048)
def parse_plain(text: str) -> Node:
    """The tree of a formula that has one meaning. Raises FormulaError."""
    tree = parse(text)
    for call in tree.walk():
        for doubt in (_decimal_comma, _power_of_power, _reach_of_not, _number_as_test):
            if call.kind == "call" and (found := doubt(call, text)):
                raise FormulaError("bad-formula", *found)
    return tree


def _decimal_comma(call: Node, text: str) -> tuple[str, str] | None:
    """The 1,000 of min(x, 1,000) or the 0,5 of round(x*0,5), but not the 5,9 of if(x>5,9,0)."""
    before = {each.extent[1]: at for at, each in enumerate(call.arguments[:-1])}
    for found in _DIGITS_ROUND_COMMA.finditer(text, *call.span) if before else ():
        whole, rest = found.groups()
        if found.end(1) in before and _may_be_one_number(call, before[found.end(1)], rest, text):
            number = f"{whole}{rest}" if len(rest) == 3 and int(whole) else f"{whole}.{rest}"
            return (
                f"The comma in {whole},{rest} makes two values of it.",
                f"If it is one number, write {number}. If two, put a space after the comma.",
            )
    return None


def _may_be_one_number(call: Node, at: int, digits_after: str, text: str) -> bool:
    """The comma stands after the argument at this place."""
    left, right = call.arguments[at : at + 2]
    has_semicolons = ";" in re.sub(QUOTED, "", text)
    if has_semicolons or re.match(r"0\d", digits_after) or _ends_idly(left):
        return True
    if call.word == "round":
        is_places = right.kind == "value" and int(digits_after) <= _MOST_USUAL_PLACES
        return left.kind == "value" or not is_places or len(call.arguments) > 2
    function = FUNCTIONS.get(call.word)
    if function is None or (call.word in ("fit", "deal") and at < 2):
        return False
    # Read as one number, it must still leave the function enough values.
    return len(call.arguments) > len(function.takes)


def _ends_idly(node: Node) -> bool:
    while node.arguments and node.arguments[-1].extent[1] == node.extent[1]:
        last = node.arguments[-1]
        is_sign = node.arguments[0].span == (0, 0)
        if last.kind == "value" and last.value in _IDLE_NUMBERS.get(node.word, ()):
            return not (is_sign and last.value)
        node = last
    return False


def power_within(call: Node) -> Node | None:
    """The exponent 3^2 of 2^3^2, or -3^2 of 2^-3^2."""
    exponent = inner = call.arguments[1] if call.word == "^" else Node("value")
    while inner.word in ("+", "-") and not inner.brackets:
        inner = inner.arguments[1]
    return exponent if inner.word == "^" and not inner.brackets else None


def _power_of_power(call: Node, _: str) -> tuple[str, str] | None:
    if not power_within(call):
        return None
    return (
        "A spreadsheet works a^b^c from the left, and mathematics from the right.",
        "Write (a^b)^c for a spreadsheet's answer, or a^(b^c).",
    )


def _reach_of_not(call: Node, text: str) -> tuple[str, str] | None:
    """In not(a > 5) * 10, `not` would take in the 10. In not (a + b) > 5 it is meant to."""
    if call.word != "not" or len(call.arguments) != 1 or (test := call.arguments[0]).brackets:
        return None
    start = test.extent[0]
    is_prefix = text[start] == "(" and test.extent[1] == call.span[1]
    if not is_prefix or (test.word in COMPARISONS and text[start - 1].isspace()):
        return None
    return (
        "It is not clear how much of this `not` applies to.",
        "Add brackets: (not(a > 5)) * 10 for a spreadsheet's answer, or not((a + b) > 5).",
    )


def _number_as_test(call: Node, _: str) -> tuple[str, str] | None:
    numbers = (each for each in call.arguments if type(each.value) is float)
    if call.word not in ("and", "or") or not any(numbers):
        return None
    return (
        f"Each side of `{call.word}` must be a whole test, and one is only a number.",
        f"Write x = 1 {call.word} x = 2, not x = 1 {call.word} 2.",
    )
