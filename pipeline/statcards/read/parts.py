"""The stretches of a table that stand under one header, each to be read a column at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, islice, zip_longest

from statcards.names import some
from statcards.problems import Report
from statcards.read.numbers import is_figure, reads_either_way, thousands_marks
from statcards.read.people import NAME_KEYS, name_cell
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, Header, Record, Row, Table, heading_key
from statcards.read.text import are_tidy, tidy, unmarked

LONGEST_NAME_IN_WORDS = 6
# In cells joined by tabs. -9999 is Baseball-Reference's heading for ids.
FIGURE = re.compile(r"(?:^|\t) *(?!-9999)[-+]?[\d.,]*\d[ %]*(?:\t|$)")
NOTE = re.compile(
    r"[#*(`]|//|(notes?|sources?)\b|\W+$|.*(:|\d{4}-\d\d|\d+ \w+s$)"
    r"|.*(provided by|generated|exported|copyright|©|www\.|\.com\b)",
    re.IGNORECASE,
)
_DITTO_MARKS = frozenset({'"', "''", "”", "″", "〃", '-"-', "ditto"})
_ROWS_SAMPLED = 300
_UNSPLIT_FIGURES = re.compile(r"([ ,;|]\d{1,4}(\.\d)?){5}")


@dataclass(eq=False)
class Part:
    """`above` is the row over the header."""

    header: Header
    above: Sequence[str] = ()
    records: list[Record] = field(default_factory=list, repr=False)
    # By key, cells that were taken from the brackets after the names.
    bracketed: dict[str, list[str]] = field(default_factory=dict, repr=False)
    # Lines of one side are weighed against each other; those of different sides are joined.
    side: Hashable = None
    # The columns of counts, by which a total is known.
    telling: Sequence[str] = ()

    def has(self, key: str) -> bool:
        if key == "name":
            return self.header.has_names
        return key in self.header.columns or key in self.bracketed

    def keep(self, records: list[Record]) -> None:
        if len(records) < len(self.records):
            self.records = records
            vars(self).pop("_columns", None)
            vars(self).pop("names", None)

    @cached_property
    def names(self) -> list[str]:
        """As they were typed."""
        if "name" in self.header and "last name" not in self.header:
            return self.texts("name")
        return list(map(name_cell, self.records))

    @cached_property
    def thousands(self) -> str:
        """The marks that set them off. All the table's columns have a say, read or not."""
        step = len(self.records) // _ROWS_SAMPLED + 1
        columns = ([*filter(reads_either_way, set(own)), *own[::step]] for own in self._columns)
        tidied = ([tidy(cell).strip("%$€£ ") for cell in cells] for cells in columns)
        return thousands_marks(tidied, self.table.separator)

    @property
    def table(self) -> Table:
        return self.header.table

    @property
    def caption(self) -> str:
        return _lone(self.above)

    def column(self, key: str) -> Iterator[tuple[int, Sequence[str]]]:
        """Each place of a column, with its cells as they were saved."""
        for at in self.header.columns.get(key, ()):
            yield at, self._columns[at] if at < len(self._columns) else [""] * len(self.records)

    @cached_property
    def _columns(self) -> Sequence[Sequence[str]]:
        rows = [record.cells for record in self.records]
        if len(widths := set(map(len, rows))) != 1:
            return list(zip_longest(*rows, fillvalue=""))
        cells, width = list(chain.from_iterable(rows)), widths.pop()
        return [cells[at::width] for at in range(width)]

    def texts(self, key: str, read: Callable[[str], str] = str) -> list[str]:
        """Each row's first cell in a column that is not blank once it is tidied and `read`."""
        texts = [""] * len(self.records)
        # The brackets after a name may hold a figure.
        clean = tidy if key == "name" else unmarked
        for _, cells in self.column(key):
            if read is not str or not are_tidy(cells):
                meant = {cell: read(clean(cell)) for cell in set(cells)}
                cells = [meant[cell] for cell in cells]
            if not _DITTO_MARKS.isdisjoint(cells):
                cells = list(accumulate(cells, _without_ditto))
            texts = [text or cell for text, cell in zip(texts, cells, strict=True)]
        return texts


def _without_ditto(above: str, cell: str) -> str:
    return above if cell in _DITTO_MARKS else cell


