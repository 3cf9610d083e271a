"""A process that reads HTML and writes PDF: `python worker.py ENGINE`.

It imports nothing of ours, which would double the time that it takes to start.
"""

from __future__ import annotations

import base64
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Any

Render = Callable[[str], bytes]
LOADED = b"+"  # comes before the PDF; an engine that does not load writes the reason instead


def resource(url: str) -> tuple[bytes, str] | None:
    """All that an engine may load, with its type: what the document itself holds."""
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    is_allowed = kind in ("font/ttf", "image/png", "image/jpeg")
    return (base64.b64decode(data), kind) if is_allowed else None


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

    return lambda html: bytes(weasyprint.HTML(string=html, url_fetcher=Fetcher()).write_pdf())


def main(engine: str) -> None:
    gc.disable()  # layout makes millions of objects that all live until the end
    # Engines print banners and warnings, which must not get into the answer.
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answer:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        try:
            render = {"plutoprint": load_plutoprint, "weasyprint": load_weasyprint}[engine]()
        except Exception as error:
            answer.write(f"{type(error).__name__}: {error}".encode(errors="replace"))
            sys.exit(1)
        answer.write(LOADED)
        answer.flush()
        answer.write(render(sys.stdin.buffer.read().decode()))


if __name__ == "__main__":
    main(sys.argv[1])
