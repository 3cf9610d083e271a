"""A formula's text to a tree. Nothing in it is ever run as Python."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple

LONGEST_FORMULA = 2000
DEEPEST_FORMULA = 60
LARGEST_NUMBER = 1e15
MOST_PARTS = 20_000  # the numbers, names, signs and functions of all formulas together

Scalar = float | str | bool | None

_TOKEN = re.compile(
    r"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?%?(?![\w.]))
    | (?P<text>"(?:[^"]|"")*"|'(?:[^']|'')*')
    | (?P<by>by(?=\s+[\w(])(?!\s+(?:and|or)\b))
    | (?P<word>(?:and|or|not)\b)
    | (?P<name>\w+(?:\.\w+)*)
    | (?P<sign><=|>=|<>|!=|==|\S)""",
    re.IGNORECASE | re.VERBOSE,
)
# From the operators that bind most loosely to the one that binds most tightly.
_OR, _AND, _NOT, _COMPARISON, _JOIN, _SUM, _PRODUCT, _SIGN, _POWER = range(9)
_BINDING = {"or": _OR, "and": _AND, "&": _JOIN, "+": _SUM, "-": _SUM, "^": _POWER}
_BINDING |= dict.fromkeys(("*", "/"), _PRODUCT)
_BINDING |= dict.fromkeys(("<=", ">=", "<>", "!=", "==", "=", "<", ">"), _COMPARISON)
# What a word processor, or a page of formulas, has in place of the keyboard's signs.
_TYPESET = str.maketrans("×÷−–“”‘’", "*/--\"\"''")
QUOTED = r""""[^"]*"|'[^']*'"""
_SAME_AS = {"==": "=", "!=": "<>"}
_PLACEHOLDER = re.compile(r"\{\s*([^{}:]+?)\s*(?::([^{}]*))?\}")


class FormulaError(Exception):
    """A slip in a formula: a problem's code, message and remedy."""


class Node(NamedTuple):
    """`word` is a name or a function in lower case, or an operator. `span` is in the text."""

    kind: Literal["value", "name", "call"]
    word: str = ""
    value: Scalar = None
    arguments: tuple[Node, ...] = ()
    span: tuple[int, int] = (0, 0)
    depth: int = 1
    size: int = 1  # itself, and all the nodes below it
    written_as: tuple[str, ...] = ()  # the recipe's own functions that it is the body of
    brackets: tuple[int, int] | None = None  # the span of those that stand round it
    # In a ratio, a total has the tests for the rows to leave out, and a step's name has the
    # step's formula with its totals so marked.
    gaps: tuple[Node, ...] | None = None
    recount: Node | None = None

    @property
    def extent(self) -> tuple[int, int]:
        return self.brackets or self.span

    def walk(self) -> list[Node]:
        found = [self]
        for each in self.arguments:
            found += each.walk() if each.arguments else (each,)
        return found

    def parts(self) -> list[tuple[str, Scalar]]:
        """Its words and values without their places, for telling whether two are the same."""
        return [(each.word, each.value) for each in self.walk()]


@lru_cache(maxsize=2048)
def parse(text: str) -> Node:
    """Raises FormulaError."""
    if len(text) > LONGEST_FORMULA:
        message = f"The formula is longer than the limit of {LONGEST_FORMULA:,} characters."
        raise FormulaError("too-large", message, "Split it into steps.")
    # Signs within quotes are text, and stay as they are.
    parts = re.split(f"({QUOTED})", text)
    parts[::2] = [each.translate(_TYPESET) for each in parts[::2]]
    return _Parser("".join(parts)).formula()


def parse_sentence(text: str) -> Node:
    """Text with `{name}` or `{name:format}` in it, as the formula that writes it."""
    parts = _PLACEHOLDER.split(text[:LONGEST_FORMULA])
    nodes = [Node("value", value=""), Node("value", value=parts[0])]
    for name, pattern, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        node = Node("name", name.lower())
        if pattern:
            node = Node("call", "text", arguments=(node, Node("value", value=pattern)))
        nodes += node, Node("value", value=after)
    return call_of("join", tuple(nodes), (0, 0))


def call_of(word: str, arguments: tuple[Node, ...], span: tuple[int, int]) -> Node:
    depth, size = 1, 1
    for each in arguments:
        depth, size = max(depth, each.depth + 1), size + each.size
    _limit_depth(depth)
    return Node("call", _SAME_AS.get(word, word), None, arguments, span, depth, size)


def _limit_depth(depth: int) -> None:
    if depth > DEEPEST_FORMULA:
        message = f"The formula is nested deeper than the limit of {DEEPEST_FORMULA} levels."
        raise FormulaError("too-large", message, "Split it into steps.")


class _Token(NamedTuple):
    kind: str | None  # a group of `_TOKEN`; None at the end of the text
    word: str  # in lower case
    span: tuple[int, int]


