"""Binding pages that were drawn in batches into one PDF, with bookmarks and no dates."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from io import BytesIO

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject

from statcards.render.font import printable

# PlutoPrint lists a picture each time that a page uses it, which is harmless.
logging.getLogger("pypdf").setLevel(logging.ERROR)


def pages_of(pdf: bytes) -> list[PageObject]:
    return list(PdfReader(BytesIO(pdf)).pages)


class Binder:
    def __init__(self, title: str, two_sided: bool) -> None:
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._writer.metadata = {"/Title": printable(title), "/Creator": "statcards"}
        # A viewer's print dialogue starts from these: true size, and turned on the long edge.
        preferences = self._writer.create_viewer_preferences()
        preferences[NameObject("/PrintScaling")] = NameObject("/None")
        if two_sided:
            preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")

    def add(self, page: PageObject, bookmarks: Iterable[str]) -> None:
        added = self._writer.add_page(page)
        for title in bookmarks:
            self._writer.add_outline_item(title=printable(title), page_number=added)

    def finish(self) -> bytes:
        pdf = BytesIO()
        self._writer.write(pdf)
        return pdf.getvalue()