def find_parts(
    table: Table,
    as_header: Callable[[Row, Sequence[str]], Header | None],
    report: Report,
    as_title: Callable[[int, str, bool], str | None] = lambda row, text, is_on_top: None,
    is_list: bool = False,
) -> list[Part]:
    """The table cut at its headers, without notes. A header that is only repeated cuts nothing.

    `as_header` judges a row, given the one above it. `as_title` gives the group, if any, that a
    row of one cell names. In a list, such as one of owners, a row needs no figure.
    """
    parts: list[Part] = []
    title, name_heading, above, notes = "", "", list[str](), list[int]()
    for count, (number, cells) in enumerate(table.rows()):
        if parts and name_heading not in cells and _has_figures(cells):
            parts[-1].records.append(Record(parts[-1].header, number, cells, title))
            above = []
            continue
        if not parts and count > ROWS_SEARCHED_FOR_HEADER:
            break
        texts = list(map(tidy, cells))
        header = as_header(Row(number, texts), above)
        # A player's row may hold a word that is also a heading, as G is a position.
        if header and not (
            parts and 2 * len(header.columns) <= min(len(parts[-1].header.columns), 5)
        ):
            # A caption was taken for the last row of the part before.
            last = parts[-1].records[-1:] if parts and _lone(above) else []
            if last and _lone(last[0].cells) == _lone(above):
                notes.append(parts[-1].records.pop().row)
            if not (parts and _goes_on(parts[-1], Part(header, above))):
                parts.append(Part(header, above))
            title, name_heading = header.title or title, header.headings[name_place(header)]
        elif _lone(texts) and (named := as_title(number, _lone(texts), not parts)):
            title, texts = named, []
        elif parts:
            record = Record(parts[-1].header, number, cells, title)
            if _lone(texts) and _UNSPLIT_FIGURES.search(texts[0]):
                message = "The row's figures are all in one cell."
                remedy = "Separate them as the other rows do."
                report.error(record.problem(None, "ragged-row", message, remedy))
            elif _is_note(record, texts) and (_lone(texts) or not is_list):
                notes.append(number)
            else:
                parts[-1].records.append(record)
        above = texts
    remark_no_figures(table, notes, report)
    return parts


def likely_header(table: Table) -> Row:
    """Where no heading is known: the fullest row that is mostly words, of those above the last."""
    top = islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)
    rows = [Row(at, list(map(tidy, cells))) for at, cells in top]

    def words_in(row: Row) -> int:
        filled = list(filter(None, row.cells))
        return len(filled) if 2 * sum(map(is_figure, filled)) < len(filled) else 0

    return max(rows[:-1] or rows, key=words_in, default=Row(0, ()))


def _has_figures(cells: Sequence[str]) -> bool:
    if len(cells) > 2 and cells[-2].isdecimal() and (cells[-1] or cells[0]).strip():  # as is usual
        return True
    line = "\t".join(cells).strip()
    return "\t" in line and FIGURE.search(line) is not None


def remark_no_figures(table: Table, rows: Sequence[int], report: Report) -> None:
    if rows:
        place = f"{table.label}, {'rows' if rows[1:] else 'row'} {some(list(map(str, rows)))}"
        report.remark(f"{place}: left out, because there are no figures.")


def _lone(cells: Sequence[str]) -> str:
    """What a row holds, if it fills one cell."""
    filled = list(filter(None, map(tidy, cells)))
    return filled[0] if len(filled) == 1 else ""


def name_place(header: Header) -> int:
    """Where the names stand; in a table without them, its first headed column."""
    named = (header.columns[key][0] for key in NAME_KEYS if key in header)
    return next(named, next(at for at, heading in enumerate(header.headings) if heading))


def _goes_on(last: Part, new: Part) -> bool:
    """The first column may number the rows, or name a group."""
    ours, theirs = (list(map(heading_key, each.header.headings[1:])) for each in (last, new))
    is_same = ours == theirs and last.header.columns == new.header.columns
    return is_same and new.caption in ("", last.caption)


def _is_note(record: Record, texts: Sequence[str]) -> bool:
    """Of a row that has no plain figure."""
    name = name_cell(record) if record.header.has_names else next(filter(None, texts))
    if not name:
        return not any(text[:1].isdigit() and " " not in text for text in texts)
    is_prose = bool(NOTE.match(name)) or len(name.split()) > LONGEST_NAME_IN_WORDS
    return is_prose and not any(text[:1].isdigit() for text in texts if text != name)
