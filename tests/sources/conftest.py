import pytest

from statcards.problems import InputError, Report
from statcards.sports.baseball.load import load_season
from statcards.sports.baseball.options import SourceOptions


class Loader:
    """Saves texts as files and loads them. `report` is that of the last load."""

    def __init__(self, folder):
        self.folder = folder

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def paths(self, *paths, **options):
        self.report = Report()
        return load_season(paths, SourceOptions(**options), self.report)

    def __call__(self, files, **options):
        files = files if isinstance(files, dict) else {"stats.csv": files}
        paths = [self.save(name, text) for name, text in files.items()]
        return self.paths(*paths, **{"complete": True, **options})

    def faults(self, files, **options):
        with pytest.raises(InputError) as caught:
            self(files, **options)
        return [(p.code, p.row, p.column, p.value) for p in caught.value.problems]

    @property
    def warnings(self):
        return [problem.code for problem in self.report.warnings]


@pytest.fixture
def load(tmp_path):
    return Loader(tmp_path)
