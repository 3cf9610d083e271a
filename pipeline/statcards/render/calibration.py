"""A two-sided page that shows how far a printer's backs fall from its fronts."""

from __future__ import annotations

from statcards.render.colors import INK
from statcards.render.geometry import MM, Rect
from statcards.render.options import LARGEST_OFFSET_MM
from statcards.render.page import Page
from statcards.render.printing import Printing
from statcards.render.text import Style

STEP_MM = 0.5
MARK = 14  # the length of a mark, and the distance from each to the next
STEPS = (
    "Print this file on both sides of one sheet, turned on the long edge, at 100% (actual size), "
    "with the printer and the paper that you will use for the cards.",
    "Hold the sheet up to a light, with the two staircases of marks towards you.",
    "On each staircase, find the mark that lies on the line from the other side.",
    "Print your cards with --backs and the numbers of those two marks, as in "
    "--back-offset-x 1.5 --back-offset-y -0.5.",
)
NUMBER = Style(7.5)
FLAG = Style(11, "bold", align="center")


def calibration_pages(printing: Printing) -> list[Page]:
    """The scales are not moved by the offset options, so they always read the whole offset."""
    front, back = (printing.page(title) for title in ("Calibration: front", "Calibration: back"))
    offsets = _offsets()
    length = len(offsets) * MARK
    middle, top = front.canvas.size.width / 2, 225.0
    left, level = middle - length / 2, top + length + 110
    front.canvas.vline(middle, top - MARK, length + 2 * MARK, INK, 0.75)
    front.canvas.hline(left - MARK, level, length + 2 * MARK, INK, 0.75)

    canvas = back.canvas
    canvas.text(Rect(left, top - 34, length, 16), "--back-offset-x", FLAG)
    canvas.text(Rect(left, level - 44, length, 16), "--back-offset-y", FLAG)
    for number, offset in enumerate(offsets):
        x, y = middle + offset * MM, top + number * MARK
        canvas.vline(x, y, MARK, INK, 0.75)
        canvas.text(Rect(x + 8, y, 30, MARK), f"{offset:g}", NUMBER)
        x, y = left + number * MARK, level + offset * MM
        canvas.hline(x, y, MARK, INK, 0.75)
        canvas.text(
            Rect(x, y + 5, MARK, 10), f"{offset:g}", NUMBER._replace(size=7, align="center")
        )
    for page in (front, back):
        _write_steps(page)
    return [front, back]


def _offsets() -> list[float]:
    most = round(LARGEST_OFFSET_MM / STEP_MM)
    return [steps * STEP_MM for steps in range(-most, most + 1)]


def _write_steps(page: Page) -> None:
    rest = page.with_banner().body
    for number, step in enumerate(STEPS, 1):
        height = page.canvas.paragraph(rest, step, Style(10.5), lead=f"{number}.")
        _, rest = rest.cut_top(height, gap=6)
