"""Where a canvas's text falls, read back from its elements."""

import re
from itertools import combinations

from render.measure import Box
from statcards.render.text import Text, text_width

CAPITAL_HEIGHT = 0.7  # of IBM Plex, in ems


def texts_on(canvas):
    return [each for each in canvas.elements if isinstance(each, Text)]


def boxes_on(canvas):
    return [each for each in canvas.elements if hasattr(each, "fill")]


def words_of(canvas):
    """Each run of text between wide spaces, with the box of its capitals and its size."""
    for element in texts_on(canvas):
        (left, top, width, height), style = element.rect, element.style
        size, pitch = style.size, height / len(element.lines)
        width /= element.squeeze
        lean = {"left": 0, "center": 0.5, "right": 1}[style.align]
        for number, line in enumerate(element.lines):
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
        *(f"{each.lines} is squeezed" for each in texts_on(canvas) if each.squeeze < 0.6),
        *(["crowded"] if canvas.is_crowded else []),
    ]


def text_of(canvas):
    return " ".join(text for text, _, _ in words_of(canvas))
