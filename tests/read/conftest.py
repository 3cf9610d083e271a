import pytest

from statcards.problems import InputError, Report
from statcards.read.columns import columns_of
from statcards.read.rows import read_rows

TEAM = {"team": {"headings": ["Tm"], "type": "text"}}


class Desk:
    """Saves texts as files and reads them. `report` is that of the last reading."""

    def __init__(self, folder):
        self.folder = folder

    def read(self, source, group="team", asked=(), year=None, **columns):
        files = {"league.csv": source} if isinstance(source, str) else source
        paths = [source]
        if isinstance(files, dict):
            paths = [self.folder / name for name in files]
            for path, text in zip(paths, files.values(), strict=True):
                path.write_text(text, encoding="utf-8")
        self.report = Report()
        columns = columns_of(TEAM | (columns or {"pts": {}}))
        self.result = read_rows(paths, columns, self.report, group, asked=asked, year=year)
        self.remarks = " ".join(self.report.remarks)
        self.versions = self.result.frame["_version"].to_list()
        return self.result.frame.select("id", *(column.name for column in columns)).rows()

    def errors(self, source, **columns):
        with pytest.raises(InputError) as caught:
            self.read(source, **columns)
        return caught.value.problems


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
