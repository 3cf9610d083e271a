"""The commands that make a new set from statistics, or from dice."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Annotated

import typer

from statcards.cardset.game import spelled
from statcards.cardset.model import CardSet
from statcards.cli.summary import headline, show_remarks, show_summary, show_written
from statcards.cli.terminal import quoted, say
from statcards.games import game_of
from statcards.jobs.options import OutputOptions, SeasonOptions
from statcards.jobs.requests import BoxerRequest, BuildRequest, HorseRequest, Request
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.reports.text import table_lines

MOST_RACES_SHOWN = 12
_SHOWN = ("jockey", "class", "speed", "ratings.bonus", "odds")

Recipe = typer.Argument(metavar="RECIPE", help="One of `statcards games`, or a recipe file.")
Sources = typer.Argument(
    metavar="SOURCE...",
    help="Statistics files, or a folder of them. For baseball, also a year or a range of years.",
)
Files = typer.Argument(metavar="FILE...", help="Title Bout ratings as CSV, xlsx or YAML.")
Template = typer.Option("--template", help="Write a workbook to type statistics into, and stop.")


def season(
    request: BuildRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[list[str] | None, Sources] = None,
    template: Annotated[bool, Template] = False,
) -> None:
    """Build baseball cards from a season's statistics.

    \b
    Examples:
      statcards season 1927 --team Yankees
      statcards season batting.csv pitching.csv --year 2026
      statcards season 1951-1968 --career --player "Mickey Mantle"
    """
    build(request.options.game, request, output, sheets, report, sources, template)


def build(
    game: Annotated[str, Recipe],
    request: BuildRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[list[str] | None, Sources] = None,
    template: Annotated[bool, Template] = False,
) -> None:
    """Build cards for any game from its recipe.

    The options from --career to --pitcher-batting are for baseball.

    \b
    Examples:
      statcards build my-game.yaml players.csv
      statcards build calcu-ball 1976 --team Reds
      statcards build my-game.yaml players.csv --set ballast=40
    """
    if template:
        command = "season" if game == SeasonOptions.game else f"build {quoted(game)}"
        return _write_template(request, output, command)
    return _make(request, output, sheets, report)


def _make(
    request: Request,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    show_cards: Callable[[CardSet], None] = lambda _: None,
) -> None:
    from statcards.jobs.build import build_and_publish

    for cardset, written, is_one_of_several in build_and_publish(request, output, sheets, report):
        if not is_one_of_several:
            show_cards(cardset)
            return show_summary(cardset, written, report)
        say(headline(cardset), bold=True)
        show_written(written)
    return show_remarks(report)


def _write_template(request: BuildRequest, output: OutputOptions, command: str) -> None:
    from statcards.jobs.recipes import write_template

    path = write_template(request.options.game, request.sources, request.filters.team, output)
    say(f"Wrote {path}")
    say(f"Fill it in, save it, and run: statcards {command} {quoted(path)}")


def boxers(
    request: BoxerRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    files: Annotated[list[Path] | None, Files] = None,
    template: Annotated[bool, Template] = False,
) -> None:
    """Convert Title Bout boxers to mini-game cards.

    \b
    Examples:
      statcards boxers --template
      statcards boxers boxers.xlsx --division middleweight
    """
    if template:
        return _write_template(request.as_build(), output, "boxers")
    return _make(request, output, sheets, report, _show_rankings)


def _show_rankings(cardset: CardSet) -> None:
    """Boxers of one division with the same base rating share a rank."""
    game = game_of(cardset)
    everyone = zip(cardset.cards, game.values(cardset.cards, cardset), strict=True)
    for division, fighters in groupby(everyone, lambda each: game.group(each[0], cardset).name):
        rows: list[tuple[str, ...]] = []
        ranks: dict[float, int] = {}
        for card, values in fighters:
            rank = ranks.setdefault(values["base"], len(rows) + 1)
            house = "house rating" * bool(card.get("overrides"))
            rows.append((f"{rank:>4}", values["full_name"], values["code"], house))
        say(division, bold=True)
        say("\n".join(table_lines(rows, left=range(4))) + "\n")


def horses(
    request: HorseRequest, output: OutputOptions, sheets: SheetOptions, report: Report
) -> None:
    """Roll up new horses for Win, Place & Show, and enter them in races.

    \b
    Examples:
      statcards horses --count 36 --seed 1
      statcards horses --names names.txt
      statcards horses --stable my-horses.csv
      statcards horses --count 252 --owners draft.xlsx
    """
    _make(request, output, sheets, report, _show_races)


def _show_races(cardset: CardSet) -> None:
    from statcards.cardset.frames import column_of

    numbers = [race or 0 for race in column_of(cardset.cards, "race")]
    shown = [c for c, n in zip(cardset.cards, numbers, strict=True) if 0 < n <= MOST_RACES_SHOWN]
    house = {card["name"] for card in shown if card.get("overrides")}
    for race, field in groupby(game_of(cardset).values(shown, cardset), key=itemgetter("race")):
        rows: list[tuple[str, ...]] = [
            (f"Race {race:g}", "Jockey", "Class", "Speed", "Bonus", "Odds")
        ]
        for horse in field:
            figures = (spelled(horse.get(key)) for key in _SHOWN)
            mark = " (house rating)" * (horse["name"] in house)
            rows.append((f"  {horse['gate']:g}  {horse['name']}{mark}", *figures))
        for number, line in enumerate(table_lines(rows, left=range(2))):
            say(line, bold=not number)
        say()
    if (races := max(numbers)) > MOST_RACES_SHOWN:
        say(f"The sheets have all {races:,} races.")
