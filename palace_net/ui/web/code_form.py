"""The laptop's bare address: a form that exchanges the short code for the link, and says nothing else."""

import base64
import hashlib
import html
import secrets
from urllib.parse import parse_qs

import trio

from palace_net.net.addresses import plain_ip
from palace_net.phrases import Words
from palace_net.phrases.web import TypingCode
from palace_net.rate_limit import SharedLimit
from palace_net.ui.links import short_code, typed_code
from palace_net.ui.web.http import HttpRequest

# So many wrong codes are allowed at once, and so many more in each window.
# docs/dev/protocol.md works out the chance of guessing from these.
WINDOW_S = 60.0
MAX_WRONG_PER_ADDRESS = 5
MAX_WRONG_IN_ALL = 20
MAX_FORM_BYTES = 1024

_STYLE = """
body { margin: 0; background: #10251c; color: #f4efe2; font: 1.125rem/1.4 system-ui, sans-serif; }
main { box-sizing: border-box; min-height: 100vh; max-width: 22rem; margin: auto; padding: 1rem;
  display: grid; align-content: center; text-align: center; }
h1 { margin: 0 0 1rem; font-size: 2.5rem; }
form { display: grid; gap: 1rem; }
input, button { box-sizing: border-box; width: 100%; padding: .75rem; border: 0; border-radius: .75rem;
  color: #10251c; font: inherit; font-weight: 700; text-align: center; }
input { background: #f4efe2; font-size: 2rem; letter-spacing: .15em; text-transform: uppercase; }
button { background: #e9c46a; font-size: 1.25rem; cursor: pointer; }
:focus-visible { outline: 3px solid #e9c46a; outline-offset: 3px; }
p { min-height: 4.2em; color: #ffc9b8; }
"""
_FORM = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<main>
<h1>{title}</h1>
<form method="post" action="/">
<label for="code">{ask}</label>
<input id="code" name="code" required autofocus maxlength="40" autocomplete="off" autocapitalize="characters"
  autocorrect="off" spellcheck="false" aria-describedby="problem">
<button>{join}</button>
</form>
<p id="problem" role="alert">{problem}</p>
</main>
</html>
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": (
        f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
}


class CodeForm:
    def __init__(self, token: str) -> None:
        self._path = f"/{token}/"
        self._wrong = SharedLimit(each=MAX_WRONG_PER_ADDRESS, in_all=MAX_WRONG_IN_ALL, every_s=WINDOW_S)

    async def answer(self, request: HttpRequest) -> None:
        if request.method != "POST":
            await _show_form(request, 200)
            return
        address = str(plain_ip(request.stream.socket.getpeername()[0]))
        form = parse_qs((await request.body(MAX_FORM_BYTES)).decode(errors="replace"))
        typed = typed_code(form.get("code", [""])[0])
        # Nothing is awaited between the check and the count, so tries sent together gain nothing.
        if not self._wrong.allows(trio.current_time(), address):
            await _show_form(request, 429, TypingCode.TOO_MANY)
        elif secrets.compare_digest(typed.encode(), short_code(self._path).encode()):
            await request.respond(303, {"Location": self._path})
        else:
            self._wrong.spend(trio.current_time(), address)
            await _show_form(request, 403, TypingCode.WRONG)


async def _show_form(request: HttpRequest, status: int, problem: Words = "") -> None:
    words = {"title": TypingCode.TITLE, "ask": TypingCode.ASK, "join": TypingCode.JOIN, "problem": problem}
    page = _FORM.format(style=_STYLE, **{name: html.escape(str(text)) for name, text in words.items()})
    await request.respond(status, _HEADERS, page.encode())