class _Parser:
    """By precedence climbing. A parser generator's tables would cost every command 0.1 s."""

    def __init__(self, text: str) -> None:
        self._text, self._depth = text, 0
        tokens = [_Token(m.lastgroup, m[0].lower(), m.span()) for m in _TOKEN.finditer(text)]
        self._waiting = [_Token(None, "", (len(text), len(text))), *reversed(tokens)]

    def formula(self) -> Node:
        self._skip("=")
        tree = self._expression(_OR)
        self._expect("")
        return tree

    def _skip(self, *words: str) -> _Token | None:
        return self._waiting.pop() if self._waiting[-1].word in words else None

    def _expect(self, word: str) -> _Token:
        if not (token := self._skip(word)):
            raise _syntax_error(self._text, self._waiting[-1])
        return token

    def _expression(self, loosest: int) -> Node:
        """All that comes next, up to an operator that binds more loosely than this."""
        self._depth += 1
        _limit_depth(self._depth)
        left, last = self._operand(loosest), None
        while (binding := _BINDING.get(self._waiting[-1].word, -1)) >= loosest:
            sign = self._waiting.pop()
            if binding == last == _COMPARISON:
                raise _syntax_error(self._text, sign)
            right, last = self._expression(_SIGN if binding == _POWER else binding + 1), binding
            left = call_of(sign.word, (left, right), (left.extent[0], right.extent[1]))
        self._depth -= 1
        return left

    def _operand(self, loosest: int) -> Node:
        token = kind, word, (start, end) = self._waiting.pop()
        if kind == "number":
            return Node("value", value=_number(word), span=token.span)
        if kind == "text":
            text = self._text[start + 1 : end - 1].replace(word[0] * 2, word[0])
            return Node("value", value=text, span=token.span)
        if word in ("+", "-") or (word == "not" and loosest <= _NOT):
            node = self._expression(_NOT if word == "not" else _SIGN)
            operands = (node,) if word == "not" else (Node("value", value=0.0), node)
            return call_of(word, operands, (start, node.extent[1]))
        if word == "(":
            node = self._expression(_OR)
            _limit_depth(node.depth + 1)
            return node._replace(depth=node.depth + 1, brackets=(start, self._expect(")").span[1]))
        if kind in ("name", "word", "by") and self._skip("("):
            return call_of(word, self._arguments(), (start, self._expect(")").span[1]))
        if kind in ("name", "by") or word == "not":
            return Node("name", word, span=token.span)
        raise _syntax_error(self._text, token)

    def _arguments(self) -> tuple[Node, ...]:
        found = [] if self._waiting[-1].word == ")" else [self._expression(_OR)]
        while self._skip(",", ";"):
            by = self._waiting.pop() if self._waiting[-1].kind == "by" else None
            node = self._expression(_OR)
            found.append(call_of("by", (node,), (by.span[0], node.extent[1])) if by else node)
        return tuple(found)


def _number(typed: str) -> float:
    value = float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    if value > LARGEST_NUMBER:
        message = f"The number {typed[:20]} is above the limit of 10^15."
        raise FormulaError("too-large", message, "Check it.")
    return value


def _syntax_error(text: str, token: _Token) -> FormulaError:
    bare = re.sub(QUOTED, "", text)
    before, found = text[: token.span[0]].rstrip(), text[slice(*token.span)]
    if not text.strip(" ="):
        message, remedy = "The formula is empty.", "Write one, such as h / ab."
    elif '"' in bare or "'" in bare:
        message, remedy = "A quotation mark opens some text, and none closes it.", "Close it."
    elif unclosed := bare.count("(") - bare.count(")"):
        lacking = ")" if unclosed > 0 else "("
        message, remedy = "The brackets do not pair up.", f'Add the "{lacking}" that is missing.'
    elif not found:
        message, remedy = f'The formula stops short after "{text.strip()[-20:]}".', "Finish it."
    else:
        where = f'after "{before[-20:]}"' if before else "at the start"
        message, remedy = f'"{found[:20]}" does not belong {where}.', _advice(found, before)
    return FormulaError("bad-formula", message, remedy)


def _advice(found: str, before: str) -> str:
    if found in (",", ";"):
        return "A comma goes only between a function's values. Write numbers as 1000 and 0.5."
    if found == "*" and before.endswith("*"):
        return "Write a power with ^."
    if found[:1] in ("<", ">", "=") and re.search("[<>=]", before[1:]):
        return "Write <= or >=, and join two tests with and: x > 1 and x < 5."
    if found == "%":
        return "For a remainder write mod(a, b). A name has only letters, digits and _."
    if found in ("[", "]", "{", "}"):
        return "Use round brackets only, and put none round a name."
    if re.match(r"[\w(]", found) and re.search(r"[\w)]$", before):
        return "Put a sign such as * between them. A name has no spaces, and text needs quotes."
    return "A formula has numbers, names, functions and the signs + - * / ^ & = <> < > <= >=."
