"""A recipe's own tables in print."""

import pytest

from layout.league import League
from layout.test_declared import across
from statcards.problems import InputError


def test_a_table_of_the_recipe_prints_down_or_across(tmp_path):
    down = League(tmp_path, "card: {blocks: [{table: legs, heads: [Minutes, Grade]}]}").front()
    assert across(down, "1000") == ["1000", "B"]
    layout = "card: {blocks: [{table: Legs, heads: [Minutes, Grade], across: true}]}"
    turned = League(tmp_path, layout).front()
    assert across(turned, "Minutes") == ["Minutes", "0", "1000", "2000"]
    assert across(turned, "Grade") == ["Grade", "C", "B", "A"]


def test_a_misspelt_table_is_named(tmp_path):
    with pytest.raises(InputError, match="Did you mean legs"):
        League(tmp_path, "card: {blocks: [{table: leggs}]}")
