"""Refuses every connection but one to the recorder, and every child process that a call starts."""

from __future__ import annotations

import os
import sys
from typing import Any

RECORDER = os.environ.get("URLCONFORM_RECORDER")
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
SPAWNS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
WATCHED = LOOKUPS | SENDS | SPAWNS

refused: list[str] = []
_has_entered = False


def enter_scratch() -> None:
    """Leaves the adapter's folder, once the prelude has loaded what it needs from there."""
    global _has_entered
    if not _has_entered:
        sys.path[:] = map(os.path.abspath, sys.path)
        _has_entered = True
    os.chdir(os.environ["URLCONFORM_SCRATCH"])


def _forbidden(event: str, details: tuple[Any, ...]) -> str | None:
    if event in SPAWNS:
        # Imports may run programs, as ctypes does to find a library.
        return "a child process" if _has_entered else None
    if event in LOOKUPS:
        host = os.fsdecode(details[0] or "127.0.0.1")
        return None if host == "127.0.0.1" else host
    address = details[1]
    if address is None:
        return None
    name = f"{address[0]}:{address[1]}" if isinstance(address, tuple) else "a local socket"
    return None if name == RECORDER else name


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if event in WATCHED and (name := _forbidden(event, details)):
        refused.append(name)
        raise PermissionError(f"urlconform refused {name}")


if RECORDER:
    os.environ["HOME"] = os.environ["URLCONFORM_HOME"]
    sys.addaudithook(_audit)
