"""Keeps the app private: it answers only its own pages, on this computer, under its secret."""

import hmac
import secrets
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment
from wsgiref.util import shift_path_info

from flask import Flask, Request, Response

from hellfire_print.assets.fonts import installed_fonts
from hellfire_print.input.files import confined, real_path
from hellfire_print.settings.look import PACKAGED_FONTS
from hellfire_print.shipped import PACKAGE, SAMPLES, TEMPLATES

LOOPBACK = "127.0.0.1"
LARGEST_UPLOAD = 20 * 1024 * 1024
"""Of any one request, in bytes."""
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'self'"
    ),
    # The secret is in the address. With `no-referrer`, our own forms would come from Origin: null.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
"""On every answer that does not give its own."""
_REFUSAL = "This page is private. Use the address that `hellfire-print open` printed.\n"


def guard(app: Flask, secret: str, *folders: Path) -> None:
    """Put the app under `/SECRET/`, reading only those folders, the program, and installed fonts.

    No cookie is used, since every port of a host would get it. The secret tells the app that a
    request is from its own page, and the proof tells the page that an answer is from its own app.
    """
    roots = [real_path(each) for each in (*folders, PACKAGE, TEMPLATES, SAMPLES)]
    unguarded, proof = app.wsgi_app, secrets.token_urlsafe(16)

    def may_open(path: Path) -> bool:
        return any(map(path.is_relative_to, roots)) or _is_installed_font(path)

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_ours = _is_from_here(Request(environ, populate_request=False))
        given = shift_path_info(environ) or ""
        if is_ours and hmac.compare_digest(given.encode(), secret.encode()):
            with confined(may_open):
                return unguarded(environ, start_response)
        return Response(_REFUSAL, 403, _HEADERS)(environ, start_response)

    @app.after_request
    def with_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        # A page of the next program on this port could read whatever the browser has cached.
        if response.mimetype != "font/ttf":
            response.headers.update({"Cache-Control": "no-store", "Hellfire-Proof": proof})
        return response

    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_UPLOAD)
    app.jinja_env.globals["proof"] = proof
    app.wsgi_app = guarded  # type: ignore[method-assign]


def _is_installed_font(path: Path) -> bool:
    """A letter that the game's fonts lack is looked for in these, just as a command would do."""
    return path in map(real_path, tuple(PACKAGED_FONTS)) or path in _fonts_of_this_computer()


@cache
def _fonts_of_this_computer() -> set[Path]:
    return set(map(real_path, installed_fonts()))


def _is_from_here(request: Request) -> bool:
    """Another Host is a site whose name was pointed at this computer."""
    host = request.headers.get("Host", "")
    is_local = host.partition(":")[0] in (LOOPBACK, "localhost")
    return is_local and request.origin in (None, f"http://{host}")
