"""The card font's stored widths and kerning."""

import runpy

import pytest

from helpers import ROOT
from statcards.render import font


@pytest.mark.parametrize("face", font.FILES)
def test_the_stored_metrics_are_those_of_the_installed_font(face):
    script = runpy.run_path(str(ROOT / "scripts" / "write_font_metrics.py"))
    assert font.metrics_file(face).read_text(encoding="utf-8") == script["text_of"](face)


def test_slanting_letters_are_moved_together_and_upright_ones_are_not():
    closer, unmoved = font.kerning("AV", "bold"), font.kerning("HH", "bold")
    assert closer[0] < -10 and unmoved == [0]
