"""Designs that are easy to measure."""

from statcards.render.colors import Colors
from statcards.render.design import Design
from statcards.render.geometry import Size
from statcards.render.layout.automatic import NOBODY
from statcards.render.layout.model import Frame
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import CardKind, Scene, Subject
from statcards.render.printing import Grid
from statcards.render.text import Style

BLUE = "#14386b"


class SolidDesign(Design):
    """Each card is one block of colour, on both sides."""

    def front(self, canvas, card, printing):
        canvas.box(canvas.rect, BLUE)
        canvas.text(canvas.rect.inset(7), card["name"], Style(12, "bold", "#ffffff"), rating="a")

    def back(self, canvas, card, printing):
        self.front(canvas, card, printing)


class PageDesign(SolidDesign):
    """A game with roster pages, rules, its own grid and its own pick of cards."""

    def grid(self, options):
        return Grid(Size(135, 140), header=40)

    def choose(self, group, cards, printing):
        return cards[:20]

    def pages_before(self, group, cards, printing):
        rows = [[card["name"], n] for n, card in enumerate(cards)]
        table = {"table": rows, "heads": ["Player", "Number"], "widths": [3], "size": 8.5}
        return paginated(printing, title=group.name, blocks=[table])

    def closing_pages(self, printing):
        blocks = []
        for part in range(5):
            rows = [[f"{n}0–{n}9", "Runners move up one base. " * (n % 3 + 1)] for n in range(5)]
            blocks += [
                {"heading": f"Part {part}"},
                {"text": "Roll the dice and read the card. " * 8, "lead": "Each turn."},
                {"table": rows, "heads": ["Roll", "Result"], "widths": [1, 4], "size": 8.5},
            ]
        return paginated(printing, title="How to play", columns=2, blocks=blocks)


def paginated(printing, **spec):
    scene = Scene(Subject(NOBODY, {}, CardKind(), {}), [], Colors.of("#a6192e"), printing, None)
    return pages_of(Frame.of(spec), scene, is_closing=True)
