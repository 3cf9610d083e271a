"""Invented baseball cards, from the plainest to the most crowded that a set can hold."""

from statcards.cardset.game import Game, Group, Rating
from statcards.cardset.model import CardSet

TEAMS = {
    "SLN": {"name": "St. Louis Cardinals", "league": "NL", "w": 72, "l": 90},
    "OAK": {"name": "Oakland Athletics"},
    "LAA": {"name": "Los Angeles Angels of Anaheim"},
}
CREDIT = "Figures invented by the Test League, CC BY-SA 3.0."
LINES = {
    "single": 165,
    "double": 28,
    "triple": 6,
    "home_run": 11,
    "walk": 89,
    "hit_by_pitch": 15,
    "strikeout": 42,
    "infield_chance": 431,
    "outfield_chance": 213,
}
BATTING = {
    "g": 150,
    "pa": 612,
    "ab": 540,
    "r": 80,
    "h": 160,
    "doubles": 30,
    "triples": 5,
    "hr": 12,
    "rbi": 75,
    "sb": 14,
}
BATTING |= {"cs": 6, "bb": 60, "ibb": 4, "hbp": 3, "so": 70, "sh": 4, "sf": 5, "gidp": 11}
PITCHING = {
    "w": 11,
    "l": 9,
    "g": 30,
    "gs": 30,
    "cg": 8,
    "sho": 3,
    "sv": 0,
    "bfp": 861,
    "outs": 622,
    "h": 189,
    "hr": 11,
}
PITCHING |= {"r": 71, "er": 58, "bb": 74, "ibb": 3, "hbp": 8, "so": 74, "wp": 2, "bk": 1}


class TeamRules(Game):
    name = title = "sample"
    change_unit = "steps"
    group_noun = "team"

    def group(self, card, cardset):
        return Group(card["team"], TEAMS.get(card["team"], {}).get("name", card["team"]))

    def describe(self, rating, card):
        return Rating(rating)


def batter(name="Abe Lindqvist", team="SLN", ratings=(), **more):
    skills = {"fielding": {"CF": "B", "LF": "A"}, "running": "B", "stealing": 70}
    return {
        "id": f"{name}-batter",
        "name": name,
        "role": "batter",
        "team": team,
        "league": "NL",
        "year": 1976,
        "bats": "L",
        "throws": "R",
        "positions": ["CF", "LF"],
        "stats": BATTING,
        "ratings": {"lines": LINES, "checks": {}, **skills, **dict(ratings)},
        **more,
    }


def pitcher(name="Cy Okafor", team="SLN", ratings=(), **more):
    skills = {"fielding": {"P": "C"}, "endurance": {"starter": 27, "reliever": 6}}
    return batter(name, team) | {
        "id": f"{name}-pitcher",
        "role": "pitcher",
        "positions": ["P"],
        "stats": PITCHING,
        "ratings": {"lines": LINES, "checks": {}, **skills, **dict(ratings)},
        **more,
    }


def hard_cases():
    all_outs = dict.fromkeys(LINES, 0) | {"infield_chance": 667, "outfield_chance": 333}
    seven = dict(zip(LINES, (40, 0, 1, 99, 12, 0, 65), strict=False))
    everywhere = dict.fromkeys(("SS", "2B", "3B", "1B", "LF", "CF", "RF", "C", "P"), "D")
    hit_roll = {"single": 780, "double": 180, "triple": 40}
    one_hit_line = {"hit": 199} | dict(list(LINES.items())[3:])
    crowded = {
        "estimates": {"ibb": 7, "so": 31, "hbp": 2, "sf": 3, "pa": 14000},
        "flags": ["scaled", "regressed"],
        "notes": ["Intentional walks were not recorded, so a tenth of his walks are taken."] * 3,
        "overrides": [{"rating": "lines.home_run", "was": 9, "value": 0, "reason": "Small park."}],
        "stints": [{"team": "SLN", "league": "NL", "n": 200}, {"team": "LAA", "n": 412}],
        "year": "1951-1968",
    }
    worst = {"lines": all_outs, "checks": seven, "fielding": everywhere, "hit_roll": hit_roll}
    no_homers = LINES | {"home_run": 0, "single": 176}
    return [
        batter(),
        batter("Luka Dončić-Acuña", ratings={"lines": no_homers, "checks": {"home_run": 40}}),
        pitcher(estimates={"ibb": 7}),
        batter("Christian Encarnacion-Strand", "LAA", worst, **crowded),
        pitcher(
            "Wolfeschlegelsteinhausen Bergerdorff", "LAA", {"lines": all_outs, "checks": seven}
        ),
        pitcher("Dov Ames", "OAK", {"lines": dict(reversed(one_hit_line.items()))}, throws=None),
        batter("Eli Marsh", "OAK", {"hit_roll": hit_roll}),
        batter("Athletics pitchers", "OAK", pooled=14, positions=None, bats=None),
        {"id": "x", "name": "Bare", "role": "batter", "team": "Zed", "ratings": {"lines": LINES}},
    ]


def cardset(cards, **more):
    fields = {"credits": [CREDIT], "context": {"year": 1976, "teams": TEAMS}, **more}
    return CardSet("fifty-fifty", "Test season", "second", cards=list(cards), **fields)
