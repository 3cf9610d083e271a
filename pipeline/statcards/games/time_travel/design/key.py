"""The closing page: how to read the cards, and every team's pay."""

from __future__ import annotations

from collections.abc import Mapping

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.baseball import playing_time
from statcards.games.baseball_sheet import ESTIMATE_MARK
from statcards.games.time_travel.design.card import STAR, millions, potential_text
from statcards.games.time_travel.design.header import budget, team_roster
from statcards.games.time_travel.formula import is_pitchers_batting
from statcards.games.time_travel.roster import Roster, payroll
from statcards.render.design import GREY, Column, Flow, Page, Printing, Style, Table

_PUBLISHED = (
    (
        "Footer.",
        "Batting average or ERA, salary in millions, and h/w: of the 36 rolls, h are hits and w "
        "are walks or hit batsmen. The average pitcher is 7.5h/3w.",
    ),
    (
        "Rank.",
        "ACE, TOUGH, STANDARD or HARD-LUCK. At least a fifth of starts should be HARD-LUCK. A "
        "workhorse never tires.",
    ),
    (
        "Fielding.",
        "Points follow each position, as in SS-4. They run from 0 to 3; to 4 at C, 2B and CF; to "
        f"5 at SS; and to 2 for pitchers. {STAR} marks a standout. IF, OF and IF & OF mark "
        "versatile players.",
    ),
    ("Inj.", "The injury letter, from A (never) to D."),
    (
        "A team.",
        "Eight pitchers, five of them to start, and twelve others: a line-up of eight, a second "
        "catcher and three reserves. Pitchers and the others each have a budget of 10 million in "
        "a season replay, and 13 in all-time play.",
    ),
)
_OURS = (
    ("The roll.", "Roll two dice of different colours, and read them in order: 11 to 66."),
    (
        "Whose card.",
        "The cards give back the real figures if half of all plate appearances are read from the "
        "batter’s card and half from the pitcher’s. A third die will do: odd for the batter. "
        "Intentional walks are the manager’s to order.",
    ),
    ("Results.", "They are words, as the original’s table of codes was not available."),
    (
        "The sheet.",
        "It runs from the line-up (C, 1B, 2B, 3B, SS, LF, CF, RF) through the second catcher and "
        "the reserves to the starters and the bullpen. Where no starter is HARD-LUCK, its heading "
        "names one to pitch as if he were.",
    ),
    (
        "Ratings.",
        "The original’s ranks, salaries, fielding points and injury letters were a matter of "
        "judgement. These are figured from the statistics.",
    ),
    (
        ESTIMATE_MARK,
        "A figure was not recorded, most often intentional walks, and was estimated. The back of "
        "the card says which.",
    ),
)


def key_pages(printing: Printing) -> list[Page]:
    flow = printing.flow("Reading the cards", printing.cardset.title, columns=2, size=9.5)
    for heading, entries in (("From the published rules", _PUBLISHED), ("Ours", _OURS)):
        flow.heading(heading)
        for lead, text in entries:
            flow.paragraph(text, lead=lead)
    credit = "For use with the Master Time*Travel Baseball rules, which are not reprinted here."
    flow.paragraph(credit, style=Style(8, "italic", GREY))
    rosters = {team: roster for team in printing.groups if (roster := team_roster(team, printing))}
    if rosters:
        flow.next_column()
    if len(rosters) > 1:
        _add_payrolls(flow, rosters, budget(printing))
    elif rosters:
        _add_roster(flow, next(iter(rosters.values())), printing.cardset.cards)
    return flow.pages


def _add_payrolls(flow: Flow, rosters: Mapping[Group, Roster], most: float) -> None:
    def pay_text(cards: list[Card]) -> str:
        pay = payroll(cards)
        return f"{'↑ ' * (pay > most)}{pay:.2f}" if cards else ""

    rows = [(t.name, pay_text(each.others), pay_text(each.pitchers)) for t, each in rosters.items()]
    flow.heading(f"Pay in millions (↑ is over the {millions(most)} budget)")
    sides = [Column(head, align="right") for head in ("Players", "Pitchers")]
    flow.table(Table([Column("Team", share=3), *sides], rows))


def _add_roster(flow: Flow, roster: Roster, cards: list[Card]) -> None:
    """For a set of one team: who is where, and who could come in to meet the budget."""
    groups = {place: [card] for place, card in roster.lineup.items()} | {
        "Second C": roster.second_catcher,
        "Reserve": roster.reserves,
        "Starter": roster.starters,
        "Bullpen": roster.relievers,
    }
    twenty = [(place, card) for place, own in groups.items() for card in own]
    picked = {card["id"] for _, card in twenty}
    others = [
        (" ".join(card.get("positions", [])[:2]), card)
        for card in sorted(cards, key=lambda card: (card["role"], -playing_time(card)))
        if card["id"] not in picked and not is_pitchers_batting(card)
    ]
    columns = [Column("Place", 1.1), Column("Name", 2.6, face="bold")]
    columns += [Column(head, align="right") for head in ("h/w", "Salary")]
    for heading, listed in (("The team", twenty), ("Also in the set", others)):
        if listed:
            flow.heading(heading)
            rows = [(at, c["name"], potential_text(c), f"{payroll([c]):.2f}") for at, c in listed]
            flow.table(Table(columns, rows, size=8))
