"""The portal itself: a login, a page of invoices, a download, and an API."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs

PASSWORD, API_TOKEN = "rye-and-spelt", "demo-token"
INVOICES = [("F-1041", "2027-02-03", "412.50"), ("F-1057", "2027-02-17", "388.00")]
CSV = "".join(",".join(row) + "\n" for row in [("invoice", "date", "euros"), *INVOICES])


class Portal(ThreadingHTTPServer):
    """The portal's HTTP server. `effects` lists what has been done that cannot be undone."""

    def __init__(self, layout: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.layout, self.cookie = layout, f"portal={secrets.token_hex(8)}"
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.effects: list[str] = []


@contextmanager
def serve(layout: str = "usual") -> Iterator[Portal]:
    """Serve the portal on a free loopback port. Its address is `.url`."""
    with Portal(layout) as portal:
        threading.Thread(target=portal.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield portal
        finally:
            portal.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Portal

    def do_GET(self) -> None:
        if self.path == "/api/invoices.csv":
            allowed = self.headers.get("Authorization") == f"Bearer {API_TOKEN}"
            self._send(
                CSV if allowed else "A token is needed.", 200 if allowed else 401, "text/csv"
            )
        else:
            self._send_page("invoices" if self._is_signed_in() else "login")

    def do_POST(self) -> None:
        form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
        if self.path == "/login" and form.get("password") == [PASSWORD]:
            self._send_page("invoices", {"Set-Cookie": f"{self.server.cookie}; SameSite=Strict"})
        elif self.path == "/login" or not self._is_signed_in():
            self._send_page("login")
        elif self.path == "/download":
            name = {"Content-Disposition": "attachment; filename=invoices.csv"}
            self._send(CSV, kind="text/csv", headers=name)
        elif self.path == "/pay":
            self.server.effects.append("paid 800.50")
            self._send_page("paid")
        else:
            self._send("There is no such page.", 404)

    def _is_signed_in(self) -> bool:
        return self.server.cookie in self.headers.get("Cookie", "")

    def _send_page(self, page: str, headers: dict[str, str] | None = None) -> None:
        import jinja2

        text = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
        html = jinja2.Template(text, autoescape=True)
        self._send(
            html.render(page=page, layout=self.server.layout, rows=INVOICES), headers=headers
        )

    def _send(
        self,
        text: str,
        status: int = 200,
        kind: str = "text/html",
        headers: dict[str, str] | None = None,
    ) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
