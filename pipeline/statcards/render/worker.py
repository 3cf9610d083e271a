"""A process that turns HTML into PDF: `python worker.py ENGINE`.

It answers once when its engine has loaded, is sent the fonts, and then answers each document.
It imports nothing of ours, which would double the time that it takes to start.
"""

from __future__ import annotations

import gc
import io
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from typing import IO, Any

Render = Callable[[str], bytes]
# By address. They are all that an engine is allowed to load.
FONTS: dict[str, bytes] = {}


def load_plutoprint() -> Render:
    import plutoprint

    class FontOnly(plutoprint.ResourceFetcher):
        def fetch_url(self, url: str) -> Any:
            font = FONTS.get(url)
            return plutoprint.ResourceData(font, "font/ttf") if font else None

    def render(html: str) -> bytes:
        book = plutoprint.Book(media=plutoprint.MEDIA_TYPE_PRINT)
        book.custom_resource_fetcher = FontOnly()
        book.load_html(html)
        pdf = io.BytesIO()
        book.write_to_pdf_stream(pdf)
        return pdf.getvalue()

    return render


def load_weasyprint() -> Render:
    import weasyprint

    class FontOnly(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if font := FONTS.get(url):
                return weasyprint.urls.URLFetcherResponse(url, font, {"Content-Type": "font/ttf"})
            raise ValueError(f"Sheets load nothing but their font: {url}")

    # Layout makes millions of objects that all live until the end: collecting sooner is waste.
    gc.disable()
    gc.freeze()

    def render(html: str) -> bytes:
        pdf = bytes(weasyprint.HTML(string=html, url_fetcher=FontOnly()).write_pdf())
        gc.collect()  # before we answer, since it also removes WeasyPrint's temporary font files
        return pdf

    return render


LOADERS = {"plutoprint": load_plutoprint, "weasyprint": load_weasyprint}


def send(stream: IO[bytes], message: object) -> None:
    pickle.dump(message, stream)
    stream.flush()


def main(engine: str) -> None:
    """An answer is bytes (none, for "loaded"), or a string that says what went wrong."""
    # Engines print banners and warnings, which must not get among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        render = LOADERS[engine]()
    except Exception as error:
        send(answers, f"{type(error).__name__}: {error}")
        return
    send(answers, b"")
    FONTS.update(pickle.load(sys.stdin.buffer))
    while True:
        try:
            html = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            send(answers, render(html))
        except Exception:
            send(answers, traceback.format_exc())


if __name__ == "__main__":
    main(sys.argv[1])
