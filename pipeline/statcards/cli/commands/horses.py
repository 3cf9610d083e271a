from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from statcards.cardset.game import spelled
from statcards.cardset.model import CardSet
from statcards.cli.summary import show_summary
from statcards.cli.terminal import say, table_lines
from statcards.jobs.options import OutputOptions
from statcards.jobs.requests import HorseRequest
from statcards.problems import Report
from statcards.render.options import SheetOptions

MOST_RACES_SHOWN = 12
_SHOWN = ("jockey", "class", "speed", "ratings.bonus", "odds")


def run(
    request: HorseRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Roll up new horses for Win, Place & Show, and enter them in races.

    \b
    Examples:
      statcards horses --count 36 --seed 1
      statcards horses --names names.txt
      statcards horses --stable my-horses.csv
      statcards horses --count 252 --owners draft.xlsx
    """
    from statcards.jobs.horses import build_horses
    from statcards.jobs.publish import formats_of, publish

    formats_of(output.only)
    cardset = build_horses(request.options, request.build, report)
    written = publish(cardset, output, sheets, report)
    _show_races(cardset)
    show_summary(cardset, written, report)


def _show_races(cardset: CardSet) -> None:
    from statcards.games import game_of

    shown = [card for card in cardset.cards if 0 < card.get("race", 0) <= MOST_RACES_SHOWN]
    house = {card["name"] for card in shown if card.get("overrides")}
    for race, field in groupby(game_of(cardset).values(shown, cardset), key=itemgetter("race")):
        rows: list[tuple[str, ...]] = [
            (f"Race {race:g}", "Jockey", "Class", "Speed", "Bonus", "Odds")
        ]
        for horse in field:
            figures = (spelled(horse.get(key)) for key in _SHOWN)
            mark = " (house rating)" * (horse["name"] in house)
            rows.append((f"  {horse['gate']:g}  {horse['name']}{mark}", *figures))
        for number, line in enumerate(table_lines(rows, left=2)):
            say(line, bold=not number)
        say()
    if (races := max(card.get("race", 0) for card in cardset.cards)) > MOST_RACES_SHOWN:
        say(f"The sheets have all {races:,} races.")
