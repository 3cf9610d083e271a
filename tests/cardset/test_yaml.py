import json
from dataclasses import replace

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from referencing import Registry, Resource

from helpers import ROOT, built, card
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.jobs.sets import load_set
from statcards.problems import InputError
from statcards.read.yamlfile import read_yaml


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
]


@given(
    st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C", "Z"]) | st.just(" "))
)
def test_text_stays_text_for_any_reader(tmp_path, text):
    cardset = CardSet("fifty-fifty", text, "first", context={text: [text, 1e-6]})
    (tmp_path / "set.yaml").write_bytes(to_yaml(cardset))
    assert yaml.safe_load(to_yaml(cardset)) == cardset.as_document()
    assert read_yaml(tmp_path / "set.yaml").data == cardset.as_document()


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


def test_a_misspelt_field_is_offered_its_name(tmp_path):
    problems, _ = problems_after(
        tmp_path, (dennys_lines(), dennys_lines().replace("home_run", "homerun"))
    )
    assert {problem.code for problem in problems} == {"missing-field", "unknown-field"}
    assert any("home_run" in problem.remedy for problem in problems)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "newer-format"),
        ("game: fifty-fifty", "game: chess", "bad-value"),
        ("  role: batter", "\trole: batter", "bad-yaml"),
        ("cards:\n", "cards:\n- 7\n", "bad-value"),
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
