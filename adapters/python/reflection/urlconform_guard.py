"""Names and refuses each connection that is not to the recorder; the kernel would name none."""

from __future__ import annotations

import _multiprocessing
import os
import socket
import sys
import threading
from typing import Any

RECORDER = os.environ.get("URLCONFORM_RECORDER", "").split()
NOTES = os.environ.get("URLCONFORM_NOTES", "")
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
WATCHED = LOOKUPS | {"socket.connect", "socket.sendto", "socket.sendmsg"}
OWN_NAMES = {"127.0.0.1", "localhost", socket.gethostname()}


def _forbidden(event: str, details: tuple[Any, ...]) -> str | None:
    if event in LOOKUPS:
        host = os.fsdecode(details[0] or "127.0.0.1")
        return None if host in OWN_NAMES else host
    address = details[1]
    if address is None:
        return None
    name = f"{address[0]}:{address[1]}" if isinstance(address, tuple) else os.fsdecode(address)
    return None if name in RECORDER else name


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if event in WATCHED and (name := _forbidden(event, details)):
        with open(NOTES, "a", errors="backslashreplace") as notes:
            print("urlconform refused", name, file=notes)
        raise PermissionError(f"urlconform refused {name}")


_open_socket = socket.socket.__init__


def _open_or_stand_in(self: socket.socket, family: int = -1, *rest: Any, **named: Any) -> None:
    """The kernel refuses a Unix or UDP socket before it has an address. A stand-in gets that far."""
    try:
        _open_socket(self, family, *rest, **named)
    except PermissionError:
        end = socket.socketpair()[0].detach() if family == socket.AF_UNIX else None
        _open_socket(self, family, fileno=end)


class _Lock:
    """Stands in for the locks of multiprocessing, which are files in /dev/shm.

    Generated API clients make a ThreadPool, and that takes one.
    """

    SEM_VALUE_MAX = 2**31 - 1
    handle = name = None

    def __init__(self, kind: int, value: int, *_: object) -> None:
        lock = threading.Semaphore(value) if kind else threading.RLock()
        self.acquire, self.release = lock.acquire, lock.release

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def _after_fork(self) -> None:
        pass


if RECORDER:
    sys.addaudithook(_audit)
    socket.socket.__init__ = _open_or_stand_in  # type: ignore[assignment]
    _multiprocessing.SemLock = _Lock  # type: ignore[misc,assignment]
if "URLCONFORM_HOME" in os.environ:
    os.environ["HOME"] = os.environ["URLCONFORM_HOME"]
