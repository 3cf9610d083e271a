"""The words of the printed rules. Every number in them comes from the set or from numbers.toml."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.play.charts import BATTERS_FACES, BATTERY_FACE, FACES, Charts
from statcards.games.fifty_fifty.play.grades import shipped_numbers
from statcards.names import counted, listed

Rule = tuple[str, str]  # a bold lead, and the text after it
FLIES_CREDITED = {
    "separate": "nor is a fly that scores a runner",
    "scoring": "a fly that scores a runner is a sacrifice too",
    "advancing": "a fly that moves a runner up is a sacrifice too",
    "none": "a fly that scores a runner is",
}


def rules(cardset: CardSet, charts: Sequence[Charts]) -> dict[str, list[Rule]]:
    """Each heading and its paragraphs."""
    return {
        "Before the game": list(_before(cardset, charts)),
        "Each batter": list(_each_batter(cardset)),
        "What the results mean": list(_results()),
        "The manager’s calls": list(_calls(cardset, charts)),
        "Pitchers": list(_pitchers()),
        "The end": list(_the_end(charts)),
    }


def leagues_of(charts: Charts) -> str:
    return listed(charts["leagues"]) if charts["leagues"] else "other leagues"


def _each_way(charts: Sequence[Charts], words: Callable[[Charts], str]) -> str:
    """What the first charts say, and then the others if they differ."""
    first, *others = charts
    differing = (f" ({leagues_of(c)}: {words(c)})" for c in others if words(c) != words(first))
    return words(first) + "".join(differing)


def _before(cardset: CardSet, charts: Sequence[Charts]) -> Iterator[Rule]:
    yield (
        "Dice.",
        "One six-sided die, and three ten-sided dice of different colours. Agree which is first, "
        "second and third, and read them as 000 to 999. For 00 to 99, use the last two.",
    )
    yield (
        "Line-ups.",
        "Each manager picks a pitcher, eight fielders and a batting order; the roster cards "
        "suggest some. Copy each fielder’s grade to the scoresheet, from A, the best, to E. An "
        "outfield grade holds in all three fields. Where a man has no grade he is "
        f"{_each_way(charts, lambda c: c['unrated_fielder'])}.",
    )
    yield "Designated hitter.", _designated_hitter(cardset)


def _designated_hitter(cardset: CardSet) -> str:
    teams = [team for team in cardset.context.get("teams", {}).values() if "dh" in team]
    using = [team for team in teams if team["dh"]]
    pitcher_bats = (
        "the pitcher bats from his own batting card, or else from the one for his team’s pitchers "
        "or a fellow pitcher’s."
    )
    if not using:
        return f"There is none: {pitcher_bats}"
    if len(using) == len(teams):
        return "A ninth batter, who does not field, bats for the pitcher."
    leagues = {team.get("league") for team in using}
    if all(leagues) and not any(t.get("league") in leagues for t in teams if not t["dh"]):
        who = f"In the {listed(sorted(leagues))}"
    else:
        who = "On a team whose suggested line-up has a DH"
    return (
        f"{who}, a ninth batter, who does not field, bats for the pitcher. Elsewhere "
        f"{pitcher_bats} When the two kinds meet, each keeps its own rule."
    )


def _each_batter(cardset: CardSet) -> Iterator[Rule]:
    yield (
        "1. Roll all four dice.",
        f"On 1–{BATTERS_FACES} read the batter’s card, and on {BATTERS_FACES + 1}–{FACES} the "
        "pitcher’s. Find the three-digit number on it.",
    )
    yield (
        f"2. A {BATTERY_FACE} with a runner on.",
        "Look up the last two digits of that roll on the Battery chart. A wild pitch, pickoff or "
        "wild throw comes first, and then the batter’s result counts as rolled. If the inning "
        "ends first, he leads off the next.",
    )
    if cardset.settings.get("hits") == "second-roll":
        yield (
            "Hit.",
            "When the pitcher’s card says Hit, roll 000–999 on the strip at the foot of the "
            "batter’s card to see which.",
        )
    yield (
        "3. Checks.",
        "If the card you did not read has a check beside that result, roll 00–99. Within the "
        "check’s range the result stands. Otherwise it becomes the IFC or OFC that the check "
        "names. A check never applies to its owner’s card.",
    )


def _results() -> Iterator[Rule]:
    yield "Strikeout.", "Batter out. Runners hold."
    yield "Walk, hit by pitch.", "Batter to first. Runners move only if forced."
    yield (
        "Hits.",
        "Runners move as many bases as the batter. If that would not score them all, roll "
        "000–999 on the Single or Double chart instead.",
    )
    yield (
        "IFC and OFC.",
        "An infield or outfield chance: roll all four dice again. The six-sided die names the "
        "fielder on the Error chart, and a number in his range is an error. Otherwise, with the "
        "bases empty or two out, the batter is out. With a runner on and under two out, read the "
        "same number on the IFC or OFC chart.",
    )
    yield (
        "Runners.",
        "The lead runner is the one nearest home, and the trailing runner the one nearest first. "
        "A card with no RUN grade is C, and one with no STEAL cannot steal. No run scores on "
        "a play that "
        "makes the third out, except ahead of a runner thrown out on a hit.",
    )


def _calls(cardset: CardSet, charts: Sequence[Charts]) -> Iterator[Rule]:
    yield (
        "Steal.",
        "Before each batter’s roll, one runner may try for second or third, if it is open. Roll "
        "00–99: within his STEAL range he is safe, and otherwise out. For third, add "
        f"{shipped_numbers()['stealing']['third_base_penalty']} to the roll. "
        "Home cannot be stolen.",
    )
    signs = _each_way(charts, lambda c: counted(c["bunt_signs"], "bunt sign"))
    yield (
        "Bunt.",
        f"Each team has {signs} a game. Give one before the roll, with a runner on, third base "
        "empty and under two out. Roll for the batter as usual. For an IFC or OFC, roll 000–999 "
        "on the Bunt chart instead. Any other result stands, as he took the pitch or swung away, "
        "but on a hit the runners are Held. A play on the Battery chart takes the sign off.",
    )
    kept = " These cards already hold the real ones." * (cardset.settings.get("ibb") == "keep")
    yield "Intentional walk.", f"The manager in the field says so. No dice are rolled.{kept}"
    yield (
        "Substitutes.",
        "Change any player between batters. One who leaves may not return. Over a season, hold "
        "each player to the limit on his card, and near his real steals and sacrifices.",
    )


def _pitchers() -> Iterator[Rule]:
    rule = shipped_numbers()["endurance"]
    yield (
        "Endurance.",
        "Count the batters he faces. Once he has faced the number on his card, as starter or in "
        f"relief, he is tired. In a role that his card lacks, it is {rule['unlisted']['starter']} "
        f"as starter and {rule['unlisted']['reliever']} in relief.",
    )
    yield (
        "Tired.",
        f"An IFC read from his card is a single when the six-sided die shows {FACES}. After "
        f"{rule['spell']} more batters, on {FACES - 1}–{FACES}; after {2 * rule['spell']}, on "
        f"{BATTERS_FACES + 1}–{FACES}. Such a single is checked like any other.",
    )


def _the_end(charts: Sequence[Charts]) -> Iterator[Rule]:
    text = (
        f"Play {_each_way(charts, lambda c: counted(c['innings'], 'inning'))}, and more while "
        "the score is tied. The home team wins as soon as it leads in the last."
    )
    if placing := [each for each in charts if each["extra_innings_runner"]]:
        where = "" if len(placing) == len(charts) else f" in the {leagues_of(placing[0])}"
        text += f" Each extra half-inning{where} starts with the previous batter on second."
    yield "Innings.", text
    flies = _each_way(charts, lambda c: FLIES_CREDITED[c["sacrifice_flies"]])
    yield "Scoring.", f"A Sacrifice is not an at-bat; {flies}."
    yield (
        "Whose rules?",
        "The cards follow David Minch’s “Fine Tuning” (Table Top Sports, 1978), which stops at "
        "the cards. These rules and charts are statcards’ own. The charts are figured from the "
        "real rates of errors, double plays, sacrifice flies and wild pitches.",
    )
