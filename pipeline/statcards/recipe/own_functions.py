"""A recipe's own functions. A call is replaced by the formula, with its values put in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from operator import is_

from statcards.names import counted
from statcards.recipe.formula import MOST_PARTS, FormulaError, Node, call_of


class OwnFunctions:
    """Each can call only those defined before it, so none calls itself. Raises FormulaError."""

    def __init__(self) -> None:
        self._defined: dict[str, tuple[list[str], Node]] = {}
        self._parts = 0

    def define(self, name: str, takes: Sequence[str], body: Node) -> None:
        """It may have a built-in function's name, so that a new one of ours breaks no recipe."""
        if not re.fullmatch(r"[\w.]+", name):
            raise FormulaError("bad-name", "This cannot be a name.", "Use letters, digits and _.")
        if name.lower() in self._defined:
            raise FormulaError(
                "duplicate-name", "A function already has this name.", "Give it another name."
            )
        self._defined[name.lower()] = [each.lower() for each in takes], self.expanded(body)

    def expanded(self, node: Node) -> Node:
        if node.kind != "call":
            return node
        arguments = tuple(map(self.expanded, node.arguments))
        if node.word not in self._defined:
            is_same = all(map(is_, arguments, node.arguments))
            return node if is_same else call_of(node.word, arguments, node.span)
        takes, body = self._defined[node.word]
        if len(arguments) != len(takes):
            message = f"{node.word} takes {counted(len(takes), 'value')}, not {len(arguments)}."
            raise FormulaError("bad-formula", message, f"Give it {', '.join(takes)}.")
        self._limit(body.size)
        filled = _filled(body, dict(zip(takes, arguments, strict=True)))
        self._limit(filled.size)
        return filled._replace(written_as=(*filled.written_as, node.word))

    def _limit(self, parts: int) -> None:
        self._parts += parts
        if self._parts > 4 * MOST_PARTS:
            message = f"With its functions written out, the recipe has over {MOST_PARTS:,} parts."
            raise FormulaError("too-large", message, "Put what is used often in steps.")


def _filled(body: Node, values: Mapping[str, Node]) -> Node:
    """If `at` is given as `fielding.ss`, then `at.e` is `fielding.ss.e`."""
    if body.kind == "call":
        arguments = tuple(_filled(each, values) for each in body.arguments)
        return call_of(body.word, arguments, (0, 0))._replace(written_as=body.written_as)
    stem, dot, rest = body.word.partition(".")
    if body.kind == "name" and stem in values and not dot:
        return values[stem]
    is_within = body.kind == "name" and stem in values and values[stem].kind == "name"
    return body._replace(
        word=f"{values[stem].word}.{rest}" if is_within else body.word, span=(0, 0)
    )
