"""Designs that are easy to measure."""

from statcards.render.colors import Colors
from statcards.render.design import Column, Design, Grid, Size, Style, Table
from statcards.render.layout.automatic import NOBODY
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Subject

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
        columns = [Column("Player", 3, face="bold"), Column("Number", align="right")]
        table = Table(columns, [(card["name"], str(n)) for n, card in enumerate(cards)])
        return paginated(printing, title=group.name, blocks=[{"table": table}])

    def closing_pages(self, printing):
        blocks = []
        for part in range(5):
            rows = [(f"{n}0–{n}9", "Runners move up one base. " * (n % 3 + 1)) for n in range(5)]
            blocks += [
                {"heading": f"Part {part}"},
                {"text": "Roll the dice and read the card. " * 8, "lead": "Each turn."},
                {"table": Table([Column("Roll"), Column("Result", 4, wrap=True)], rows)},
            ]
        return paginated(printing, title="How to play", columns=2, blocks=blocks)


def paginated(printing, **spec):
    scene = Scene(Subject(NOBODY, {}), [], Colors.of("#a6192e"), printing, None)
    return pages_of(spec, scene, is_closing=True)
