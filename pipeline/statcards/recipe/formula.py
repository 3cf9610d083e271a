"""A formula's text to a tree. Nothing in it is ever run as Python."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

LONGEST_FORMULA = 2000
DEEPEST_FORMULA = 60
LARGEST_NUMBER = 1e15
MOST_PARTS = 20_000  # the numbers, names, signs and functions of all formulas together

Scalar = float | str | bool | None

_GRAMMAR = r"""
?start: "="? either
?either: both | either OR both -> operator
?both: negation | both AND negation -> operator
?negation: comparison | NOT negation -> prefix
?comparison: joined | joined COMPARE joined -> operator
?joined: sum | joined JOIN sum -> operator
?sum: product | sum SIGN product -> operator
?product: signed | product TIMES signed -> operator
?signed: power | SIGN signed -> prefix
?power: atom | atom POWER signed -> operator
?atom: NUMBER -> number
     | TEXT -> text
     | NAME -> name
     | (NAME | AND | OR) OPEN (either (_COMMA argument)*)? CLOSE -> call
     | OPEN either CLOSE -> brackets
?argument: either | BY either -> prefix

OR.2: /or\b/i
AND.2: /and\b/i
NOT.2: /not\b/i
BY.2: /by(?=\s+[\w(])(?!\s+(and|or)\b)/i
COMPARE: "<=" | ">=" | "<>" | "!=" | "==" | "=" | "<" | ">"
JOIN: "&"
SIGN: "+" | "-"
TIMES: "*" | "/"
POWER: "^"
OPEN: "("
CLOSE: ")"
_COMMA: "," | ";"
NUMBER.2: /([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?%?(?![\w.])/i
TEXT: /"([^"]|"")*"|'([^']|'')*'/
NAME: /\w+(\.\w+)*/
%ignore /\s+/
"""
# What a word processor, or a page of formulas, has in place of the keyboard's signs.
_TYPESET = str.maketrans("×÷−–“”‘’", "*/--\"\"''")
QUOTED = r""""[^"]*"|'[^']*'"""
_SAME_AS = {"==": "=", "!=": "<>"}
_PLACEHOLDER = re.compile(r"\{\s*([^{}:]+?)\s*(?::([^{}]*))?\}")


class FormulaError(Exception):
    """A slip in a formula: a problem's code, message and remedy."""


@dataclass(frozen=True)
class Node:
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
        return [self, *(node for each in self.arguments for node in each.walk())]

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
    plain = re.sub(f"({QUOTED})|.", lambda m: m[1] or m[0].translate(_TYPESET), text)
    try:
        tree: object = _parser().parse(plain)
    except UnexpectedInput as error:
        raise _syntax_error(plain, error) from None
    assert isinstance(tree, Node)
    return tree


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


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Tree())


def _span(first: Token | Node, last: Token | Node) -> tuple[int, int]:
    start = first.extent[0] if isinstance(first, Node) else first.start_pos
    end = last.extent[1] if isinstance(last, Node) else last.end_pos
    return start or 0, end or 0


def call_of(word: str, arguments: tuple[Node, ...], span: tuple[int, int]) -> Node:
    depth = 1 + max((each.depth for each in arguments), default=0)
    if depth > DEEPEST_FORMULA:
        message = f"The formula is nested deeper than the limit of {DEEPEST_FORMULA} levels."
        raise FormulaError("too-large", message, "Split it into steps.")
    word = word.lower()
    size = 1 + sum(each.size for each in arguments)
    return Node("call", _SAME_AS.get(word, word), None, arguments, span, depth, size)


@v_args(inline=True)
class _Tree(Transformer[Token, Node]):
    def number(self, token: Token) -> Node:
        value = float(token[:-1]) / 100 if token.endswith("%") else float(token)
        if value > LARGEST_NUMBER:
            message = f"The number {token[:20]} is above the limit of 10^15."
            raise FormulaError("too-large", message, "Check it.")
        return Node("value", value=value, span=_span(token, token))

    def text(self, token: Token) -> Node:
        value = token[1:-1].replace(token[0] * 2, token[0])
        return Node("value", value=value, span=_span(token, token))

    def name(self, token: Token) -> Node:
        return Node("name", token.lower(), span=_span(token, token))

    def operator(self, left: Node, sign: Token, right: Node) -> Node:
        return call_of(sign, (left, right), _span(left, right))

    def prefix(self, sign: Token, node: Node) -> Node:
        operands = (Node("value", value=0.0), node) if sign.type == "SIGN" else (node,)
        return call_of(sign, operands, _span(sign, node))

    def call(self, function: Token, _: Token, *rest: Node | Token) -> Node:
        arguments = tuple(each for each in rest if isinstance(each, Node))
        return call_of(function, arguments, _span(function, rest[-1]))

    def brackets(self, opening: Token, node: Node, closing: Token) -> Node:
        depth = call_of("", (node,), node.span).depth
        return replace(node, depth=depth, brackets=_span(opening, closing))


def _syntax_error(text: str, error: UnexpectedInput) -> FormulaError:
    at = error.pos_in_stream or 0
    bare = re.sub(QUOTED, "", text)
    token = getattr(error, "token", None)
    found = str(token) if token else text[at : at + 1]
    before = text[:at].rstrip()
    if not text.strip(" ="):
        message, remedy = "The formula is empty.", "Write one, such as h / ab."
    elif '"' in bare or "'" in bare:
        message, remedy = "A quotation mark opens some text, and none closes it.", "Close it."
    elif unclosed := bare.count("(") - bare.count(")"):
        lacking = ")" if unclosed > 0 else "("
        message, remedy = "The brackets do not pair up.", f'Add the "{lacking}" that is missing.'
    elif token is not None and token.type == "$END":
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
