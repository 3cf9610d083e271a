"""A game of any sport, whose recipe names the columns of a table."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.choose import each_named
from statcards.cardset.game import Group, Person, person_id
from statcards.cardset.model import Card, CardSet
from statcards.games.recipe_game import RecipeGame, Source
from statcards.names import did_you_mean, fold, listed
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.text import tidy
from statcards.read.yamlfile import Place
from statcards.recipe.file import RecipeFile
from statcards.recipe.model import Input, Kind
from statcards.recipe.schemas import JsonSchema, closed, value_schema
from statcards.recipe.sections import KindSections

if TYPE_CHECKING:
    from statcards.read.rows import Rows

# Text columns of these names say who a card is, and stand at its top rather than under `stats`.
HEADING = ("name", "version", "team", "division")
USUAL_PLAYING_TIME = ("minutes", "mp", "toi", "games", "gp", "g")
MOST_NAMES_IN_A_TITLE = 2
EVERYONE = Group("", "All cards", is_leftover=True)


class TableGame(RecipeGame):
    source: Source = "table"

    def __init__(self, file: RecipeFile) -> None:
        sections = file.sections
        # Those of all its kinds. Each kind's own are in its sections.
        self.columns: dict[str, Column] = {}
        for name, kind in {"": sections, **sections.kinds}.items():
            _check_columns_named(file, kind, ("kinds", name) if name else ())
            self.columns |= {c.name: c for c in kind.columns if c.name not in self.columns}
        self.noun = sections.noun or self.noun
        self.group_column = self._named(
            file, "group", sections.group, ("team", "division"), is_text=True
        )
        self._time_column = self._named(
            file, "playing_time", sections.playing_time, USUAL_PLAYING_TIME, is_text=False
        )
        self.group_noun = (fold(self.group_column.name) if self.group_column else "") or "team"
        self.identity_keys = frozenset({"role", *HEADING[1:]})
        self.figure_names = {name: column.label for name, column in self.columns.items()}
        self._group_named = cache(self._new_group)
        super().__init__(file)

    def _named(
        self, file: RecipeFile, key: str, given: str | None, usual: Sequence[str], is_text: bool
    ) -> Column | None:
        fitting = {n.lower(): each for n, each in self.columns.items() if each.is_text == is_text}
        if given is None:
            return next((fitting[name] for name in usual if name in fitting), None)
        if (name := given.lower()) not in fitting:
            message = f"There is no {'text' if is_text else 'number'} column of this name."
            remedy = did_you_mean(name, fitting, "List it under `columns`.")
            raise InputError(file.problem((key,), "unknown-name", message, remedy))
        return fitting[name]

    def place_of(self, column: Column) -> str:
        name = column.name
        if not column.stored and name != "name":
            return f"_typed {name}"
        return name.lower() if column.is_text and name.lower() in HEADING else f"stats.{name}"

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        return {
            column.name: Input("text" if column.is_text else "number", (self.place_of(column),))
            for column in kind.columns
        }

    def read(
        self, paths: Sequence[Path], groups: Sequence[str], report: Report, year: int | None = None
    ) -> Rows:
        """Kinds with no columns or table of their own all start from the same rows."""
        from statcards.read.rows import Wanted, read_rows

        wanted = {"": Wanted(self.recipe.sections.columns)}
        if self.recipe.sections.has_tables_by_kind:
            kinds = self.recipe.kinds.items()
            wanted = {name: Wanted(k.sections.columns, k.sections.table) for name, k in kinds}
        group = self.group_column.name if self.group_column else None
        asked = each_named(map(tidy, groups))
        return read_rows(paths, wanted, report, group, asked=asked, noun=self.noun, year=year)

    def frames(self, rows: Rows) -> dict[str, pl.DataFrame]:
        frames = {}
        for name, kind in self.recipe.kinds.items():
            places = {self.place_of(column): column.name for column in kind.sections.columns}
            frame = rows.frames.get(name, rows.frame).select(
                "id", **{"version": "_version", **places}
            )
            if kind.role:
                frame = frame.with_columns(
                    id=pl.col("id") + f"-{kind.role}", role=pl.lit(kind.role)
                )
            frames[name] = frame
        return frames

    def rate(self, rows: Rows, report: Report) -> list[Card]:
        """Everyone is rated, but only the groups that were picked are warned about."""
        has_roles = any(kind.role for kind in self.recipe.kinds.values())

        def at_cell(card_id: str, column: str, code: str, message: str) -> Problem:
            row_id, _, kind = card_id.rpartition("-") if has_roles else (card_id, "", "")
            code = "" if row_id in rows.unpicked else code
            return rows.problem(row_id, column, code, message, kind=kind)

        own = replace(report, strict=False, warnings=[])
        cards = self.rated(self.frames(rows), own, at_cell)
        for warning in (each for each in own.warnings if each.code):
            report.warn(warning)
        return cards

    def set_title(self, groups: Sequence[str], is_choice: bool) -> str:
        """From the names of the set's groups, and whether they were chosen from more."""
        return f"{self.title}, {short_list(groups)}" if is_choice else self.title

    def example_frames(
        self, rows: Sequence[Mapping[str, Any]], report: Report
    ) -> Mapping[str, pl.DataFrame]:
        from statcards.read.rows import rows_of

        # An example gives only the figures that it is about.
        columns = [replace(each, optional=each.name != "name") for each in self.columns.values()]
        return self.frames(rows_of(rows, columns, report))

    def template(self, groups: Sequence[str] = ()) -> bytes:
        from statcards.read.template import template_bytes

        named = [self._group_named(each).name for each in each_named(map(tidy, groups))]
        columns = [c for c in self.columns.values() if not (named and c is self.group_column)]
        sheets: Mapping[str, Sequence[Column]]
        sheets = dict.fromkeys(named or [f"{self.noun.capitalize()}s"], columns)
        if self.recipe.sections.has_tables_by_kind:
            kinds = [(name, kind.sections) for name, kind in self.recipe.kinds.items()]
            named, sheets = [], {k.table or f"{name.capitalize()}s": k.columns for name, k in kinds}
        advice = [f"Type one {self.noun} a row, and save. You may add columns of your own."]
        if named:
            advice.append(f"For another {self.group_noun}, copy a sheet and rename it.")
            advice.append("Empty sheets are passed over.")
        return template_bytes(sheets, self.title, advice)

    def group_text(self, card: Card) -> str:
        if self.group_column is None:
            return ""
        top, _, inner = self.place_of(self.group_column).partition(".")
        value: Any = card.get(top)
        return str((value and value.get(inner) if inner else value) or "")

    def group(self, card: Card, cardset: CardSet) -> Group:
        if owner := card.get("owner"):
            return Group(owner, owner)
        return self._group_named(self.group_text(card))

    def _new_group(self, text: str) -> Group:
        column = self.group_column
        if not (text and column):
            return Group("", f"No {self.group_noun}", is_leftover=True) if column else EVERYONE
        if usual := column.known(text):
            name = usual.title() if usual.islower() else usual
            return Group(name, name, (f"{usual}s", *column.spellings[usual]))
        return Group(text, text)

    def person(self, card: Card) -> Person:
        column = self._time_column
        time = card.get("stats", {}).get(column.name) if column else None
        played = None if column is None or time is None else (time, column.name)
        return Person(person_id(card), season=card.get("year"), playing_time=played)

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema, stats = super().kind_schema(kind), {}
        schema["properties"]["version"] = {"type": ["string", "number", "null"]}
        for name, column in ((each.name, each) for each in kind.sections.columns):
            if self.place_of(column).startswith("stats."):
                stats[name] = value_schema(
                    kind.types[name], column.least, column.most, column.type == "whole"
                )
            elif name != "name" and column.stored:
                schema["properties"][name.lower()] = {"type": ["string", "number", "null"]}
        schema["properties"]["stats"] = closed(stats)
        return schema


class GeneratedGame(TableGame):
    """A game that makes up its own cards. A table may add others."""

    source = "generator"

    @abstractmethod
    def generate(
        self, tables: Sequence[Path], options: Mapping[str, object], report: Report
    ) -> CardSet:
        """`options` holds those of `own_options` that the user gave."""


def _check_columns_named(file: RecipeFile, kind: KindSections, at: Place) -> None:
    figures = [each.name for each in kind.within(file.sections).columns if not each.is_text]
    names = [each.name for each in kind.within(file.sections).columns]
    for column in kind.columns:
        if column.unless and column.unless not in names:
            remedy = did_you_mean(column.unless, names, "List it under `columns`.")
            where = (*at, "columns", column.name, "unless")
            raise InputError(file.problem(where, "unknown-name", "It is no column.", remedy))
        if unknown := [each for each in column.part_of if not {column.name, each} <= set(figures)]:
            remedy = did_you_mean(unknown[0], figures, "List it under `columns`.")
            place, message = (
                (*at, "columns", column.name, "part_of"),
                "Both must be columns of figures.",
            )
            raise InputError(file.problem(place, "unknown-name", message, remedy))


def short_list(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= MOST_NAMES_IN_A_TITLE else "selection"
