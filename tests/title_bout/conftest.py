import pytest

from statcards.games import game_of
from statcards.jobs.build import build_sets
from statcards.jobs.options import BuildOptions, Filters
from statcards.jobs.request import Request
from statcards.problems import InputError, Report


class Gym:
    """Writes files of boxers and builds sets from them."""

    def __init__(self, folder):
        self.folder = folder
        self.report = Report()

    def write(self, text, name="boxers.csv"):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def build(self, *files, division=(), overrides=None):
        self.report = Report()
        paths = [self.write(file) if isinstance(file, str) else file for file in files]
        build = BuildOptions(overrides=overrides and self.write(overrides, "house.yaml"))
        request = Request("title-bout-mini", paths, Filters(team=tuple(division)), build=build)
        return next(build_sets(request, self.report))

    def codes(self, cardset):
        values = game_of(cardset).values(cardset.cards, cardset)
        return [(each["name"], each["code"]) for each in values]

    def errors(self, *files, **options):
        with pytest.raises(InputError) as caught:
            self.build(*files, **options)
        return caught.value.problems


@pytest.fixture
def gym(tmp_path):
    return Gym(tmp_path)
