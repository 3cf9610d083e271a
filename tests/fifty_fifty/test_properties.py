import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import RATED, rated, season_of
from statcards.games import game_of
from statcards.jobs.sets import require_valid


@st.composite
def stint(draw, role):
    def count(most):
        return draw(st.integers(0, most))

    singles, doubles, triples, hr, so, outs = (count(most) for most in (90, 30, 9, 40, 90, 200))
    bb, hbp = count(60), draw(st.none() | st.integers(0, 9))
    hits = singles + doubles + triples + hr
    row = {
        "h": hits,
        "hr": hr,
        "bb": bb,
        "hbp": hbp,
        "so": so,
        "ibb": draw(st.none() | st.integers(0, bb)),
    }
    row |= {"player": f"{role}{count(5)}", "team": draw(st.sampled_from([*"ABCDEFG", None]))}
    row["league"] = draw(st.sampled_from(["X", "X", "Y", None]))
    if role == "b":
        return row | {"ab": hits + so + outs + 1, "doubles": doubles, "triples": triples}
    return row | {"outs": so + outs, "er": count(90), "bfp": draw(st.none() | st.integers(0, 700))}


def stints(role, least=0):
    rows = st.lists(stint(role), min_size=least, max_size=9)
    return rows.map(lambda found: [row | {"stint": n} for n, row in enumerate(found)])


SKEWS = st.sampled_from(["none", "hr-share", "era", "blend"])
METHODS = [{}, {"method": "classic"}, {"hits": "second-roll"}, {"hits": "batter-only"}]
FORMULAS = st.builds(
    lambda method, **others: method | others,
    st.sampled_from(METHODS),
    skew=SKEWS,
    ibb=st.sampled_from(["recorded", "estimate", "keep"]),
    regress=st.sampled_from([0, 100]),
)


@given(stints("b", 1), stints("p"), FORMULAS)
def test_every_card_is_sound_and_keeps_its_hits(batting, pitching, formula):
    cardset = rated(season_of(batting, pitching), **formula)
    for card in cardset.cards:
        assert sum(card["ratings"]["lines"].values()) == 1000
        assert min(card["ratings"]["lines"].values()) >= 0
    require_valid(cardset)
    # A skew never changes a pitcher's total of hits.
    pitchers = [card for card in cardset.cards if card["role"] == "pitcher"]
    worked = game_of(cardset).values(pitchers, cardset)
    hits = [sum(each[f"count.{line}"] for line in RATED[:4]) for each in worked]
    assert hits == pytest.approx([card["stats"]["h"] for card in pitchers])


@settings(max_examples=20)
@given(stints("b", 1), stints("p", 1), FORMULAS, st.data())
def test_row_order_never_changes_a_card(batting, pitching, formula, data):
    shuffled = (data.draw(st.permutations(rows)) for rows in (batting, pitching))
    assert rated(season_of(*shuffled), **formula) == rated(season_of(batting, pitching), **formula)
