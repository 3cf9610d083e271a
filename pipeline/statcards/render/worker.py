"""A process that turns HTML into PDF: `python worker.py ENGINE`.

It answers once when its engine has loaded, is sent the fonts, and then answers each document.
It imports nothing of ours, which would double the time that it takes to start.
"""

from __future__ import annotations

import base64
import gc
import io
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from typing import IO, Any

Render = Callable[[str], bytes]
FONTS: dict[str, bytes] = {}  # by address


def resource(url: str) -> tuple[bytes, str] | None:
    """All that an engine may load, with its type: our fonts, and what the document itself holds."""
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    if kind in ("font/ttf", "image/png", "image/jpeg"):
        return base64.b64decode(data), kind
    return (FONTS[url], "font/ttf") if url in FONTS else None


def load_plutoprint() -> Render:
    import plutoprint

    class Fetcher(plutoprint.ResourceFetcher):
        def fetch_url(self, url: str) -> Any:
            return plutoprint.ResourceData(*found) if (found := resource(url)) else None

    def render(html: str) -> bytes:
        book = plutoprint.Book(media=plutoprint.MEDIA_TYPE_PRINT)
        book.custom_resource_fetcher = Fetcher()
        book.load_html(html)
        pdf = io.BytesIO()
        book.write_to_pdf_stream(pdf)
        return pdf.getvalue()

    return render


def load_weasyprint() -> Render:
    import weasyprint

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if found := resource(url):
                return weasyprint.urls.URLFetcherResponse(url, found[0], {"Content-Type": found[1]})
            raise ValueError(f"Sheets load nothing from outside: {url}")

    # Layout makes millions of objects that all live until the end: collecting sooner is waste.
    gc.disable()
    gc.freeze()

    def render(html: str) -> bytes:
        pdf = bytes(weasyprint.HTML(string=html, url_fetcher=Fetcher()).write_pdf())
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
