from dataclasses import replace

import pytest

from helpers import request_for
from statcards.jobs.build import build_sets
from statcards.jobs.filters import apply_filters
from statcards.jobs.options import Filters
from statcards.jobs.season import report_absent
from statcards.problems import InputError, Report


@pytest.fixture(scope="module")
def season():
    return next(build_sets(request_for(1876), Report()))


def test_in_a_range_a_year_keeps_the_teams_that_it_has(season):
    filters, absent, report = Filters(team=("Hartford, Mets",)), [], Report()
    chosen = apply_filters(season, filters, retitle=True, absent=absent)
    assert {card["team"] for card in chosen.cards} == {"HAR"}
    report_absent({1876: absent, 2025: []}, report)
    assert (report.remarks, report.warnings) == (['In 1876: There is no team "Mets".'], [])
    report_absent({1876: absent, 1877: absent}, report)
    assert [warning.code for warning in report.warnings] == ["unknown-team"]
    for refused, noted in ((filters, None), (replace(filters, team=("Mets",)), [])):
        with pytest.raises(InputError, match="Mets"):
            apply_filters(season, refused, retitle=True, absent=noted)
