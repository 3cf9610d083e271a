"""The sheets of an Excel workbook, as rows of text."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from statcards.problems import InputError, Problem, Report
from statcards.read.text import MEGABYTE

LARGEST_UNPACKED = 300 * MEGABYTE
MOST_CELLS = 20_000_000
MOST_SHEETS = 500
# Stands in a cell whose formula has no result yet.
UNCALCULATED = "#UNCALCULATED"
CALCULATE = "Open the workbook in a spreadsheet program, recalculate it, and save it."

ZIP_MARK = b"PK\x03\x04"
OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = 'Open it and save it as "Excel Workbook (.xlsx)", with no password, or as CSV.'
_FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s[^<>]*?\br=[\"']([A-Za-z]+)(\d+)[^<>]*(?<!/)>")
_ERROR_TYPE = re.compile(rb"(<(?:\w+:)?c\s[^<>]*?\bt=)[\"']e[\"']")
_FORMULA_CELL = re.compile(
    rb"<(?P<space>\w+:|)c(?P<about>\s[^<>]*)?(?<!/)>\s*<(?P=space)f\b(?:[^<>]*/>|[^<>]*>[^<>]*<[^<>]*>)"
    rb"\s*(?:<(?P=space)v\s*/>|<(?P=space)v>(?P<value>[^<>]*)<[^<>]*>)?\s*</(?P=space)c>"
)
_TYPE = re.compile(rb"\st=[\"'](\w+)[\"']")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_MARK, OLD_EXCEL_MARK))


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def read_sheets(data: bytes, file: str, report: Report) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible sheet's name and rows, from row 1. A date reads "1939-01-01 00:00:00"."""
    import fastexcel

    checked = _checked(data, file)
    try:
        book = fastexcel.read_excel(checked)
        if len(book.sheet_names) > MOST_SHEETS:
            raise _too_large(file, f"has more than {MOST_SHEETS} sheets")
        for name in book.sheet_names:
            sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if sheet.visible == "visible":
                rows = sheet.to_polars().iter_rows() if sheet.width else ()
                yield name, [[cell or "" for cell in row] for row in rows]
            elif sheet.width:
                report.remark(f"{file}, sheet {name}: passed over, as it is hidden.")
    except fastexcel.FastExcelError:
        raise _unreadable(file) from None
    except BaseException as error:
        # Some damage makes the library's Rust core panic, which is no ordinary Exception.
        if type(error).__name__ == "PanicException":
            raise _unreadable(file) from None
        raise


def _checked(data: bytes, file: str) -> bytes:
    """The workbook, if it is within the limits, with errors such as #REF! turned to text.

    The library would read them as empty cells.
    """
    if data.startswith(OLD_EXCEL_MARK):
        message = "This is an old-style Excel file (.xls), or a workbook with a password."
        raise InputError(Problem("unsupported-format", message, _SAVE_AGAIN, file=file))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                message = "This is a zip archive or a document, but not an Excel workbook."
                remedy = "Unpack an archive first; save a spreadsheet as .xlsx or CSV."
                raise InputError(Problem("unsupported-format", message, remedy, file=file))
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise _too_large(file, f"unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB")
            parts = {name: _unpacked(archive, name) for name in archive.namelist()}
    except _DAMAGE:
        raise _unreadable(file) from None
    if sum(map(_cells_spanned, parts.values())) > MOST_CELLS:
        raise _too_large(file, f"spreads over more than {MOST_CELLS:,} cells")
    parts = _without_chart_sheets(_with_uncalculated_marked(parts))
    repacked = io.BytesIO()
    with zipfile.ZipFile(repacked, "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), _ERROR_TYPE.sub(rb'\1"str"', part))
    return repacked.getvalue()


def _with_uncalculated_marked(parts: dict[str, bytes]) -> dict[str, bytes]:
    """A script saves a formula with no result, or with 0 and a request to calculate on opening."""
    sheets = {name: part for name, part in parts.items() if re.search(rb"<(\w+:)?f[ >/]", part)}
    results = {cell["value"] for part in sheets.values() for cell in _FORMULA_CELL.finditer(part)}
    asks = re.search(rb"fullCalcOnLoad=.(1|true)", parts["xl/workbook.xml"])
    none_is_real = asks and results <= {None, b"", b"0"}

    def marked(cell: re.Match[bytes]) -> bytes:
        about, space = cell["about"] or b"", cell["space"]
        if not none_is_real and (cell["value"] or _TYPE.findall(about) == [b"str"]):
            return cell[0]
        value = b"<%bv>%b</%bv>" % (space, UNCALCULATED.encode(), space)
        return b'<%bc%b t="str">%b</%bc>' % (space, _TYPE.sub(b"", about), value, space)

    return parts | {name: _FORMULA_CELL.sub(marked, part) for name, part in sheets.items()}


def _without_chart_sheets(parts: dict[str, bytes]) -> dict[str, bytes]:
    """They hold no cells, and the library complains of them on the terminal."""
    links = re.findall(rb"<[^<>]*>", parts.get("xl/_rels/workbook.xml.rels", b""))
    charts = b"".join(link for link in links if re.search(rb"/(chart|dialog)sheet[\"']", link))
    link_id = re.compile(rb"[ :][iI]d=[\"']([^\"']*)")
    unwanted = set(link_id.findall(charts))
    book = re.sub(
        rb"<(?:\w+:)?sheet\s[^<>]*/>",
        lambda sheet: b"" if unwanted.intersection(link_id.findall(sheet[0])) else sheet[0],
        parts["xl/workbook.xml"],
    )
    return parts | {"xl/workbook.xml": book}


def _unpacked(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        return part.read(archive.getinfo(name).file_size)


def _cells_spanned(sheet: bytes) -> int:
    """The library lays out the whole rectangle, so one far-off cell would take gigabytes."""
    columns, rows = {b""}, {b"0"}
    for found in _FILLED_CELL.finditer(sheet):
        columns.add(found[1])
        rows.add(found[2])
    width = 0
    for letter in max(columns, key=lambda letters: (len(letters), letters.upper())).upper()[:9]:
        width = width * 26 + letter - ord("A") + 1
    return width * max(int(row[:12]) for row in rows)


def _too_large(file: str, how: str) -> InputError:
    remedy = "Copy the table you need into a new workbook, or save it as CSV."
    return InputError(Problem("too-large", f"The workbook is too large: it {how}.", remedy, file))


def _unreadable(file: str) -> InputError:
    return InputError(Problem("damaged-file", "The workbook is damaged.", _SAVE_AGAIN, file=file))
