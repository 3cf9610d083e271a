"""Designs that are easy to measure."""

from statcards.render.design import Column, Design, Grid, Size, Style, Table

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
        flow = printing.flow(group.name, "Roster", color="#a6192e")
        columns = [Column("Player", 3, face="bold"), Column("Number", align="right")]
        flow.table(Table(columns, [(card["name"], str(n)) for n, card in enumerate(cards)]))
        return flow.pages

    def closing_pages(self, printing):
        flow = printing.flow("How to play", "Rules and charts", columns=2)
        for part in range(5):
            flow.heading(f"Part {part}")
            flow.paragraph("Roll the dice and read the card. " * 8, lead="Each turn.")
            rows = [(f"{n}0–{n}9", "Runners move up one base. " * (n % 3 + 1)) for n in range(5)]
            flow.table(Table([Column("Roll"), Column("Result", 4, wrap=True)], rows), keep=True)
        flow.table(Table([Column(str(n)) for n in range(9)], [[""] * 9] * 4, grid=True))
        return flow.pages
