"""Small sets, typed out."""

import re
from copy import deepcopy
from dataclasses import replace

from pypdf import PdfReader

from helpers import built
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.jobs.diff import diff_sets
from statcards.reports.diff.data import as_document

LINES = {"single": 160, "double": 40, "triple": 5, "home_run": 21, "walk": 80}
LINES |= {"hit_by_pitch": 5, "strikeout": 139, "infield_chance": 350, "outfield_chance": 200}


def player(person, name, team="NYA", role="batter", pa=600, lines=None, **more):
    """The infield makes up for whatever `lines` changes."""
    chances = LINES | (lines or {})
    chances["infield_chance"] += 1000 - sum(chances.values())
    stats = {"pa" if role == "batter" else "bfp": pa, "h": pa // 4, "hr": pa // 40, "so": pa // 7}
    heading = {"id": f"{person}-{role}", "name": name, "role": role, "team": team}
    return heading | {"stats": stats, "ratings": {"lines": chances, "checks": {}}} | more


def boxer(card_id, name, power="C", division="heavyweight", **more):
    ratings = {"base": 18, "power": power, "defense": 0, "knockdown": "H", "knockout": "I"}
    return {"id": card_id, "name": name, "division": division, "ratings": ratings} | more


def set_of(*cards, **more):
    game = "title-bout-mini" if cards and "division" in cards[0] else "fifty-fifty"
    return CardSet(game, "League", more.pop("edition", "first"), cards=list(cards), **more)


def reds():
    """Real cards, which the formulas can work out again."""
    season = built(1976)
    return deepcopy(replace(season, cards=[c for c in season.cards if c["team"] == "CIN"]))


def saved(cardset, folder):
    folder.mkdir(exist_ok=True)
    (folder / "cards.yaml").write_bytes(to_yaml(cardset))
    return folder


def compared(old, new, min_change=0):
    """Lists of cards will do for sets."""
    old, new = (set_of(*each) if isinstance(each, list) else each for each in (old, new))
    return as_document(diff_sets(old, new, min_change))


def printed(pack):
    return " ".join(page.extract_text() for page in PdfReader(pack / "cards.pdf").pages)


def cards_in(pack):
    return set(re.findall('data-name="(.*?)"', (pack / "cards.html").read_text(encoding="utf-8")))


def discarded(pack):
    return (pack / "throw-away.html").read_text(encoding="utf-8")


def ids(entries):
    return [entry["id"] for entry in entries]
