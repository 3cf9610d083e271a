"""A recipe's data to its kinds of card and their formulas, in the order they can be worked."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from graphlib import CycleError, TopologicalSorter

from statcards.names import did_you_mean, listed
from statcards.problems import InputError, Problem
from statcards.read.yamlfile import Place
from statcards.recipe import dice
from statcards.recipe.additions import LAYOUT, holders, names_in
from statcards.recipe.ambiguous import parse_plain
from statcards.recipe.charts import Chart, chart_of
from statcards.recipe.compiler import CONSTANTS, Compiler, resolve, type_given
from statcards.recipe.file import RecipeFile, Slips, parameter_faults, refuse
from statcards.recipe.formula import MOST_PARTS, FormulaError, Node, parse_sentence
from statcards.recipe.model import (
    KEEPS,
    Code,
    Formula,
    Input,
    Kind,
    Library,
    Recipe,
    Scope,
    Section,
)
from statcards.recipe.play_steps import (
    guess_and_fitted,
    guess_key,
    move_key,
    move_place,
    side_steps,
)
from statcards.recipe.ratios import Ratios
from statcards.recipe.sections import ChartEntry, Data, Entry, KindSections, parameters_in
from statcards.recipe.shorthand import ITEM, holds, values_of, written_out

MOST_FORMULAS = 1000
ONLY_KIND = "card"
_FOR_ALL_KINDS = ("keep", "steps", "ratings", "notes")
_NAME = re.compile(r"(?!(\d+(e\d+)?|and|or|not)$)\w+(\.\w+)*", re.IGNORECASE)
_NAMING = (*LAYOUT, "plays", "check", "explain", "sort", "summary")  # names, but no formulas


def load_recipe(file: RecipeFile, library: Library) -> Recipe:
    """Raises InputError with every slip, but for those that only compiling a formula shows."""
    return _Loader(file, library).recipe()


def compiling_slips(program: Iterable[tuple[Kind, Formula | Chart]]) -> Iterator[Problem]:
    for formula in (each for _, each in program if isinstance(each, Formula)):
        try:
            _ = formula.code
        except InputError as error:
            yield from error.problems


class _Loader:
    def __init__(self, file: RecipeFile, library: Library) -> None:
        self._file, self._library = file, library
        self._slips = Slips(file)
        self._slips += parameter_faults(file)
        top = self._top = file.sections
        self._parameters = {each.name: each.value for each in top.parameters}
        self._kinds: dict[str, Kind] = {}
        # What a `when` can name, with the values that each can have, if they are listed.
        self._choices = {"kind": [*top.kinds], **{p.name: p.choices for p in top.parameters}}
        self._not_in_force: set[str] = set()
        self._groups = defaultdict[str, set[str]](set)  # of each kind's ratings, as a is for a.b
        columns = (each for part in (top, *top.kinds.values()) for each in part.columns)
        headings = {text.lower(): each.name for each in columns for text in each.headings}
        self._scope = Scope(
            self._kinds,
            {name.lower(): value for name, value in self._parameters.items()},
            {name.lower(): table for name, table in top.tables.items()},
            headings if top.columns else None,
            library.python_function,
        )
        self._formulas = self._parts = 0
        self._codes: dict[object, Code] = {}
        for name, entry in top.functions.items():
            with self._slips.at(("functions", name), entry.formula):
                self._scope.own_functions.define(name, entry.takes, parse_plain(entry.formula))

    def recipe(self) -> Recipe:
        for name, own in (self._top.kinds or {ONLY_KIND: KindSections()}).items():
            self._add_kind(name, own)
        self._drop_what_only_others_can_work()
        program = list(self._program())
        in_formulas = [*self._slips]
        for kind in self._kinds.values():
            self._check_names(kind)
        if self._file.documents[1:] and not self._slips:
            self._check_additions()
        if self._slips:
            # A slip in a formula comes first, since a name may be unknown or unused through it.
            refuse([*in_formulas, *compiling_slips(program)] or self._slips)
        recipe = Recipe(self._file, self._kinds, self._parameters, program, self._scope)
        for kind in self._kinds.values():
            unread = {n for n, each in kind.inputs.items() if each.on_demand} - recipe.used_by(kind)
            kind.inputs = {name: each for name, each in kind.inputs.items() if name not in unread}
            kind.names = {name: key for name, key in kind.names.items() if key not in unread}
        return recipe

    def _add_kind(self, name: str, own: KindSections) -> None:
        top, sections = self._top, own.within(self._top)
        here: Place = ("kinds", name) if top.kinds else ()
        role = self._library.role(sections) or (name if top.kinds else None)
        if role and role in (kind.role for kind in self._kinds.values()):
            remedy = "Give each kind its own `reads`."
            self._slips.add(here, "bad-value", f"Another kind reads the {role}s.", remedy)
        # A figure that is read only when it is asked for gives way to a name of the recipe's own.
        taken = {*map(str.lower, sections.steps), *self._scope.parameters}
        offered = self._library.inputs(sections).items()
        inputs = {key: each for key, each in offered if not (each.on_demand and key in taken)}
        kind = self._kinds[name] = Kind(name, role, sections, inputs)
        columns: dict[str, Place] = {each.name: () for each in top.columns}
        columns |= {each.name: here for each in own.columns}
        for column in kind.inputs:
            if column in columns:
                self._claim(kind, column, column, (*columns[column], "columns", column))
            kind.names[column.lower()] = column
        kind.types |= {key: each.type for key, each in kind.inputs.items()}

        def place_of(section: Section, key: str) -> Place:
            return (*here, section, key) if key in getattr(own, section) else (section, key)

        steps = {place_of("steps", key): each for key, each in sections.steps.items()}
        for step, entry, place in self._in_force(kind, steps):
            self._claim(kind, step, step, place)
            self._add(kind, step, step, "steps", entry, place)
        ratings = {place_of("ratings", key): each for key, each in sections.ratings.items()}
        for rating, entry, place in self._in_force(kind, ratings):
            self._claim_rating(kind, rating, place)
            if entry.fit:
                entry = self._with_first_guess(kind, rating, entry, place)
            self._add(kind, f"ratings.{rating}", rating, "ratings", entry, place)
        for key, chart in sections.charts.items():
            self._add_chart(kind, key, chart, place_of("charts", key))
        for key, note in sections.notes.items():
            self._add(kind, f"#{key}", key, "notes", note, place_of("notes", key))
        for key, keep, at in zip(KEEPS, (top.keep, own.keep), ((), here), strict=True):
            if keep:
                self._add(kind, key, "keep", "keep", keep, (*at, "keep"))
        for key, entry, place in side_steps(top, name, kind.types.get("league") == "text"):
            is_number = place[-1] != "league"
            self._add(kind, key, str(place[-1]), "plays" if is_number else "league", entry, place)
        if not (sections.ratings or sections.charts or top.calls):
            remedy = "Add a `ratings` section, with a line such as `power: round(hr / 5)`."
            self._slips.add(here, "no-ratings", "Nothing is rated.", remedy)

    def _with_first_guess(self, kind: Kind, name: str, rating: Entry, place: Place) -> Entry:
        guess, fitted = guess_and_fitted(name, rating)
        self._claim(kind, guess_key(name), guess_key(name), place)
        self._add(kind, guess_key(name), guess_key(name), "steps", guess, place)
        self._claim(kind, move_key(name), self._add_move(kind, name), place)
        return fitted

    def _add_move(self, kind: Kind, name: str) -> str:
        """An input for how far the fit moved a rating or a chart's result."""
        key = move_key(name)
        kind.inputs = {**kind.inputs, key: Input("number", (move_place(name),), default=0)}
        kind.types[key] = "number"
        return key

    def _in_force(
        self, kind: Kind, entries: Mapping[Place, Entry]
    ) -> Iterator[tuple[str, Entry, Place]]:
        """Written out for these parameters. A heading also covers the entries below it."""
        settings, headings = {"kind": kind.name, **self._parameters}, dict[Place, str]()
        for place, written in entries.items():
            self._check_conditions(written, place)
            heading = headings[place[:-1]] = written.heading or headings.get(place[:-1], "")
            for name, entry in written_out(str(place[-1]), written, settings):
                if holds(entry.when, settings):
                    yield name, entry._replace(heading=heading) if heading else entry, place
                else:
                    self._not_in_force.add(name.lower())

    def _check_conditions(self, entry: Entry, place: Place) -> None:
        conditions = {(*place, "cases", n, "when"): each.when for n, each in enumerate(entry.cases)}
        for at, when in {(*place, "when"): entry.when, **conditions}.items():
            for name, wanted in when.items():
                if name not in self._choices:
                    remedy = did_you_mean(name, self._choices, "Name a parameter, or `kind`.")
                    self._slips.add(at, "unknown-name", f'There is no parameter "{name}".', remedy)
                elif (choices := self._choices[name]) and not {*values_of(wanted)} <= {*choices}:
                    remedy = f"It can be {listed(map(str, choices), 'or')}."
                    self._slips.add(at, "bad-value", f"{name} never has this value.", remedy)

    def _claim(self, kind: Kind, name: str, key: str, place: Place) -> None:
        if not _NAME.fullmatch(name) or name.lower() in CONSTANTS:
            remedy = "Use letters, digits and _. To print other words, give it a `label`."
            self._slips.add(place, "bad-name", "This cannot be a name.", remedy)
        elif name.lower() in kind.names or name.lower() in self._scope.parameters:
            message = "Something else has this name, and capitals make no difference."
            self._slips.add(place, "duplicate-name", message, "Give it another.")
        kind.names[name.lower()] = key

    def _claim_rating(self, kind: Kind, name: str, place: Place) -> None:
        """A rating may share the name of what it is figured from, which formulas then mean."""
        key = f"ratings.{name}"
        groups, group = self._groups[kind.name], key.lower().rpartition(".")[0]
        groups.add(group)
        if key.lower() in groups or group in kind.names:
            message = "A rating and a group of ratings cannot share a name, as a and a.b do."
            self._slips.add(place, "duplicate-name", message, "Give it another.")
        self._claim(kind, key, key, place)
        if name.lower() not in self._scope.parameters:
            kind.names.setdefault(name.lower(), key)

    def _add(
        self, kind: Kind, key: str, name: str, section: Section, entry: Entry, place: Place
    ) -> None:
        tree, place = Node("value"), (*place, *entry.formula_at)
        with self._slips.at(place, entry.formula):
            tree = self._scope.own_functions.expanded(parse_plain(entry.formula))
        if section == "notes":
            tree = Node("call", "if", None, (tree, parse_sentence(entry.say), Node("value")))
        self._formulas, self._parts = self._formulas + 1, self._parts + tree.size
        if self._formulas > MOST_FORMULAS or self._parts > MOST_PARTS:
            limit = f"{MOST_PARTS:,} numbers, names and signs in all its formulas"
            if self._formulas > MOST_FORMULAS:
                limit = f"{MOST_FORMULAS:,} formulas, counting each once for every kind of card"
            message = f"The recipe passes the limit of {limit}."
            raise InputError(self._file.problem(place, "too-large", message, "Make it shorter."))
        kind.formulas[key] = Formula(key, name, section, tree, place, entry)

    def _add_chart(self, kind: Kind, name: str, entry: ChartEntry, place: Place) -> None:
        rolled = dice.Dice.named(entry.dice)
        if rolled is None:
            self._slips.add((*place, "dice"), "bad-dice", "These dice cannot be used.", dice.LIMITS)
            return
        chart = Chart(name, rolled, entry, place)
        with self._slips.at(place, entry.dice):
            chart = chart_of(name, rolled, entry, place)
        kind.charts[name] = chart
        self._claim_rating(kind, name, place)
        for each in (name.lower(), f"ratings.{name.lower()}"):
            if kind.names.get(each) == f"ratings.{name}":
                del kind.names[each]
        for result, chance in entry.results.items():
            key, at = chart.keys[result], (*place, "results", result)
            if result in chart.formulas:
                self._add(kind, chart.formulas[result], result, "charts", chance, at)
            elif result != chart.rests[0]:
                message = "Only one result can take the rest."
                self._slips.add(at, "bad-value", message, "Give a formula.")
            if chance.counts_as and chance.counts_as not in entry.main_results:
                message = "It must name another result, which has no `counts_as` itself."
                remedy = f"Name {listed(entry.main_results, 'or')}."
                self._slips.add((*at, "counts_as"), "unknown-name", message, remedy)
            kind.names.setdefault(f"{name}.{result}".lower(), key)
            kind.types[key] = "number"
            kind.needs[key] = {(kind.name, f"ratings.{name}")}
        moves = [self._add_move(kind, f"{name}.{each}") for each in entry.results if entry.fit]
        kind.needs[chart.key] = {(kind.name, key) for key in (*chart.formulas.values(), *moves)}

    def _drop_what_only_others_can_work(self) -> None:
        """A formula written for all kinds is left off those that lack what it reads."""
        dropped = len(self._kinds) > 1
        while dropped:
            dropped = False
            for kind in self._kinds.values():
                for each in list(kind.formulas.values()):
                    if each.place[0] in _FOR_ALL_KINDS and self._is_for_others(each, kind):
                        del kind.formulas[each.key]
                        kind.names = {n: key for n, key in kind.names.items() if key != each.key}
                        dropped = True

    def _is_for_others(self, formula: Formula, kind: Kind) -> bool:
        lacking = {name for name in formula.names if name not in kind.names}
        lacking = lacking.difference(self._scope.parameters, self._scope.tables)
        others = (each for each in self._kinds.values() if formula.key in each.formulas)
        return any(name in other.names for other in others for name in lacking)

    def _program(self) -> Iterator[tuple[Kind, Formula | Chart]]:
        for kind in self._kinds.values():
            kind.needs |= {key: set(self._needs(f.tree, kind)) for key, f in kind.formulas.items()}
        graph = {
            (kind.name, key): sorted(needs)
            for kind in self._kinds.values()
            for key, needs in kind.needs.items()
        }
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            self._report_circle(error.args[1])
            return
        ratios = Ratios()
        for name, key in order:
            kind = self._kinds[name]
            if formula := kind.formulas.get(key):
                kind.types[key] = type_given(formula, kind, self._scope)
                with self._slips.at(formula.place, formula.text):
                    resolver = partial(resolve, kind=kind, scope=self._scope)
                    tree = ratios.matched(formula, kind, resolver)
                    formula.compile = partial(self._code, formula, tree, kind)
                    yield kind, formula
            elif chart := next((each for each in kind.charts.values() if each.key == key), None):
                yield kind, chart

    def _code(self, formula: Formula, tree: Node, kind: Kind) -> Code:
        """Kinds share a formula's code where its names mean the same to them."""
        keys = [kind.names.get(name, "") for name in sorted(formula.names)]
        owners = {owner for owner, _ in kind.needs[formula.key]}
        is_plain = tree is formula.tree and owners <= {kind.name}
        meanings = tuple((key, kind.types.get(key), key in kind.formulas) for key in keys)
        alike = formula.key, formula.place, formula.text, meanings if is_plain else kind.name
        try:
            if alike not in self._codes:
                self._codes[alike] = Compiler(formula, tree, kind, self._scope).compiled()
            return self._codes[alike]
        except FormulaError as error:
            about = (*error.args, formula.text)
            raise InputError(self._file.problem(formula.place, *about)) from None

    def _needs(self, node: Node, kind: Kind) -> Iterator[tuple[str, str]]:
        arguments = node.arguments
        yield from ((kind.name, f"functions.{name}") for name in node.written_as)
        if node.kind == "name":
            found = resolve(node.word, kind, self._scope)
            yield (found[0].name, found[1]) if found else (kind.name, f"parameters.{node.word}")
        elif node.word in ("band", "lookup") and arguments:
            yield kind.name, f"tables.{arguments[0].word}"
            arguments = arguments[1:]
        elif arguments[1:] and (found := resolve(arguments[0].word, kind, self._scope)):
            # Another kind's cards are grouped by their own values.
            groups = arguments[1:] if found[0] is not kind else ()
            yield from (need for each in groups for need in self._needs(each, found[0]))
        for each in arguments:
            yield from self._needs(each, kind)

    def _check_names(self, kind: Kind) -> None:
        """Those in `check`, `explain`, `sort` and `summary`, which hold no formulas."""
        named: dict[Place, str] = {}
        if check := kind.sections.check:
            at: Place = ("check",) if check is self._top.check else ("kinds", kind.name, "check")
            named[*at, "sample"] = check.sample
            for name, line in check.lines.items():
                named[*at, "lines", name, "real"] = line.real
                named[*at, "lines", name, "card"] = line.card
        numbers = [name for name, key in kind.names.items() if kind.types.get(key) == "number"]
        wanted = [(place, name, numbers) for place, name in named.items()]
        anything = [name for each in self._kinds.values() for name in each.names]
        sorted_by = enumerate(self._top.sort)
        wanted += [(("sort", n), name.removeprefix("-"), anything) for n, name in sorted_by]
        shown = enumerate(self._top.summary)
        wanted += [(("summary", n), name, [*anything, "row.rank"]) for n, name in shown]
        sayable = [*anything, *self._scope.parameters, *self._not_in_force]
        for part, sentences in kind.sections.explain.items():
            is_shared = sentences is self._top.explain.get(part)
            at = ("explain", part) if is_shared else ("kinds", kind.name, "explain", part)
            names = (
                n.word for t in sentences for n in parse_sentence(t).walk() if n.kind == "name"
            )
            wanted += [(at, name, sayable) for name in names if not name.startswith("context.")]
        for place, name, known in wanted:
            if name.lower() not in known and not self._slips:
                remedy = did_you_mean(name, known, "Name a column, a step or a rating.")
                message = f'Nothing that can be used here is named "{name}".'
                self._slips.add(place, "unknown-name", message, remedy)

    def _check_additions(self) -> None:
        """A house rule's new entry that nothing uses was meant to replace one of the game's."""
        *own, base = (each.data for each in self._file.documents)
        needs = (each for kind in self._kinds.values() for each in kind.needs.values())
        used = {key.lower() for each in needs for _, key in each}
        written = (each for data in own for each in holders(data).values())
        shown = names_in([each[key] for each in written for key in _NAMING if key in each])
        had = _entries(base)
        for (section, name), place in _entries(self._file.data).items():
            is_used = name in shown or used & {name, f"{section}.{name}"}
            if is_used or ITEM in name or (section, name) in had:
                continue
            known = [each for its, each in had if its == section]
            every = f"It has {listed(known)}." if known else "Remove it."
            # Python may read a step by its name, so only a near miss is taken for a slip.
            if remedy := did_you_mean(name, known, every if section == "parameters" else ""):
                what = f'{section.removesuffix("s")} "{name}"'
                message = f"The game that this extends has no {what}, and no formula uses it."
                self._slips.add(place, "unknown-name", message, remedy)

    def _report_circle(self, circle: list[tuple[str, str]]) -> None:
        formulas = [f for name, key in circle[::-1] if (f := self._kinds[name].formulas.get(key))]
        names = list(dict.fromkeys(each.name for each in formulas))
        message = f"These formulas go round in a circle: {' needs '.join([*names, names[0]])}."
        remedy = "Work one of them out another way."
        self._slips.add(formulas[0].place, "circle", message, remedy, formulas[0].text)


def _entries(data: Data) -> dict[tuple[str, str], Place]:
    """Where each thing stands that is there to be used, by its section and name in lower case."""
    parameters = parameters_in(data.get("parameters") or {})
    found = {("parameters", each.name.lower()): each.place for each in parameters}
    for at, holder in holders(data).items():
        for section in ("steps", "tables", "functions"):
            found |= {(section, n.lower()): (*at, section, n) for n in holder.get(section) or ()}
    return found
