"""Having WeasyPrint draw the pages from their HTML, for those who ask for it."""

from __future__ import annotations

import base64
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from io import BytesIO, StringIO
from threading import Lock

from statcards.problems import Problem, Report, setting
from statcards.render.options import SheetOptions

PANGO = Lock()  # it must not be called from two threads at once
EMBEDDED_TYPES = ("font/ttf", "image/png", "image/jpeg")


def with_working_engine(options: SheetOptions, report: Report) -> SheetOptions:
    """If WeasyPrint is asked for and does not load, our own writer stands in, with a warning."""
    try:
        if options.engine == "weasyprint":
            _load()
    except (ImportError, OSError) as error:
        why = str(error).partition("\n")[0][:120]
        message = f"WeasyPrint could not be loaded ({why}), so statcards drew the pages itself."
        remedy = (
            f"Use {setting('engine', 'auto')}. Or install it, with "
            f'"{sys.executable}" -m pip install weasyprint pypdf, and the Pango library '
            '(macOS: "brew install pango"; Debian or Ubuntu: "apt install libpango-1.0-0 '
            'libpangoft2-1.0-0"; Windows: "pacman -S mingw-w64-ucrt-x86_64-pango" in MSYS2).'
        )
        report.warn(Problem("no-pdf-engine", message, remedy))
        return replace(options, engine="auto")
    return options


def _load() -> None:
    from PIL import ImageFile

    was_lenient = ImageFile.LOAD_TRUNCATED_IMAGES
    with redirect_stdout(StringIO()):  # without Pango it prints a banner
        import pypdf  # noqa: F401
        import weasyprint  # noqa: F401
    ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient  # it changes this, which would hide bad pictures


def render(html: str) -> bytes:
    """A PDF. Nothing is loaded but what the HTML itself holds."""
    _load()
    import weasyprint

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> object:
            kind, _, data = url.removeprefix("data:").partition(";base64,")
            if kind not in EMBEDDED_TYPES:
                raise ValueError(f"Sheets load nothing from outside: {url}")
            about = {"Content-Type": kind}
            return weasyprint.urls.URLFetcherResponse(url, base64.b64decode(data), about)

    with PANGO, _without_a_clock():
        return bytes(weasyprint.HTML(string=html, url_fetcher=Fetcher()).write_pdf())


@contextmanager
def _without_a_clock() -> Iterator[None]:
    """Or the fonts in the PDF are stamped with the time."""
    was_set = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not was_set:
            del os.environ["SOURCE_DATE_EPOCH"]


def filled(blank: bytes, drawn: Iterable[bytes]) -> bytes:
    """Our file of blank pages, which has the bookmarks, with the pages of these files on them."""
    from pypdf import PdfReader, PdfWriter

    writer, saved = PdfWriter(clone_from=BytesIO(blank)), BytesIO()
    writer.pdf_header = "%PDF-1.7"
    readers = [PdfReader(BytesIO(each)) for each in drawn]
    pages = (page for reader in readers for page in reader.pages)
    for ours, its in zip(writer.pages, pages, strict=True):
        for key, part in its.items():
            if key in ("/Contents", "/Resources", "/MediaBox"):
                ours[key] = part.clone(writer)
    writer.write(saved)
    return saved.getvalue()
