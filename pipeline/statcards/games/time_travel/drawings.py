"""What the layout cannot declare: a card's 36 rolls, a team's twenty, and their pay."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from statcards.cardset.model import Card
from statcards.games.time_travel import rolls
from statcards.games.time_travel.roster import Roster, figure, payroll, pick, pick_within, without
from statcards.names import grouped
from statcards.render.colors import GREY, INK, RULE, WHITE, tint
from statcards.render.design import Canvas, Column, Page, Rect, Style, Table
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Field, Scene, Spec, Subject
from statcards.sports.baseball.card import is_pooled
from statcards.sports.baseball.model import UNASSIGNED

ROWS = 12
METER_WIDTH, METER_BUDGETS = 96, 1.5  # the bar has room for this many budgets


def draw_rolls(canvas: Canvas, rect: Rect, scene: Scene, _: Sequence[Field]) -> None:
    canvas.shows(rect, "rolls")
    color = scene.colors.trim
    every = list(zip(rolls.DICE, rolls.results(scene.subject.values), strict=False))
    for number, column in enumerate(rect.inset(-1.5, 0).columns(3, gap=1)):
        pitch = column.height / ROWS
        canvas.hline(column.x, column.y + column.height / 2, column.width, RULE, 0.3)
        for kind, run in groupby(every[number * ROWS :][:ROWS], key=lambda each: each[1][1]):
            lines = [f"{roll} {words}" for roll, (words, _) in run]
            block, column = column.cut_top(pitch * len(lines))
            style = Style(6.25) if kind == "out" else Style(6.5, "bold")
            if kind == "home run":
                canvas.box(block, color, radius=1.5, saver="outline")
                style = style._replace(color=WHITE)
            elif kind == "hit":
                canvas.box(block, tint(color, 0.17), radius=1.5)
            elif kind == "walk":
                style = style._replace(face="italic")
                canvas.box(block, stroke=tint(color, 0.55), weight=0.4, radius=1.5)
            canvas.column(block.cut_left(1.5)[1], lines, style)


def draw_footer(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """A band to the foot of the card: dark under a pale header, and pale under a dark one."""
    color, is_dark = scene.colors.trim, scene.colors.main != scene.colors.trim
    canvas.box(canvas.rect.cut_top(rect.y)[1], color if is_dark else tint(color, 0.17))
    if canvas.ink_saver:
        canvas.hline(rect.x, rect.y, rect.width, color, 1.5 if is_dark else 0.6)
    places = rect._replace(height=rect.height + 4).columns([1.2, 1, 1.2])
    for each, at in zip(fields, (0, 1, 2) if fields[2:] else (0, 2), strict=False):
        style = Style(9.5, "bold", WHITE if is_dark else INK, ("left", "center", "right")[at])
        canvas.text(places[at], each.text.replace(" †", "†"), style)
        canvas.shows(places[at], *each.ratings)


def _roster(scene: Scene, cards: Sequence[Subject]) -> Roster | None:
    """None for cards that are no team: those of players who were named, or who have none."""
    cardset = scene.printing.cardset
    if cards[0].card["team"] == UNASSIGNED or cardset.selection.get("player"):
        return None
    within = _keeps_to_budget(scene) and pick_within(cards, _budget(scene))
    return within or pick(cards, all_time=bool(cardset.settings.get("career")))


def twenty(scene: Scene) -> list[Card]:
    roster = _roster(scene, scene.cards)
    return [each.card for each in (roster.others + roster.pitchers if roster else scene.cards)]


def _keeps_to_budget(scene: Scene) -> bool:
    is_all_time = scene.printing.cardset.settings.get("career")
    for_all_time = is_all_time and scene.value("all_time_within_budget")
    return bool(for_all_time or scene.value("within_budget"))


def _budget(scene: Scene) -> float:
    return float(scene.printing.cardset.context.get("budget") or scene.value("budget.season"))


def draw_payroll(canvas: Canvas, rect: Rect, scene: Scene, _: Sequence[Field]) -> None:
    """A team's name, its pay against the budgets, and how its pitchers bat."""
    foot, rest = rect.cut_bottom(9, gap=1)
    if roster := _roster(scene, scene.cards):
        parts = {"On the field": roster.nine, "Pitchers": roster.pitchers, "Players": roster.others}
        for title, cards in parts.items():
            if cards:
                meter, rest = rest.cut_right(METER_WIDTH, gap=10)
                _draw_meter(canvas, meter, title, payroll(cards), scene)
        advice = []
        for each in (each for each in scene.cards if is_pooled(each.card)):
            results = ", ".join(f"{at} {words}" for words, at in rolls.ranges(each.values).items())
            advice.append(f"Pitchers bat {_potential(each)}: {results.lower().replace('-', '–')}.")
        if stand_in := roster.stand_in():
            advice.append(f"{stand_in.card['name']} starts as HARD-LUCK.")
        if _keeps_to_budget(scene) and max(map(payroll, parts.values())) > _budget(scene):
            advice.append("No twenty in this set fit the budget.")
        canvas.text(foot, " ".join(advice), Style(7))
    under, name = rest.cut_bottom(10)
    canvas.text(name, scene.text("{group}"), Style(19, "bold", scene.colors.main))
    canvas.text(under, scene.text("{game} · {box.standing}"), Style(8, color=GREY))


