"""Who may use the app: only a page that it served itself, to someone who has its secret.

The secret is the first part of every path. A cookie would not do, as a browser sends that to every port.
"""

from hmac import compare_digest
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"

_CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _CONTENT_POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # so that no name is left in the browser's cache
}
_REFUSAL = (
    "This address does not open printkit, or no longer does.\n\n"
    "Double-click the printkit icon on your desktop, or type printkit app in a terminal.\n"
)
_PLAIN_HTTP_PORT = 80  # which a browser leaves out


class Guard:
    """Stands before the whole application, and takes the secret off each path that it lets through."""

    def __init__(self, application: ASGIApp, secret: str, port: int) -> None:
        self._application, self._secret = application, secret
        ending = "" if port == _PLAIN_HTTP_PORT else f":{port}"
        self._hosts = [f"{name}{ending}" for name in (LOOPBACK, "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        secret, slash, path = scope["path"].removeprefix("/").partition("/")
        answer: ASGIApp | Response = self._application
        has_secret = compare_digest(secret.encode(errors="replace"), self._secret.encode())
        if not (has_secret and self._is_own_page(Headers(scope=scope))):
            answer = PlainTextResponse(_REFUSAL, HTTPStatus.FORBIDDEN)
        elif not slash:
            answer = RedirectResponse(f"/{self._secret}/")
        await answer({**scope, "path": f"/{path}"}, receive, send_with_headers)

    def _is_own_page(self, headers: Headers) -> bool:
        """Another host name means that a stranger's has been pointed at this computer."""
        host = headers.get("host", "")
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        is_new_tab = headers.get("sec-fetch-dest") == "document"
        return is_new_tab or headers.get("sec-fetch-site", "none") in ("same-origin", "none")
