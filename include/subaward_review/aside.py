"""A second process for a command, which loads slow libraries on another core while the first gets on.

Functions go by name, as "package.module:function", so that the caller need not import them.
"""

import atexit
import pkgutil
import signal
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any

from subaward_review.domain.errors import SubawardError

_connection: Connection | None = None
_turn = threading.Lock()


def start(loading: str) -> None:
    """The process calls `loading` at once, and ends when this one does."""
    global _connection
    _connection, theirs = Pipe()
    # Not multiprocessing's own kind of process, which at its end would wait for ever for the workers that it had.
    serve = f"import {__name__} as it; it.serve({theirs.fileno()}, {loading!r})"
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-Pc", serve], stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()]
        )
    atexit.register(_end, process)


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    process.kill()


def call(function: str, *arguments: object) -> Any:
    """In the second process, or in this one where none was started."""
    if _connection is None:
        return pkgutil.resolve_name(function)(*arguments)
    try:
        with _turn:
            _connection.send((function, arguments))
            result, error = _connection.recv()
    except (EOFError, OSError):
        raise SubawardError("the command's second process was stopped; the machine may lack memory") from None
    if error:
        raise error
    return result


def serve(descriptor: int, loading: str) -> None:
    connection = Connection(descriptor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the first process's to answer
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the libraries tidy up
    call("subaward_review.runs.parallel:collect_seldom")
    with suppress(Exception):  # whatever needs it will fail in the same way, and is heard
        call(loading)
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = connection.recv()
            try:
                connection.send((call(function, *arguments), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                connection.send((None, error))