def _potential(each: Subject) -> str:
    return f"{each.values['h']}h/{each.values['w']}w"


def _draw_meter(canvas: Canvas, rect: Rect, title: str, pay: float, scene: Scene) -> None:
    (words, bar, verdict), most, color = rect.rows([13, 8, 10]), _budget(scene), scene.colors.main
    canvas.text(words, title, Style(7.5, "bold", color))
    canvas.text(words, f"${pay:g}M of ${most:g}M", Style(7.5, "bold", align="right"))
    bar = bar.inset(0, 1.5)
    million = bar.width / max(most * METER_BUDGETS, pay)
    canvas.box(bar.cut_left(million * pay)[0], tint(color, 0.4), saver="outline")
    canvas.box(bar.cut_left(million * min(pay, most))[0], color, saver="outline")
    canvas.box(bar, stroke=RULE, weight=0.4)
    canvas.vline(bar.x + million * most, bar.y - 1.5, bar.height + 3, INK, 1)
    if pay > most:
        canvas.text(verdict, f"${pay - most:g}M over budget", Style(7, "bold", align="right"))
    else:
        spare = f"${most - pay:g}M to spare" if pay < most else "On budget"
        canvas.text(verdict, spare, Style(7, color=GREY, align="right"))


def pay_pages(scene: Scene) -> list[Page]:
    """Every team's pay; or, for one team, who is where and who else could come in."""
    teams = grouped(scene.cards, lambda each: each.card["team"]).values()
    rosters = [(own, roster) for own in teams if (roster := _roster(scene, own))]
    if not rosters:
        return []
    blocks = _pay_of_teams(rosters, _budget(scene)) if rosters[1:] else _pay_of_men(*rosters[0])
    page = {"title": "Pay in millions", "subtitle": "{set.title}", "columns": 2, "gap": 5}
    return pages_of({**page, "blocks": list(blocks)}, scene, is_closing=True)


def _pay_of_teams(rosters: list[tuple[list[Subject], Roster]], most: float) -> Iterator[Spec]:
    sides = [Column(head, align="right") for head in ("Players", "Pitchers", "Nine")]
    rows = []
    for cards, roster in rosters:
        pay = map(payroll, (roster.others, roster.pitchers, roster.nine))
        rows.append((cards[0].values["group"][""], *(f"{'↑ ' * (n > most)}{n:.2f}" for n in pay)))
    yield {"heading": f"↑ is over the ${most:g}M budget"}
    yield {"table": Table([Column("Team", share=3), *sides], rows)}


def _pay_of_men(cards: list[Subject], roster: Roster) -> Iterator[Spec]:
    others = without(cards, roster.others + roster.pitchers)
    others.sort(key=lambda each: (each.card["role"], -figure(each, "trips")))
    spare = [(c.values["box"]["positions"] or "", c) for c in others if figure(c, "on_roster")]
    columns = [Column("Place", 1.1), Column("Name", 2.6, face="bold"), Column("h/w")]
    for heading, men in (("The team", roster.places), ("Also in the set", spare)):
        if lines := [(at, c.card["name"], _potential(c), f"{payroll([c]):.2f}") for at, c in men]:
            yield {"heading": heading}
            yield {"table": Table([*columns, Column("Salary", align="right")], lines)}
