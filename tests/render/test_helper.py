"""Sharing the pages with a second process."""

import os
import sys
import time

import pytest

from render.designs import SolidDesign
from render.measure import make
from render.samples import batter
from statcards.problems import Report
from statcards.render import helper

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a helper")
PARENT = os.getpid()


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(helper, "cores", lambda: 2)


@pytest.mark.parametrize("mishap", [lambda: 1 / 0, lambda: os._exit(1), lambda: time.sleep(600)])
def test_what_the_helper_cannot_do_is_done_without_it(mishap):
    def task(number):
        if os.getpid() != PARENT and number == 20:
            mishap()
        return number**2

    assert sorted(helper.shared(task, 30)) == [(number, number**2) for number in range(30)]


def test_a_fault_in_a_task_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        list(helper.shared(lambda number: 1 / (29 - number), 30))


def test_files_and_warnings_are_the_same_whoever_draws_a_page(monkeypatch):
    drawn_here = []

    class SlowHere(SolidDesign):
        def front(self, canvas, card, printing):
            drawn_here.append(card)
            time.sleep(0.03 * (os.getpid() == PARENT))
            super().front(canvas, card, printing)

    cards = [batter(f"Ян {number}" + "g" * 9, f"Team {number}") for number in range(30)]
    cards[-1]["name"] = "Long " * 900
    alone, helped = Report(), Report()
    files = make(cards, design=SlowHere(), report=helped)
    assert len(drawn_here) < len(cards)
    monkeypatch.setattr(helper, "cores", lambda: 1)
    assert files == make(cards, design=SolidDesign(), report=alone)
    assert helped.warnings == alone.warnings != []
