"""A two-sided page that shows how far a printer's backs fall from its fronts."""

from __future__ import annotations

from statcards.sheets.canvas import Canvas
from statcards.sheets.colors import INK
from statcards.sheets.design import Printing
from statcards.sheets.flow import Page
from statcards.sheets.geometry import MM, Rect
from statcards.sheets.options import LARGEST_OFFSET_MM
from statcards.sheets.text import Style

ARM = 55 * MM  # of the cross on the front
SCALE_DISTANCE = 35 * MM  # from the centre to each scale on the back
STEPS = (
    "Print this file on both sides of one sheet, turned on the long edge, at 100% (actual size), "
    "with the printer and paper that you will use for the cards.",
    "Hold the sheet up to a light, with the side that has the two scales towards you.",
    "Read each scale where the line on the other side crosses it. A small mark is half a "
    "millimetre.",
    "Print your cards with --backs and those two numbers, as in "
    "--back-offset-x 1.5 --back-offset-y -0.5.",
)


def calibration_pages(printing: Printing) -> list[Page]:
    """The scales are not moved by the offset options, so they always read the whole offset."""
    front, back = (printing.page(title) for title in ("Calibration: front", "Calibration: back"))
    x, y = (length / 2 for length in front.canvas.size)
    front.canvas.hline(x - ARM, y, 2 * ARM, INK, 0.75)
    front.canvas.vline(x, y - ARM, 2 * ARM, INK, 0.75)
    _scale_across(back.canvas, x, y - SCALE_DISTANCE)
    _scale_down(back.canvas, x + SCALE_DISTANCE, y)
    for page in (front, back):
        title, rest = page.body.cut_top(26, gap=8)
        page.canvas.text(title, page.title, Style(19, "bold"))
        for number, (step, rect) in enumerate(
            zip(STEPS, rest.cut_top(120)[0].rows(4), strict=True)
        ):
            page.canvas.paragraph(rect, step, Style(10.5), lead=f"{number + 1}.")
    return [front, back]


def _ticks() -> list[tuple[float, float, str]]:
    """Each mark's distance from zero, its length and its label."""
    ticks = []
    for halves in range(-2 * LARGEST_OFFSET_MM, 2 * LARGEST_OFFSET_MM + 1):
        labelled = halves % 4 == 0
        length = 20 if halves == 0 else 15 if labelled else 6 if halves % 2 else 11
        ticks.append((halves / 2 * MM, float(length), str(halves // 2) if labelled else ""))
    return ticks


def _scale_across(canvas: Canvas, x: float, y: float) -> None:
    canvas.text(Rect(x - 60, y - 18, 120, 14), "--back-offset-x", Style(10, "bold", align="center"))
    for distance, length, label in _ticks():
        canvas.vline(x + distance, y, length, INK, 0.3)
        # A minus sign hangs to the left, so that the digit stands under its mark.
        rect = Rect(x + distance - 8, y + 21, 9.65, 8)
        canvas.text(rect, label, Style(6, align="right"))


def _scale_down(canvas: Canvas, x: float, y: float) -> None:
    canvas.text(Rect(x + 40, y - 7, 120, 14), "--back-offset-y", Style(10, "bold"))
    for distance, length, label in _ticks():
        canvas.hline(x, y + distance, length, INK, 0.3)
        canvas.text(Rect(x + 20, y + distance - 4, 9, 8), label, Style(6, align="right"))
