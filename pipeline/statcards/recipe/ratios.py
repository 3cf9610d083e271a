"""Making the totals on the two sides of a division count the same rows.

If one team's steals were not recorded, total(steals) / total(minutes) must leave out its minutes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import is_
from typing import NamedTuple

from statcards.recipe.formula import MOST_PARTS, FormulaError, Node, call_of
from statcards.recipe.functions import COMPARISONS, FUNCTIONS
from statcards.recipe.model import Formula, Kind

_TOTALS = ("total", "mean", "league_total")
# A step is written out again where it is used, so only a short one is looked into.
LARGEST_STEP = 60
_TRUE, _FALSE = Node("value", value=True), Node("value", value=False)
# Whose a name is, and its key.
Resolver = Callable[[str], tuple[Kind, str] | None]


class _Total(NamedTuple):
    """One that has not yet been divided by another."""

    rows: str  # the kind of card that it is taken over
    figure: Node
    divides: bool


class _Step(NamedTuple):
    tree: Node
    totals: Sequence[_Total]
    size: int  # with those of the steps that hold its totals
    unrecorded: Node | None


class Ratios:
    """Is shown each of a recipe's formulas after those that it uses. Raises FormulaError."""

    def __init__(self) -> None:
        self._steps: dict[tuple[str, str], _Step] = {}
        self._parts = 0

    def matched(self, formula: Formula, kind: Kind, resolve: Resolver) -> Node:
        """Its tree, in which each total of a ratio has the tests for the rows to leave out."""
        self._kind, self._resolve = kind, resolve
        tree, totals = self._visited(formula.tree)
        if formula.section == "steps":
            used = filter(None, map(self._step, tree.walk() if totals else ()))
            size = tree.size + sum(each.size for each in used if each.totals)
            unrecorded = self._unrecorded(tree)
            self._steps[kind.name, formula.key] = _Step(
                tree,
                totals if size <= LARGEST_STEP else (),
                size,
                unrecorded if unrecorded and unrecorded.size <= LARGEST_STEP else None,
            )
        return tree

    def _step(self, node: Node) -> _Step | None:
        found = self._resolve(node.word) if node.kind == "name" else None
        return self._steps.get((found[0].name, found[1])) if found else None

    def _rows_of(self, figure: Node) -> str:
        found = self._resolve(figure.word) if figure.kind == "name" else None
        return found[0].name if found else self._kind.name

    def _visited(self, node: Node) -> tuple[Node, Sequence[_Total]]:
        if not node.arguments:
            step = self._step(node)
            return node, step.totals if step else ()
        arguments, within = zip(*map(self._visited, node.arguments), strict=True)
        if (
            not any(within)
            and node.word not in _TOTALS
            and all(map(is_, arguments, node.arguments))
        ):
            return node, ()
        node = node._replace(arguments=arguments)
        if node.word in _TOTALS:
            return node, [_Total(self._rows_of(arguments[0]), arguments[0], False)]
        if _hides_totals(node):
            return node, ()
        if node.word == "/":
            within = (within[0], [each._replace(divides=not each.divides) for each in within[1]])
        totals = [each for own in within for each in own]
        if node.word in ("*", "/"):
            left, right = ({(each.rows, each.divides) for each in own} for own in within)
            for rows in sorted({rows for rows, divides in left if (rows, not divides) in right}):
                figures = [each.figure for each in totals if each.rows == rows]
                totals = [each for each in totals if each.rows != rows]
                node = self._marked(node, rows, self._gaps(figures, rows))
        return node, totals

    def _gaps(self, figures: Sequence[Node], rows: str) -> tuple[Node, ...]:
        """For each figure, the test that a row does not record it."""
        distinct = {tuple(each.parts()): each for each in figures}.values()
        if rows != self._kind.name:
            # Of another kind of card, only a name can be read.
            return tuple(_missing(each) for each in distinct if not self._unrecorded(each))
        return tuple(self._unrecorded(each) or _missing(each) for each in distinct)

    def _marked(self, node: Node, rows: str, gaps: tuple[Node, ...]) -> Node:
        self._parts += 1
        if self._parts > MOST_PARTS:
            message = f"The recipe's ratios of totals pass the limit of {MOST_PARTS:,} parts."
            raise FormulaError("too-large", message, "Put each ratio in one step, and use that.")
        if node.word in _TOTALS and node.arguments:
            is_open = node.gaps is None and self._rows_of(node.arguments[0]) == rows
            return node._replace(gaps=gaps) if is_open else node
        if (step := self._step(node)) and any(each.rows == rows for each in step.totals):
            return node._replace(recount=self._marked(node.recount or step.tree, rows, gaps))
        if _hides_totals(node):
            return node
        return node._replace(arguments=tuple(self._marked(x, rows, gaps) for x in node.arguments))

    def _unrecorded(self, node: Node) -> Node | None:
        """The test that it lacks a figure, if it can also be `blank` on purpose.

        total(if(forward, goals, blank)) / total(goals) is the forwards' share, and must not be 1.
        """
        if node.kind == "name":
            step = self._step(node)
            return _FALSE if node.word == "blank" else step.unrecorded if step else None
        is_choice = node.word == "if" and len(node.arguments) == 3
        if not is_choice and node.word not in ("+", "-", "*", "/"):
            return None
        values = node.arguments[-2:]
        found = [self._unrecorded(each) for each in values]
        if not any(found):
            return None
        tests = tuple(test or _missing(each) for test, each in zip(found, values, strict=True))
        if not is_choice:
            return call_of("or", tests, (0, 0))
        chosen = call_of("if", (node.arguments[0], *tests), (0, 0))
        return call_of("first_of", (chosen, _TRUE), (0, 0))


def _missing(node: Node) -> Node:
    return Node("call", "missing", arguments=(node,), size=node.size + 1)


def _hides_totals(node: Node) -> bool:
    """Its value is not made of the totals in it, as that of rank(x / total(x)) is not."""
    function = FUNCTIONS.get(node.word) if node.kind == "call" else None
    return function is None or function.across or node.word in (*COMPARISONS, "missing")
