"""A formula's tree to polars expressions, with its types checked on the way.

Beside its value, a formula has a fault: the number of what went wrong in a row, such as a division
by zero. It follows the value, so one in a branch that `if` did not take is no fault.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple, cast

import polars as pl
from polars import Expr

from statcards.formats import EXAMPLES, is_format
from statcards.names import counted, did_you_mean
from statcards.read.yamlfile import plain_value
from statcards.recipe import hints
from statcards.recipe.formula import LARGEST_NUMBER, FormulaError, Node
from statcards.recipe.functions import (
    CIRCUIT,
    COMPARISONS,
    DTYPES,
    FUNCTIONS,
    IS_CARD,
    LEAGUE_FUNCTIONS,
    SUMMARIES,
    TRUSTED_PLACES,
    Function,
    Slot,
    Type,
    as_text,
    league_rate,
    league_total,
    trusted,
)
from statcards.recipe.model import (
    Assignment,
    Code,
    Formula,
    Kind,
    Scope,
    fault_column,
    value_column,
)
from statcards.recipe.sections import Plain, Table

RATING_PLACES = 6
# A figure from other rows is cut to this many digits, so that a set gives it back exactly.
KEPT_DIGITS = 13
CONSTANTS = {"true": True, "false": False, "blank": None}
_TAKE_PLAIN_VALUES = frozenset({"/", "if", "first_of", "min", "max", "clamp"})
_TYPE_WANTED_IN: dict[str, Type] = {
    "keep": "test",
    "charts": "number",
    "plays": "number",
    "league": "text",
}
_TYPE_WORDS = {"number": "a number", "text": "text", "test": "a test", "list": "a list"}


class _Value(NamedTuple):
    expr: Expr
    type: Type
    faults: frozenset[str] = frozenset()  # the columns that say what went wrong in each row
    name: str = ""  # for messages, if it is a column, a step or a parameter


def type_of(value: object) -> Type:
    kinds: dict[type, Type] = {bool: "test", str: "text", list: "list", type(None): "blank"}
    return kinds.get(type(value), "number")


def _literal(value: Plain | list[Plain]) -> _Value:
    if isinstance(value, list):
        return _Value(pl.lit(list(map(str, value)), DTYPES["list"]), "list")
    return _plain_literal(value)


@lru_cache(maxsize=1024, typed=True)
def _plain_literal(value: Plain) -> _Value:
    return _Value(pl.lit(value, DTYPES[type_of(value)]), type_of(value))


def _groups_of(node: Node) -> tuple[Node, ...]:
    """What a call such as total(x, team) groups the rows by."""
    function = FUNCTIONS.get(node.word)
    takes_groups = function and function.across and function.more
    return node.arguments[len(function.takes) :] if function and takes_groups else ()


def _without_by(group: Node) -> Node:
    return group.arguments[0] if group.kind == "call" and group.word == "by" else group


def resolve(name: str, kind: Kind, scope: Scope) -> tuple[Kind, str] | None:
    """The kind of card that has this name, and its key there.

    `pitchers.outs` is the `outs` of another kind of card.
    """
    if name in kind.names:
        return kind, kind.names[name]
    prefix, _, rest = name.partition(".")
    for other in scope.kinds.values():
        if prefix in (other.name.lower(), f"{other.name.lower()}s") and rest in other.names:
            return other, other.names[rest]
    return None


def type_given(formula: Formula, kind: Kind, scope: Scope) -> Type:
    """Without compiling it, once all that it uses have their types. Blank for a slip."""

    def of(node: Node) -> Type:
        if node.kind == "value":
            return type_of(node.value)
        if node.kind == "name":
            if found := resolve(node.word, kind, scope):
                return found[0].types.get(found[1], "blank")
            return type_of(scope.parameters.get(node.word, CONSTANTS.get(node.word)))
        function = FUNCTIONS.get(node.word) or scope.python_function(node.word)
        if not (function and node.arguments):
            return "blank"
        if function.gives != "same":
            return cast(Type, function.gives)
        if function.takes[0] == "table":
            table = scope.tables.get(node.arguments[0].word)
            return _type_in(table.values()) if table else "blank"
        slots = zip(node.arguments, _slots(function, node), strict=True)
        return _widest({of(each) for each, slot in slots if slot == "same"})

    return _TYPE_WANTED_IN.get(formula.section) or of(formula.tree)


def _slots(function: Function, call: Node) -> list[Slot]:
    more = function.takes if function.more == "pairs" else (function.more or "any",)
    return [*function.takes, *more * len(call.arguments)][: len(call.arguments)]


def _widest(types: Collection[Type]) -> Type:
    widest: tuple[Type, ...] = ("text", "list", "number", "test")
    return next((each for each in widest if each in types), "blank")


def _type_in(values: Collection[Plain]) -> Type:
    types = set(map(type_of, values)) - {"blank"}
    return types.pop() if len(types) == 1 else "text"


class Compiler:
    """Compiles one formula, whose `tree` has its ratios matched. Raises FormulaError."""

    def __init__(self, formula: Formula, tree: Node, kind: Kind, scope: Scope) -> None:
        self._formula, self._tree, self._kind, self._scope = formula, tree, kind, scope
        self._assignments: list[Assignment] = []
        self._faults: dict[str, Callable[[], Expr]] = {}
        self._numbers = count()  # of its temporary columns
        self._lookups: list[tuple[tuple[int, int], str]] = []
        self._kept: Counter[str] = Counter()
        self._has_gap: dict[int, Expr] = {}  # by the id of a ratio's tests
        self._is_aside = False

    def compiled(self) -> Code:
        formula = self._formula
        value = self._compile(self._tree)
        value = self._as(_TYPE_WANTED_IN.get(formula.section, value.type), value, "This formula")
        if value.type == "number":
            x = self._hold(value.expr)
            sound = x.abs() <= LARGEST_NUMBER
            number = x.round(RATING_PLACES) if formula.section == "ratings" else x
            faults = value.faults | self._failure(sound.not_, "gives a number that is too large")
            value = _Value(pl.when(sound).then(number + 0.0), "number", faults)
        self._assignments.append(Assignment(value_column(formula.key), value.expr))
        self._faults[fault_column(formula.key)] = partial(_first_fault, value.faults)
        return Code(self._assignments, self._faults, self._lookups)

    def _compile(self, node: Node) -> _Value:
        if node.kind == "value":
            return _literal(node.value)
        return self._name(node) if node.kind == "name" else self._call(node)

    def _name(self, node: Node) -> _Value:
        name, scope = node.word, self._scope
        if found := resolve(name, self._kind, scope):
            kind, key = found
            if kind is not self._kind:
                remedy = f"Take it over all those cards, as in total({name}) or mean({name})."
                raise FormulaError("bad-formula", f"{name} is on another kind of card.", remedy)
            column, its_type = value_column(key), kind.types.get(key, "blank")
            if node.recount and its_type == "number":
                column = self._recounted(node, node.recount, pl.col(column))
            self._lookups.append((node.span, column))
            faults = frozenset([fault_column(key)] if key in kind.formulas else ())
            return _Value(pl.col(column), its_type, faults, name)
        if name in scope.parameters:
            self._lookups.append((node.span, f"parameters.{name}"))
            return _literal(scope.parameters[name])._replace(name=name)
        if name in CONSTANTS:
            return _literal(CONSTANTS[name])
        raise self._unknown(node)

    def _recounted(self, name: Node, tree: Node, usual: Expr) -> str:
        """The column with a step's value in a ratio. A card keeps it only where it is unusual."""
        value = self._aside(tree).expr
        differs = (value - usual).abs() > usual.abs() * 10.0**-TRUSTED_PLACES
        kept = self._keep(name, Assignment("", pl.when(differs).then(value), "number"))
        self._lookups.pop()
        column = self._new_column("_&")
        self._assignments.append(Assignment(column, pl.coalesce(kept.expr, usual)))
        return column

    def _aside(self, node: Node) -> _Value:
        """A part that is not in the formula's text. No card keeps or shows its working."""
        seen, was_aside, self._is_aside = len(self._lookups), self._is_aside, True
        value = self._compile(node)
        del self._lookups[seen:]
        self._is_aside = was_aside
        return value

    def _unknown(self, node: Node) -> FormulaError:
        name, scope, formula = node.word, self._scope, self._formula
        written = formula.text[slice(*node.span)]
        typed = written if written.lower() == name else name
        known = [each for each in self._kind.names if not each.startswith("ratings.")]
        known += [*scope.parameters, *(["rest"] if formula.section == "charts" else [])]
        remedy = hints.for_name(typed, formula.tree, known, scope.headings)
        if name == "rest":
            remedy = "`rest` stands alone, as the chance of one of a chart's results."
        elif name in scope.tables:
            remedy = f"It is a table: write band({name}, x) or lookup({name}, x)."
        elif chart := next((c for c in self._kind.charts.values() if c.name.lower() == name), None):
            remedy = f"It is a chart: name a result, as in {name}.{next(iter(chart.results))}."
        elif others := [kind.name for kind in scope.kinds.values() if name in kind.names]:
            remedy = (
                f"Only {others[0]} cards have it, and this formula is for {self._kind.name} cards. "
                "Under `kinds`, give each kind a formula of its own."
            )
        return FormulaError("unknown-name", f'Nothing is named "{typed}".', remedy)

    def _function(self, node: Node) -> Function:
        name = node.word
        function = FUNCTIONS.get(name) or self._scope.python_function(name)
        if function is None:
            remedy = hints.for_function(name)
            raise FormulaError("unknown-function", f'There is no function "{name}".', remedy)
        given, most = len(node.arguments), len(function.takes)
        least = most - function.optional
        if function.more == "pairs" and given % 2:
            raise FormulaError(
                "bad-formula", f"{name} takes pairs.", "Put a text after each number."
            )
        if given < least or (given > most and not function.more):
            wanted = counted(most, "value") if least == most else f"{least} or {most} values"
            wanted = f"at least {wanted}" if function.more else wanted
            message = f"{name} takes {wanted}, not {given}."
            raise FormulaError("bad-formula", message, hints.for_values(name))
        for group in _groups_of(node):
            if group.kind == "value" or group.parts() == node.arguments[0].parts():
                raise hints.not_a_group(name, group)
        return function

    def _group(self, call: Node, group: Node) -> _Value:
        """A number needs `by`, or mean(goals, assists) would group where it seems to average."""
        value = self._compile(_without_by(group))
        if value.type == "number" and group is _without_by(group):
            raise hints.not_a_group(call.word, group)
        return value

    def _call(self, node: Node) -> _Value:
        function, name, nodes = self._function(node), node.word, node.arguments
        if function.takes[0] == "table":
            return self._from_table(function, node)
        found = resolve(nodes[0].word, self._kind, self._scope) if nodes[0].kind == "name" else None
        if name in (*SUMMARIES, "league_total") and found and found[0] is not self._kind:
            return self._from_other_kind(node, *found)
        if name == "league_rate" and found and found[0] is not self._kind:
            return self._rate_of_other_kind(node, found[0])
        if name == "text" and nodes[1].kind == "value" and not is_format(str(nodes[1].value)):
            remedy = f"Write one such as {EXAMPLES}, in quotes."
            raise FormulaError("bad-formula", f'"{nodes[1].value}" is not a number format.', remedy)
        if name in COMPARISONS and "blank" in (each.word for each in nodes):
            raise FormulaError("wrong-type", "blank cannot be compared.", "Write missing(x).")
        seen = len(self._lookups)
        groups = _groups_of(node)
        values = [self._compile(each) for each in nodes[: len(nodes) - len(groups)]]
        values += [self._group(node, each) for each in groups]
        is_test_for_empty = name in ("=", "<>") and any(each.value == "" for each in nodes)
        if is_test_for_empty and any(each.type == "number" for each in values):
            raise FormulaError("wrong-type", 'A number is never "".', "Write missing(x).")
        arguments, common = self._fitted(values, _slots(function, node), name)
        gives = common if function.gives == "same" else cast(Type, function.gives)
        faults = frozenset().union(*(each.faults for each in arguments))
        exprs = [each.expr for each in arguments]
        if is_test_for_empty:
            exprs = [each.fill_null("") for each in exprs]
        if name in COMPARISONS:
            exprs = _comparable(exprs[0], exprs[1], common)
        if function.inline:
            return _Value(function.make(*exprs), gives, faults)
        # Each gets a column, since a function may use it twice, or sum up a plain number.
        is_plain = [name in _TAKE_PLAIN_VALUES and each.kind == "value" for each in nodes]
        exprs = [x if plain else self._hold(x) for x, plain in zip(exprs, is_plain, strict=True)]
        if function.finish:
            kept = self._keep(node, Assignment("", function.make(*exprs), gives))
            self._lookups.pop()  # the working shows its arguments, not this part of its value
            own = exprs[: len(function.takes)]
            result = self._result(function, function.finish(kept.expr, *own), own, gives)
            return result._replace(faults=faults | result.faults)
        if function.across:
            del self._lookups[seen:]
            figure = function.make(*exprs)
            if node.gaps and node.gaps[1:]:
                recorded = self._hold(pl.when(~self._any_gap(node.gaps)).then(exprs[0]))
                # If no row has both figures, they are about different players.
                figure = pl.coalesce(function.make(recorded, *exprs[1:]), figure)
            return self._keep(node, Assignment("", figure, gives))
        result = self._result(function, function.make(*exprs), exprs, gives)
        if name == "first_of":
            faults = arguments[-1].faults
        if faults and name == "if":
            faults = self._fault(partial(_fault_taken, arguments, exprs[0]))
        elif faults and name in ("and", "or", "first_of"):
            faults = self._fault(partial(_fault_if_missing, result.expr, faults))
        return result if function.forgives else result._replace(faults=faults | result.faults)

    def _any_gap(self, gaps: tuple[Node, ...]) -> Expr:
        if id(gaps) not in self._has_gap:
            tests = [self._aside(each).expr for each in gaps]
            self._has_gap[id(gaps)] = self._hold(pl.any_horizontal(tests))
        return self._has_gap[id(gaps)]

    def _result(self, function: Function, made: Expr, given: list[Expr], gives: Type) -> _Value:
        result = self._hold(made.cast(DTYPES[gives]))
        if not function.failure:
            return _Value(result, gives)
        if gives == "number":
            result = pl.when(result.is_finite()).then(result)

        def failed() -> Expr:
            return pl.all_horizontal(result.is_null(), *(each.is_not_null() for each in given))

        return _Value(result, gives, self._failure(failed, function.failure))

    def _fitted(
        self, arguments: list[_Value], slots: Sequence[Slot], name: str
    ) -> tuple[list[_Value], Type]:
        """The arguments in the types that a function takes, and the type of its "same" ones."""
        alike = {each.type for each, slot in zip(arguments, slots, strict=True) if slot == "same"}
        common = _widest(alike)
        if name in COMPARISONS and {"text", "number"} <= alike:
            remedy = "Compare a number with a number, or text with text in quotes."
            raise FormulaError("wrong-type", f"{name} compares text with a number here.", remedy)
        if name in COMPARISONS:
            common = "text" if common in ("text", "list") else "number"
        pairs = zip(slots, arguments, strict=True)
        return [self._as(common if slot == "same" else slot, x, name) for slot, x in pairs], common

    def _as(self, wanted: Slot, value: _Value, user: str) -> _Value:
        x = value.expr
        match value.type, wanted:
            case (_, "any") | ("list", "items"):
                return value
            case found, _ if found == wanted:
                return value
            case _, "items":
                return value._replace(expr=pl.concat_list(self._as("text", value, user).expr))
            case ("blank", _) | ("test", "number"):
                x = x.cast(DTYPES[wanted])
            case "number", "test":
                x = trusted(x) != 0
            case "number", "text":
                x = as_text(x)
            case "test", "text":
                x = x.replace_strict({True: "yes", False: "no"}, default=None)
            case "list", "text":
                x = x.list.join(" ")
            case _:
                given = f"{value.name or 'this'} is {_TYPE_WORDS[value.type]}"
                message = f"{user} needs {_TYPE_WORDS[wanted]}, and {given}."
                remedy = "Write a number as 0.5, with no quotes or % sign. To join texts, use &."
                raise FormulaError("wrong-type", message, remedy)
        return _Value(x, cast(Type, wanted), value.faults)

    def _from_table(self, function: Function, node: Node) -> _Value:
        named, argument = node.arguments
        tables = self._scope.tables
        if named.kind != "name" or named.word not in tables:
            remedy = did_you_mean(named.word, tables, "Name one from the `tables` section first.")
            raise FormulaError("unknown-name", f'There is no table "{named.word}".', remedy)
        gives = _type_in(tables[named.word].values())
        if named.word not in self._scope.frames:
            self._scope.frames[named.word] = _as_frame(tables[named.word], gives)
        table = self._scope.frames[named.word]
        if node.word == "band" and table["key"].has_nulls():
            message = f"band needs a table whose keys are numbers, and {named.word} has others."
            remedy = "Give only the lowest number of each range, as in {0: C, 5: B}; or use lookup."
            raise FormulaError("wrong-type", message, remedy)
        x = self._as(function.takes[1], self._compile(argument), node.word)
        held = self._hold(x.expr)
        result = self._result(function, function.make(table, held), [held], gives)
        return result._replace(faults=x.faults | result.faults)

    def _from_other_kind(self, node: Node, other: Kind, key: str) -> _Value:
        is_league = node.word in LEAGUE_FUNCTIONS
        groups = [(CIRCUIT, CIRCUIT) if is_league else (IS_CARD, IS_CARD)]
        for written in node.arguments[1:]:
            group = _without_by(written)
            sides = [kind.names.get(group.word, "") for kind in (self._kind, other)]
            if group.kind != "name" or not all(sides):
                message = f"To group {other.name} cards, name something that both kinds have."
                raise FormulaError("bad-formula", message, "Make it a step of both.")
            if group is written and self._kind.types.get(sides[0]) == "number":
                raise hints.not_a_group(node.word, group)
            groups.append((value_column(sides[0]), value_column(sides[1])))
        x = _Value(pl.col(value_column(key)), other.types.get(key, "blank"))
        figure = league_total if is_league else SUMMARIES[node.word]
        number = self._as("number", x, node.word).expr
        summary = figure(number)
        if node.gaps:
            names = (resolve(each.arguments[0].word, self._kind, self._scope) for each in node.gaps)
            recorded = [pl.col(value_column(each[1])).is_not_null() for each in names if each]
            summary = pl.coalesce(figure(pl.when(*recorded).then(number)), summary)
        return self._keep(node, Assignment("", summary, "number", other.name, groups))

    def _rate_of_other_kind(self, node: Node, other: Kind) -> _Value:
        figures = []
        for each in node.arguments:
            kind, key = resolve(each.word, self._kind, self._scope) or (None, "")
            if kind is not other or other.types.get(key) != "number":
                message = f"league_rate needs two numbers that {other.name} cards have."
                raise FormulaError("bad-formula", message, f"Name each as {other.name}s.name.")
            figures.append(pl.col(value_column(key)))
        groups = [(CIRCUIT, CIRCUIT)]
        return self._keep(node, Assignment("", league_rate(*figures), "number", other.name, groups))

    def _keep(self, node: Node, assignment: Assignment) -> _Value:
        """Store a figure from other rows in the card's `basis`, so that one card can be reworked.

        Its key is the step's name if it is the whole step, and otherwise like "usual total 2".
        """
        name = self._formula.name if self._formula.section == "steps" else self._formula.key
        if node is not self._tree and not self._is_aside:
            self._kept[node.word] += 1
            name = f"{name} {node.word} {self._kept[node.word]}".removesuffix(" 1")
        column, value = f"basis.{re.sub('[.#]', ' ', name).strip()}", assignment.value
        if self._is_aside:
            column = self._new_column()
        if assignment.kept == "number":
            value = value.round_sig_figs(KEPT_DIGITS)
        self._assignments.append(replace(assignment, column=column, value=value))
        self._lookups.append((node.span, column))
        return _Value(pl.col(column), assignment.kept or "blank")

    def _hold(self, expr: Expr) -> Expr:
        """Give it a temporary column, so that it is worked out once however often it is used."""
        if expr.meta.is_column():
            return expr
        self._assignments.append(Assignment(column := self._new_column(), expr))
        return pl.col(column)

    def _new_column(self, mark: str = "_~") -> str:
        return f"{mark}{next(self._numbers):04} {self._formula.key}"

    def _fault(self, number: Callable[[], Expr]) -> frozenset[str]:
        self._faults[column := self._new_column()] = lambda: number().cast(pl.Int32)
        return frozenset([column])

    def _failure(self, when: Callable[[], Expr], words: str) -> frozenset[str]:
        number = next(self._scope.failure_numbers)
        self._scope.failures[number] = self._formula, words
        return self._fault(lambda: pl.when(when()).then(number))


