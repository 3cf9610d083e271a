"""The few lines that end a build."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from statcards.cardset.model import CardSet
from statcards.cli.terminal import quoted, say
from statcards.games import game_of
from statcards.jobs.headline import headline
from statcards.names import counted
from statcards.problems import Report

if TYPE_CHECKING:
    from statcards.jobs.update_pack import Packed
    from statcards.store.folder import Written

MOST_FILES_LISTED = 6
MOST_GROUPS_LISTED = 12


def show_groups(cardset: CardSet) -> None:
    """The tables that the recipe's `summary` asks for."""
    from statcards.games.summary import summary_tables
    from statcards.reports.text import table_lines

    game = game_of(cardset)
    tables = summary_tables(game, cardset)
    for table in tables[:MOST_GROUPS_LISTED]:
        say(table.title, bold=True)
        say("".join(f"  {line}\n" for line in table_lines(table.table)))
    if tables[MOST_GROUPS_LISTED:]:
        say(f"The sheets have all {counted(len(tables), game.group_noun)}.")


def show_summary(cardset: CardSet, written: Written, report: Report, compare: bool = True) -> None:
    say(headline(cardset), bold=True)
    show_remarks(report)
    for remark in game_of(cardset).remarks(cardset):
        say(remark)
    estimates = Counter(name for card in cardset.cards for name in card.get("estimates", ()))
    if estimates or "year" in cardset.context:
        made = (f"{name.upper()} on {counted(count, 'card')}" for name, count in estimates.items())
        say(f"Estimates: {', '.join(made) or 'none'}.")
    if overridden := sum(bool(card.get("overrides")) for card in cardset.cards):
        say(f"House ratings on {counted(overridden, 'card')}.")
    show_written(written, compare)


def show_remarks(report: Report) -> None:
    for remark in dict.fromkeys(report.remarks):
        say(remark)


def show_written(written: Written, compare: bool = True) -> None:
    for path in written.files[:MOST_FILES_LISTED]:
        say(f"Wrote {path}")
    if rest := written.files[MOST_FILES_LISTED:]:
        say(f"Wrote {counted(len(rest), 'more file')} in {rest[-1].parent}")
    if written.previous and compare:
        say("The set has changed, and the one before it was kept. To compare them:")
        say(f"  statcards diff {quoted(written.previous)} {quoted(written.files[0])}")


def about_pack(packed: Packed) -> list[str]:
    pack, lines = packed.pack, [packed.summary]
    if pack.not_reprinted:
        lines.append(
            f"Not reprinted: {counted(pack.not_reprinted, 'card')} on which only the "
            f"{packed.diff.game.group_noun} or name changed."
        )
    return lines + [f"Wrote {path}" for path in packed.files if path.parent == packed.folder]
