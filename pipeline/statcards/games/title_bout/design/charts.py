"""The closing page: the TKO chart, how to read a code, and the conversion charts."""

from __future__ import annotations

from statcards.games.title_bout import formula
from statcards.games.title_bout.design.cards import LABELS
from statcards.games.title_bout.formula import CHARTS, GRADES, POINTS, stat_text
from statcards.render.design import HOUSE_MARK, Column, Flow, Page, Printing, Table

COLOR = "#9c1526"
_MEANINGS = (
    "His Boxer Rating plus points for Punches Landed. Higher is better.",
    "From HP. A hits hardest, J least.",
    "His DEF, with 0 for Even. Lower is better.",
    "From KDR 1. J is the best chin, A the worst.",
    "From KOR. J is the best chin, A the worst.",
)


def chart_pages(printing: Printing) -> list[Page]:
    flow = printing.flow("TKO chart", "Title Bout mini-game", color=COLOR, size=10)
    _tko_chart(flow)
    _key(flow, printing)
    _conversions(flow)
    return flow.pages


def _tko_chart(flow: Flow) -> None:
    widest = CHARTS["tko"]["widest_gap"]
    heads = ("Base numbers apart", "Higher base needs", "Lower base needs")
    rows = [
        (f"{gap} or more*" if gap == widest else str(gap), *map(str, formula.tko_points(gap)))
        for gap in range(widest + 1)
    ]
    flow.paragraph(
        "Find how far apart the two base numbers are. That row gives the points that each boxer "
        "needs for a TKO."
    )
    columns = [Column(head, align="center", face="bold") for head in heads]
    flow.table(Table(columns, rows, size=13, row_height=21))
    flow.paragraph(f"* The published chart stops at {widest}; statcards uses that row beyond it.")


def _key(flow: Flow, printing: Printing) -> None:
    ratings = next((card["ratings"] for card in printing.cardset.cards), None)
    if ratings is None:
        return
    flow.heading(f"Reading a code: {formula.code(ratings)}")
    parts = formula.code_parts(ratings).values()
    columns = [Column(share=1, align="center", face="bold"), Column(share=2.5), Column(share=11)]
    flow.table(Table(columns, list(zip(parts, LABELS, _MEANINGS, strict=True)), size=10))
    flow.paragraph(
        f"On a card, a longer bar is always better for the boxer, and {HOUSE_MARK} marks a house "
        "rating, set by hand in place of the formula's."
    )


def _conversions(flow: Flow) -> None:
    flow.heading("Converting a Title Bout card")
    figures = range(len(GRADES), 0, -1)
    charts = (
        (
            "Punches Landed",
            "Points",
            {stat_text("punches_landed", t): p for t, p in POINTS.items()},
        ),
        ("HP, KDR 1 or KOR", "Letter", {str(figure): GRADES[figure - 1] for figure in figures}),
    )
    for head, label, chart in charts:
        cells = [Column(key, 4 / len(chart), "center", "bold") for key in chart]
        flow.table(Table([Column(head), *cells], [(label, *map(str, chart.values()))], size=10))
    flow.paragraph("The rules of play are not included here.")
