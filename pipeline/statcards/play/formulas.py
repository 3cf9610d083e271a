"""The formulas of a play, `go` and `lines`, on the compiler that works all the others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import polars as pl

from statcards.recipe.ambiguous import parse_plain
from statcards.recipe.compiler import Compiler, Scope, type_given
from statcards.recipe.formula import FormulaError, Node
from statcards.recipe.functions import Type
from statcards.recipe.model import (
    Compiled,
    Formula,
    Input,
    Kind,
    Recipe,
    fault_column,
    value_column,
)
from statcards.recipe.own_functions import OwnFunctions
from statcards.recipe.run import work
from statcards.recipe.sections import Entry, KindSections

_KEY = "#formula"


class Formulas:
    """Makes a recipe of one formula, whose columns are the names that it uses."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._parameters = {name.lower(): value for name, value in recipe.parameters.items()}
        self._tables = {name.lower(): table for name, table in recipe.sections.tables.items()}
        self._own_functions = OwnFunctions()
        for name, entry in recipe.sections.functions.items():
            self._own_functions.define(name, entry.takes, parse_plain(entry.formula))

    def tree_of(self, text: str) -> Node:
        return self._own_functions.expanded(parse_plain(text))

    def compiled(self, text: str, tree: Node, names: Mapping[str, Type], gives: Type) -> Recipe:
        """`names` are all that it may use, in lower case. Raises FormulaError."""
        used = names.keys() & {node.word for node in tree.walk() if node.kind == "name"}
        inputs = {name: Input(names[name], (_column(name),)) for name in sorted(used)}
        kind = Kind(_KEY, None, KindSections(), inputs, types=dict(names), needs={_KEY: set()})
        kind.names = {name: name for name in names}
        scope = Scope({_KEY: kind}, self._parameters, self._tables, None, lambda _: None)
        formula = Formula(_KEY, "", "steps", tree, (), Entry(text))
        code = Compiler(formula, tree, kind, scope).compiled()
        if any(each.kept for each in code.assignments):
            remedy = "Work it out in a step of the card, and name that step here."
            raise FormulaError("bad-formula", "A play cannot look over all the rows.", remedy)
        given = type_given(formula, kind, scope)
        if given != gives and (gives, given) != ("number", "test"):
            remedy = 'Name rolls and results in quotes, as in if(roll <= 3, "hit", "miss").'
            remedy = remedy if gives == "text" else "Write a sum such as 3 * three + 2 * two."
            raise FormulaError("wrong-type", f"This formula must give {gives}.", remedy)
        compiled = Compiled(kind, formula, lambda: code)
        return Recipe(self._recipe.file, {_KEY: kind}, {}, [compiled], scope.failures)

    def texts_given(self, node: Node) -> Iterator[str]:
        """All that a `go` can name. Raises FormulaError if that depends on the cards."""
        if isinstance(node.value, str):
            yield node.value
        elif node.kind == "name" and isinstance(self._parameters.get(node.word), str):
            yield self._parameters[node.word]
        elif node.kind == "call" and node.word in ("if", "first_of"):
            for each in node.arguments[1:] if node.word == "if" else node.arguments:
                yield from self.texts_given(each)
        elif node.kind == "call" and node.word in ("band", "lookup"):
            values = self._tables[node.arguments[0].word].values()
            yield from (str(each) for each in values if each is not None)
        else:
            raise FormulaError(
                "bad-formula",
                "`go` must spell out each roll or result that it can name.",
                'Write them in quotes, as in if(roll <= 3, "hit", "miss"), or in a table.',
            )


def values_of(formula: Recipe, names: pl.DataFrame) -> tuple[pl.Series, str]:
    """Its value in each row; and what went wrong, if a row has none."""
    (frame,) = work(formula, {_KEY: names.rename(_column)}).values()
    faults = frame[fault_column(_KEY)].drop_nulls()
    return frame[value_column(_KEY)], formula.failures[faults[0]][1] if len(faults) else ""


def _column(name: str) -> str:
    return f"given {name}"
