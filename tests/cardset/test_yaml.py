import json
from dataclasses import replace

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from referencing import Registry, Resource

from helpers import ROOT, built, card, run
from statcards.cardset.dump import read_back, to_yaml
from statcards.cardset.model import CardSet
from statcards.jobs.sets import load_set
from statcards.problems import InputError
from statcards.read.schema import breaches
from statcards.read.yamlfile import parse_yaml, read_yaml
from statcards.store.seal import with_comment


def cardinals():
    whole = built(1976)
    return replace(whole, cards=[each for each in whole.cards if each["team"] == "SLN"])


def dennys_lines():
    lines = card(built(1976), "dennyjo01-pitcher")["ratings"]["lines"]
    return "{{single: {single}, double: {double}, triple: {triple}, home_run:".format(**lines)


def problems_after(tmp_path, *edits):
    text = to_yaml(cardinals()).decode()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as refusal:
        load_set(tmp_path)
    return refusal.value.problems, text.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_set_comes_back_whole(tmp_path, encoding):
    text = to_yaml(cardinals()).decode().replace("\n", "\r\n")
    (tmp_path / "cards.yaml").write_bytes(text.encode(encoding))
    assert load_set(tmp_path) == cardinals()


AWKWARD = [
    "NO",
    "null",
    "1976",
    "012",
    "1e3",
    "1-41",
    "7:5",
    "2024-01-01",
    "a: b",
    "~",
    "TRUE",
    "nULL",
    "08",
    "1.5e3",
]


@given(
    st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C", "Z"]) | st.just(" "))
)
def test_text_stays_text_for_any_reader(tmp_path, text):
    cardset = CardSet("fifty-fifty", text, "first", context={text: [text, 1e-6]})
    (tmp_path / "set.yaml").write_bytes(to_yaml(cardset))
    assert yaml.safe_load(to_yaml(cardset)) == cardset.as_document()
    assert read_yaml(tmp_path / "set.yaml").data == cardset.as_document()


TEXTS = st.sampled_from([*AWKWARD, "", "a, b", "k" * 200, "two\n- id: lines", "it's"]) | st.text()
NESTED = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.just(0.25) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@given(NESTED)
def test_any_nesting_comes_back_the_same_through_pyyaml(value):
    cardset = CardSet("fifty-fifty", "Title", "first", context={"a": value, "notes": value})
    assert yaml.safe_load(to_yaml(cardset)) == cardset.as_document()


@given(NESTED, NESTED)
def test_the_quick_reader_gives_what_the_careful_one_does(notes, chart):
    ratings = {"chart": {"1": {"2": "walk", "3": {"hit": 7}, "07": chart}}}
    cards = [{"id": "a", "name": "A", "ratings": ratings, "notes": notes}] * 2
    saved = to_yaml(CardSet("mine", "1.10", "NO", cards=cards))
    assert read_back(saved, "").data == parse_yaml(saved, "").data
    assert read_back(saved, "").data["cards"] == cards


@pytest.mark.parametrize(
    "notes",
    [
        "[x, " * 100_000 + "]" * 100_000,
        "[&a0 [x, x], " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(25)) + "]",
    ],
    ids=["nested", "aliases"],
)
def test_a_forged_checksum_lifts_no_limit(tmp_path, notes):
    text = to_yaml(cardinals()).decode().replace("  notes: []", f"  notes: {notes}", 1)
    file = tmp_path / "cards.yaml"
    file.write_bytes(with_comment(file, text.encode(), ""))
    with pytest.raises(InputError, match="limit"):
        load_set(file)


def test_a_value_used_twice_is_written_twice_and_a_whole_number_has_no_point():
    twice = [1.0, 0.5]
    text = to_yaml(CardSet("fifty-fifty", "Title", "first", context={"a": twice, "b": twice}))
    assert b"  a: [1, 0.5]\n  b: [1, 0.5]\n" in text


def test_the_schemas_work_in_a_plain_validator():
    schemas = {
        path.name: json.loads(path.read_bytes()) for path in (ROOT / "schemas").glob("*.json")
    }
    for schema in schemas.values():
        jsonschema.Draft202012Validator.check_schema(schema)
    registry = Registry().with_resources((n, Resource.from_contents(s)) for n, s in schemas.items())
    document = yaml.safe_load(to_yaml(cardinals()))
    for name, data in (("cardset", document), ("fifty-fifty", document["cards"][0])):
        validator = jsonschema.Draft202012Validator(
            schemas[f"{name}.schema.json"], registry=registry
        )
        assert validator.is_valid(data)
        assert not validator.is_valid({key: data[key] for key in list(data)[1:]})