def _fault_taken(arguments: Sequence[_Value], is_true: Expr) -> Expr:
    """That of the branch which `if` takes, or of its test if that has no value."""
    test, yes, no = (_first_fault(each.faults) for each in arguments)
    return pl.when(is_true).then(yes).when(~is_true).then(no).otherwise(test)


def _fault_if_missing(value: Expr, faults: frozenset[str]) -> Expr:
    return pl.when(value.is_null()).then(_first_fault(faults))


def _first_fault(faults: frozenset[str]) -> Expr:
    return pl.coalesce(sorted(faults)) if faults else pl.lit(None, pl.Int32)


def _comparable(a: Expr, b: Expr, common: Type) -> list[Expr]:
    if common == "text":
        return [a.str.to_lowercase(), b.str.to_lowercase()]
    return [trusted(a - b), pl.lit(0.0)]


def _as_frame(table: Table, gives: Type) -> pl.DataFrame:
    """Each key as a number and as text, with its value."""
    rows = {}
    for key, value in table.items():
        number = plain_value(key) if type(plain_value(key)) in (int, float) else None
        text = key.lower() if number is None else str(number)
        rows[text] = number, text, str(value) if gives == "text" and value is not None else value
    columns = {"key": pl.Float64, "text": pl.String, "value": DTYPES[gives]}
    return pl.DataFrame(list(rows.values()), columns, orient="row").sort("key")
