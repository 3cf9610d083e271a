"""The typed records have a field for every key that the schema allows."""

from inspect import signature

import pytest

from statcards.read import schema
from statcards.recipe import sections

RECIPE = schema.load("recipe")
TOP, PARTS = RECIPE["properties"], RECIPE["$defs"]
PLAY = PARTS["plays"]["additionalProperties"]
CHART = PARTS["charts"]["additionalProperties"]


@pytest.mark.parametrize(
    ("record", "rules"),
    [
        (sections.Sections, RECIPE),
        (sections.KindSections, TOP["kinds"]["additionalProperties"]),
        (sections.OwnFunction, TOP["functions"]["additionalProperties"]),
        (sections.Example, TOP["examples"]["items"]),
        (sections.Parameter, PARTS["parameters"]["additionalProperties"]["then"]["then"]),
        (sections.Entry, PARTS["keep"]),
        (sections.Entry, PARTS["steps"]["additionalProperties"]),
        (sections.Entry, PARTS["ratings"]["additionalProperties"]),
        (sections.Entry, PARTS["notes"]["additionalProperties"]),
        (sections.Entry, CHART["properties"]["results"]["additionalProperties"]),
        (sections.ChartEntry, CHART),
        (sections.PlayEntry, PLAY),
        (sections.SideEntry, PLAY["properties"]["sides"]["additionalProperties"]),
        (sections.RollEntry, PLAY["properties"]["rolls"]["additionalProperties"]),
        (sections.ContestEntry, PARTS["contest"]),
        (sections.Check, PARTS["check"]),
        (sections.CheckLine, PARTS["check"]["properties"]["lines"]["additionalProperties"]),
    ],
)
def test_every_key_has_a_field(record, rules):
    keys = set(rules["properties"]) - {"when"}  # a note's formula
    assert keys <= set(signature(record).parameters)
