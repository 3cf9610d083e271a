"""The page of advanced rules, with their charts and the one that manages a team."""

from __future__ import annotations

from collections.abc import Iterator

from statcards.games.fifty_fifty.design.pages import chart_table, numbers_of, printed_charts
from statcards.games.fifty_fifty.play.advanced import with_advanced
from statcards.games.fifty_fifty.play.charts import PERCENT, Charts, chance_text
from statcards.games.fifty_fifty.play.grades import AVERAGE, GRADES, Numbers
from statcards.games.fifty_fifty.play.solitaire import LATE_INNINGS, SEND_FROM, STEAL, seasons_chances
from statcards.names import listed
from statcards.render.design import Column, Page, Table
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Spec

SIZE, PITCH = 7.5, 10.3
CALLS = {
    "steal": "Steal second",
    "walk": "Walk him",
    "infield_in": "Infield in",
    "squeeze": "Squeeze",
    "bunt": "Bunt",
    "hit_and_run": "Hit-and-run",
}
SENDS = {"home": "Send home", "third": "Send to third", "short_fly": "Send on a fly"}
SEND_ROWS = {
    "sharp": ("Sharp hit", "The die showed 1 or 4."),
    "ordinary": ("Ordinary hit", "The die showed 2 or 5."),
    "soft": ("Soft hit", "The die showed 3 or 6."),
    "short_fly": ("Short fly", "If he is out, it is a double play."),
}
# Each rule, and the chart that is printed under it.
RULES = (
    (
        "Use any or all.",
        "Before a throw, any steal comes first, then the call of the team in the field, then the "
        "batting team’s. A play on the Catcher chart cancels both calls. Every column on this page is "
        "the RUN of the runner concerned.",
        "",
    ),
    (
        "The catcher’s arm.",
        "Add his ARM to the roll of any runner who steals. With no ARM on his card, add nothing.",
        "",
    ),
    (
        "Send or hold.",
        "When the Single or Double chart says Close play or Thrown out, it is Held, but you may send the "
        "runner whose RUN you used one base further. You may also send a runner home from third on a "
        "Short fly. Roll 00–99: he is safe in this range, and otherwise out. With two out, his range is "
        "{advanced.send.two_out} longer.",
        "send",
    ),
    (
        "Infield in.",
        "With a runner on third and under two out, read this in place of the Infield chart. "
        "Errors come first, as usual.",
        "infield_in",
    ),
    (
        "Hit-and-run.",
        "With a runner on first only, and under two out. A single or double is an Extra base. On a "
        "strikeout or walk he must first try to steal: his roll is the play number’s last two digits, "
        "plus {advanced.hit_and_run.late_start}. This replaces the Infield chart.",
        "hit_and_run",
    ),
    (
        "Bunt and squeeze.",
        "A bunter gives up his power: any hit is a single. He may now bunt with a runner on third, "
        "which uses one of his team’s bunts and this chart. If he strikes out, that runner is out too. "
        "With the infield in, read one column to the right (E stays E).",
        "squeeze",
    ),
)
CHANGES = (
    "Bring in a reliever when the pitcher is tired or has given up five runs. Late, and level or "
    "behind, pinch-hit for the pitcher with the best average on the bench."
)
BY_HAND = (
    " Prefer a reliever who throws from the side that the next batter bats from, and a pinch hitter who "
    "bats from the other side than the pitcher throws. Late, and level or up to three behind, also "
    "pinch-hit for a batter 6 to 9 of the pitcher’s own side, if the new man has a grade at his position."
)
NO_RANGE = (
    "Old records give a fielder’s putouts and assists, but not the balls that he missed. Range figured "
    "from them is mostly luck, and the hits that he saved are already off his pitchers’ cards. So a "
    "fielding grade counts errors only."
)


def advanced_page(scene: Scene) -> list[Page]:
    """One set of columns serves every league: these charts hardly differ between them."""
    cardset, numbers = scene.printing.cardset, numbers_of(scene)
    charts = with_advanced(printed_charts(cardset)[0], numbers)
    blocks: list[Spec] = []

    def say(lead: str, text: str) -> None:
        blocks.append({"lead": lead, "text": text, "size": SIZE + 0.8})

    for lead, text, name in RULES:
        say(lead, text)
        if name == "send":
            blocks.append({"table": _send_table(charts)})
        elif name:
            blocks.append({"table": chart_table(name, [charts], SIZE, PITCH)})
    say(
        "Playing alone.",
        "With a runner on, go down this chart for the other team. Where a line fits, roll 00–99: in "
        f"the range, it makes that call. “Late” is the last {LATE_INNINGS} innings, and extra ones. "
        "Batters go by their number in the order.",
    )
    columns = [Column("Call", 1.75, face="bold"), Column("When", 11.2, wrap=True), Column("Roll", 1.4)]
    rows = [*_solitaire_rows(charts, numbers)]
    blocks.append({"table": Table(columns, rows, SIZE, row_height=PITCH)})
    say("Its changes.", CHANGES + BY_HAND * bool(cardset.settings.get("platoon")))
    say("Why is there no rating for range?", NO_RANGE)
    page = {"title": "Advanced rules", "subtitle": "{set.title}", "color": "black", "gap": 3.5}
    return pages_of({**page, "blocks": blocks}, scene, is_closing=True)


def _send_table(charts: Charts) -> Table:
    columns = [Column("Play", 1.75, face="bold"), Column("", 7.6)]
    columns += [Column(grade, 1, "center") for grade in GRADES]
    rows = [(*SEND_ROWS[row], *map(chance_text, safe)) for row, safe in charts["send"].items()]
    return Table(columns, rows, SIZE, row_height=PITCH)


def _solitaire_rows(charts: Charts, numbers: Numbers) -> Iterator[tuple[str, ...]]:
    for advice, chances in seasons_chances(charts, numbers).items():
        if advice is STEAL:
            by_grade = ", ".join(f"{grade} {chance_text(n)}" for grade, n in chances.items())
            yield CALLS[advice.call], f"{advice.when} By his RUN: {by_grade}.", "by RUN"
        else:
            chance = chances[AVERAGE]
            yield CALLS[advice.call], advice.when, "always" if chance >= PERCENT else chance_text(chance)
    for goal, call in SENDS.items():
        ends = [f"{n - 1} with {outs} out" for outs, n in enumerate(SEND_FROM[goal])]
        yield call, f"His range on the Send chart reaches {listed(ends, 'or')}.", "always"
