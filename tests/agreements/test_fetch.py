import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from subaward_review.agreements import fetch as fetching
from subaward_review.agreements.fetch import fetch, public_name
from subaward_review.domain.errors import Unreadable


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        port = self.server.server_port
        redirects = {"/moved": "/doc", "/away": f"http://localhost:{port}/doc"}
        self.send_response(302 if self.path in redirects else 404 if self.path == "/gone" else 200)
        self.send_header("Location", redirects.get(self.path, ""))
        self.send_header("Content-Length", "99" if self.path == "/cut" else "8")
        self.end_headers()
        self.wfile.write(b"Subaward")

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_document_is_fetched_through_a_redirect_on_its_own_site(site):
    assert fetch(f"{site}/moved") == b"Subaward"


@pytest.mark.parametrize(
    ("path", "cause"), [("/gone", "answered 404"), ("/away", "redirects to"), ("/cut", "cut off")]
)
def test_a_failure_gives_its_cause(site, path, cause):
    with pytest.raises(Unreadable, match=cause):
        fetch(site + path)


def test_a_download_stops_at_the_limit(site, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_FILE_BYTES", 4)
    with pytest.raises(Unreadable, match="over the limit"):
        fetch(f"{site}/doc")


def test_no_secret_in_an_address_is_kept():
    assert public_name("https://ann:pw@files.example/a.pdf?token=1#x") == "https://files.example/a.pdf"
