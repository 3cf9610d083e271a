"""The formulas of a play and of a contest, on the compiler that works all the others."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import polars as pl

from statcards.recipe.ambiguous import parse_plain
from statcards.recipe.compiler import Compiler, type_given
from statcards.recipe.formula import FormulaError, Node
from statcards.recipe.functions import Type
from statcards.recipe.model import Code, Formula, Input, Kind, Scope, fault_column, value_column
from statcards.recipe.run import Working
from statcards.recipe.sections import Entry, KindSections

_KEY = "#formula"
_EXAMPLE = 'in quotes, as in if(roll <= 3, "hit", "miss")'


class Figure(NamedTuple):
    """A rating, a step or a column that is read from one side's card."""

    side: int
    key: str
    may_be_blank: bool = False


@dataclass(frozen=True, eq=False)
class Term:
    """A formula that stands on no card."""

    figures: Mapping[str, Figure]  # by their names in it
    inputs: Mapping[str, Input]  # all the names that it uses
    texts: list[str]  # all that it can give, if it gives text
    code: Code
    scope: Scope

    def values(self, names: pl.DataFrame) -> tuple[pl.Series, str]:
        """Its value in each row; and what went wrong, if a row has none."""
        working = Working(names.rename(_column), self.inputs)
        working.add([*self.code.assignments, *self.code.faults])
        values, faults = working.frame().select(value_column(_KEY), fault_column(_KEY))
        return values, self.scope.failures[faults.drop_nulls()[0]][1] if faults.count() else ""


def offered_by(sides: Mapping[str, Kind]) -> dict[str, Figure]:
    """The names such as shooter.aim."""
    return {
        f"{side.lower()}.{word}": Figure(at, kind.names.get(f"ratings.{word}", key))
        for at, (side, kind) in enumerate(sides.items())
        for word, key in kind.names.items()
    }


def term_of(
    text: str, gives: Type, scope: Scope, sides: Mapping[str, Kind], numbers: Iterable[str] = ()
) -> Term:
    """It may use these numbers, and what the sides' cards have. Raises FormulaError."""
    offered, kinds = offered_by(sides), list(sides.values())
    types = {word: kinds[each.side].types.get(each.key, "blank") for word, each in offered.items()}
    types |= dict.fromkeys(map(str.lower, numbers), "number")
    kind = Kind(_KEY, None, KindSections(), {}, names={name: name for name in types}, types=types)
    scope = replace(scope, kinds={_KEY: kind}, headings=None)
    tree = scope.own_functions.expanded(parse_plain(text))
    formula = Formula(_KEY, "", "steps", tree, (), Entry(text))
    code = Compiler(formula, tree, kind, scope).compiled()
    if any(each.kept for each in code.assignments):
        remedy = "Work it out in a step of the card, and name that step here."
        raise FormulaError("bad-formula", "A play cannot look over all the rows.", remedy)
    if type_given(formula, kind, scope) not in ((gives, "test") if gives == "number" else (gives,)):
        remedy = f"Name rolls and results {_EXAMPLE}."
        remedy = remedy if gives == "text" else "Write a sum such as 3 * three + 2 * two."
        raise FormulaError("wrong-type", f"This formula must give {gives}.", remedy)
    used, guarded = [n.word for n in tree.walk() if n.word in types], _may_be_blank(tree)
    return Term(
        {n: offered[n]._replace(may_be_blank=n in guarded) for n in used if n in offered},
        {name: Input(types[name], (_column(name),)) for name in used if name in formula.names},
        list(dict.fromkeys(_texts_given(tree, scope))) if gives == "text" else [],
        code,
        scope,
    )


def _texts_given(node: Node, scope: Scope) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    elif node.kind == "name" and isinstance(value := scope.parameters.get(node.word), str):
        yield value
    elif node.kind == "call" and node.word in ("if", "first_of"):
        for each in node.arguments[1:] if node.word == "if" else node.arguments:
            yield from _texts_given(each, scope)
    elif node.kind == "call" and node.word in ("band", "lookup"):
        values = scope.tables[node.arguments[0].word].values()
        yield from (str(each) for each in values if each is not None)
    else:
        message = "`go` must spell out each roll or result that it can name."
        raise FormulaError("bad-formula", message, f"Write them {_EXAMPLE}, or in a table.")


def _may_be_blank(tree: Node) -> set[str]:
    """The names for which the formula says what to do if a card has no value."""
    guards = (each for each in tree.walk() if each.word in ("missing", "first_of"))
    guarded = (x for each in guards for x in each.arguments[: -1 if each.arguments[1:] else 1])
    return {node.word for each in guarded for node in each.walk()}


def _column(name: str) -> str:
    return f"given {name}"
