"""Where a canvas's text falls, read back from the boxes that it hands to the PDF engine."""

import re
from html import unescape
from itertools import combinations

from render.measure import Box
from statcards.render.text import Style, text_width

CAPITAL_HEIGHT = 0.7  # of IBM Plex, in ems


def words_of(canvas):
    """Each run of text between wide spaces, with the box of its capitals and its size."""
    for element in canvas.elements:
        css = dict(rule.split(":", 1) for rule in element.css.split(";") if rule)
        if not element.html:
            continue
        left, top, width, size, pitch, tracking = (
            float(css.get(key, "0").removesuffix("pt"))
            for key in ("left", "top", "width", "font-size", "line-height", "letter-spacing")
        )
        style = Style(size, "bold" if "font-weight" in css else "regular", tracking=tracking)
        lean = {"left": 0, "center": 0.5, "right": 1}[css.get("text-align", "left")]
        for number, line in enumerate(unescape(re.sub("</?b>", "", element.html)).split("\n")):
            start = (width - text_width(line, style)) * lean
            middle, half = top + (number + 0.5) * pitch, size * CAPITAL_HEIGHT / 2
            for run in re.finditer(r"\S+( \S+)*", line):
                x, end = (
                    left + (start + text_width(line[:at], style)) * element.squeeze
                    for at in run.span()
                )
                yield run[0], Box(x, middle - half, end, middle + half), size


def faults_of(canvas, margin=5):
    words = list(words_of(canvas))
    whole = Box(0, 0, *canvas.size)
    return [
        *(f"{text} is outside" for text, box, _ in words if not whole.holds(box, margin)),
        *(f"{text} is tiny" for text, _, size in words if size < 6),
        *(f"{a[0]} is on {b[0]}" for a, b in combinations(words, 2) if a[1].overlaps(b[1], 0.05)),
        *(f"{each.html} is squeezed" for each in canvas.elements if each.squeeze < 0.6),
        *(["crowded"] if canvas.is_crowded else []),
    ]


def text_of(canvas):
    return " ".join(text for text, _, _ in words_of(canvas))