def test_every_fault_is_reported_with_line_card_and_field(tmp_path):
    problems, lines = problems_after(
        tmp_path,
        ("  name: John Denny\n", "  name: John Denny\n  name: J. Denny\n"),
        ("- id: brocklo01-batter", "- id: simmote01-batter"),
        (dennys_lines(), dennys_lines().replace("single: 1", "single: 2")),
        ("{g: 133, pa: 544", "{g: many, pa: 544"),
        ("method: exact", "method: magic"),
    )
    assert {(p.code, p.field, p.card and p.card.split(" (")[0]) for p in problems} == {
        ("duplicate-key", "name", "J. Denny"),
        ("duplicate-id", "id", "Ted Simmons"),
        ("bad-sum", "ratings.lines", "J. Denny"),
        ("bad-value", "stats.g", "Lou Brock"),
        ("bad-value", "settings.method", None),
    }
    for problem in problems:
        assert f"{problem.field.split('.')[-1]}:" in lines[problem.line - 1]
        assert problem.remedy


@pytest.mark.parametrize(
    "stats", [{"ab": 0, "h": 25}, {"hr": 200}, {"so": 400}, {"ibb": 99}, {"pa": 5}]
)
def test_impossible_stats_are_a_fault(tmp_path, stats):
    brock = card(built(1976), "brocklo01-batter")
    edited = replace(cardinals(), cards=[brock | {"stats": brock["stats"] | stats}])
    (tmp_path / "cards.yaml").write_bytes(to_yaml(edited))
    result = run("validate", tmp_path)
    assert result.exit_code != 0 and "Lou Brock" in result.output and "more than" in result.output


@pytest.mark.parametrize(("year", "name"), [(1912, "tayloci99"), (1909, "cantwto01")])
def test_the_records_own_impossible_rows_are_no_fault(tmp_path, year, name):
    everyone = ("--pitcher-batting", "own", "--player", name)
    assert run("season", year, *everyone, "--only", "yaml", "-o", tmp_path).exit_code == 0
    assert any(each.get("estimates") for each in load_set(tmp_path).cards)


@given(st.lists(st.sampled_from(["HR", "F", "0", "2", "٢", "\n", "\r", " "]), max_size=4))
def test_a_grade_passes_only_if_all_of_it_fits_its_pattern(parts):
    grade = "".join(parts)
    is_sound = grade.startswith("HR") and set(grade[2:]) <= set("02") and grade[2:3] != "0"
    found = breaches({"power": grade}, {"properties": {"power": {"pattern": "^HR([1-9]\\d*)?$"}}})
    assert [each.place for each in found] == ([] if is_sound else [("power",)])


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.sampled_from([0.5, "", "x", "batter"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["7", "07", "card", "value", "ratings"]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


@given(st.sampled_from(["card", "role", "rating", "value", "ratings", "other"]), VALUES)
def test_our_verdict_is_that_of_another_validator(key, value):
    data = {"overrides": [{"card": "Al", "rating": "hr", "value": 1, "reason": "Vote", key: value}]}
    rules = json.loads((ROOT / "schemas" / "overrides.schema.json").read_bytes())
    found = breaches(data, "overrides")
    assert (not found) == jsonschema.Draft202012Validator(rules).is_valid(data)
    assert all(each.remedy and each.place[:2] == ("overrides", 0) for each in found)


def test_a_misspelt_field_is_offered_its_name(tmp_path):
    problems, _ = problems_after(
        tmp_path, (dennys_lines(), dennys_lines().replace("home_run", "homerun"))
    )
    assert {problem.code for problem in problems} == {"missing-field", "unknown-field"}
    assert any("home_run" in problem.remedy for problem in problems)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("format: 2", "format: 3\nnovelty: 1", "newer-format"),
        ("game: fifty-fifty", "game: chess", "bad-value"),
        ("  role: batter", "\trole: batter", "bad-yaml"),
        ("\ncards:\n", "\ncards:\n- 7\n", "bad-value"),
        ("title:", "deep: " + "[" * 40 + "]" * 40 + "\ntitle:", "too-large"),
        (
            "title:",
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))
            + "title:",
            "too-large",
        ),
    ],
    ids=["newer", "game", "tab", "not a card", "deep", "aliases"],
)
def test_a_file_that_cannot_be_used_gets_one_clear_problem(tmp_path, old, new, code):
    problems, _ = problems_after(tmp_path, (old, new))
    assert [(problem.code, bool(problem.line)) for problem in problems] == [(code, True)]
