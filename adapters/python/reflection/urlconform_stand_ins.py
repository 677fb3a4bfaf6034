"""Stand-ins for what the standard library needs and the sandbox does not allow."""

from __future__ import annotations

import fcntl
import io
import os
import select
import socket
import sys
import termios
import threading
from typing import Any

RECURSIVE = 0
# A pipe takes at least this many bytes without blocking.
MOST_TOKENS = 4096


class Lock:
    """A lock of multiprocessing, as tokens in a pipe. The real one is a file in /dev/shm.

    Generated API clients make a ThreadPool, and that takes one.
    """

    SEM_VALUE_MAX = MOST_TOKENS
    handle = name = None

    def __init__(self, kind: int, value: int, maxvalue: int, *_: object) -> None:
        self.kind, self.maxvalue, self._owner, self._held = kind, maxvalue, 0, 0
        taken, given = os.pipe()
        os.set_blocking(taken, False)
        self._tokens, self._returns = io.FileIO(taken), io.FileIO(given, "w")
        self._returns.write(bytes(min(value, MOST_TOKENS)))

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        while not (self.kind == RECURSIVE and self._is_mine()) and not self._tokens.read(1):
            if (
                not block
                or not select.select([self._tokens], [], [], timeout and max(timeout, 0))[0]
            ):
                return False
        self._owner, self._held = threading.get_ident(), self._held + 1
        return True

    def release(self, *_: object) -> None:
        self._held -= 1
        if self.kind != RECURSIVE or self._held == 0:
            self._returns.write(b"\0")

    __enter__, __exit__ = acquire, release

    def _is_mine(self) -> bool:
        return self._held > 0 and self._owner == threading.get_ident()

    def _count(self) -> int:
        return self._held

    def _get_value(self) -> int:
        return int.from_bytes(fcntl.ioctl(self._tokens, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _after_fork(self) -> None:
        self._held = 0


_open_socket = socket.socket.__init__


def _open_any_socket(self: socket.socket, family: int = -1, *rest: Any, **named: Any) -> None:
    """The kernel refuses a Unix or UDP socket before it has an address for the guard to name."""
    try:
        _open_socket(self, family, *rest, **named)
    except PermissionError:
        end = socket.socketpair()[0].detach() if family == socket.AF_UNIX else None
        _open_socket(self, family, fileno=end)


def _miss_a_missing_file(event: str, details: tuple[Any, ...]) -> None:
    """Setting a time always seems to work, but Path.touch creates its file only if that fails."""
    if event == "os.utime" and not isinstance(details[0], int) and details[3] == -1:
        os.lstat(details[0])


def install() -> None:
    vars(__import__("_multiprocessing"))["SemLock"] = Lock
    socket.socket.__init__ = _open_any_socket  # type: ignore[method-assign]
    sys.addaudithook(_miss_a_missing_file)
