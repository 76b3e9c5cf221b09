"""A document from a URL that the user typed. No address inside a document is ever followed."""

import time
import urllib.error
import urllib.request
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit

from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.errors import Unreadable

SECONDS = 60


class _SameSite(urllib.request.HTTPRedirectHandler):
    """A redirect to another site is usually a sign-in page, and is not what the user asked for."""

    def redirect_request(self, request: urllib.request.Request, *reply: Any) -> urllib.request.Request | None:
        old, new = urlsplit(request.full_url), urlsplit(reply[-1])
        upgraded = (old.scheme, new.scheme) == ("http", "https") and new.port is None
        if old.hostname != new.hostname or not (upgraded or (old.scheme, old.port) == (new.scheme, new.port)):
            raise Unreadable(f"it redirects to {public_name(reply[-1])}; give that address if you mean it")
        return super().redirect_request(request, *reply)


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def public_name(url: str) -> str:
    """Without its password or query, either of which may be a secret."""
    scheme, _, rest = url.partition("#")[0].partition("?")[0].partition("://")
    host, slash, path = rest.partition("/")
    return f"{scheme}://{host.rpartition('@')[2]}{slash}{path}"


def fetch(url: str) -> bytes:
    deadline, data = time.monotonic() + SECONDS, bytearray()
    try:
        if urlsplit(url).username:
            raise Unreadable("an address with a password in it is not fetched; download the file first")
        with urllib.request.build_opener(_SameSite).open(
            url.replace(" ", "%20"), timeout=SECONDS / 3
        ) as reply:
            while chunk := reply.read1(2**16):
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    raise Unreadable(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MB")
                if time.monotonic() > deadline:
                    raise Unreadable(f"the download took over the limit of {SECONDS} seconds")
            if reply.length:
                raise Unreadable("the download was cut off")
    except urllib.error.HTTPError as error:
        raise Unreadable(f"the server answered {error.code} {error.reason}") from None
    except urllib.error.URLError as error:
        raise Unreadable(f"it cannot be fetched: {error.reason}") from None
    except (OSError, HTTPException, ValueError) as error:
        raise Unreadable(f"it cannot be fetched ({type(error).__name__})") from None
    return bytes(data)
