from __future__ import annotations

from statcards.cardset.model import CardSet
from statcards.cli.summary import show_summary
from statcards.cli.terminal import say, table_lines
from statcards.games.win_place_show.options import HorseOptions
from statcards.jobs.options import BuildOptions, OutputOptions
from statcards.problems import Report
from statcards.render.options import SheetOptions

MOST_RACES_SHOWN = 12


def run(
    options: HorseOptions,
    build: BuildOptions,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Roll up new horses for Win, Place & Show, and enter them in races.

    \b
    Examples:
      statcards horses --count 36 --seed 1
      statcards horses --names stable.txt
    """
    from statcards.jobs.horses import build_horses
    from statcards.jobs.publish import formats_of, publish

    formats_of(output.only)
    cardset = build_horses(options, build, report)
    written = publish(cardset, output, sheets, report)
    _show_races(cardset)
    show_summary(cardset, written, report)


def _show_races(cardset: CardSet) -> None:
    from statcards.games.win_place_show.formula import runners

    races = sorted({card["race"] for card in cardset.cards if "race" in card})
    for race in races[:MOST_RACES_SHOWN]:
        rows = [(f"Race {race}", "Jockey", "Class", "Bonus", "Odds")]
        for card, _, _, odds in runners([c for c in cardset.cards if c.get("race") == race]):
            name = f"  {card['gate']}  {card['name']}" + " (house rating)" * bool(
                card.get("overrides")
            )
            ratings = card["ratings"]
            rows.append((name, card["jockey"], str(ratings["class"]), str(ratings["bonus"]), odds))
        for number, line in enumerate(table_lines(rows, left=2)):
            say(line, bold=not number)
        say()
    if races[MOST_RACES_SHOWN:]:
        say(f"The sheets have all {len(races):,} races.")
