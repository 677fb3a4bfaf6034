"""Names and refuses each connection that is not to the recorder; the kernel would name none."""

from __future__ import annotations

import os
import socket
import sys
from typing import Any

import urlconform_names
import urlconform_stand_ins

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


if RECORDER:
    sys.addaudithook(_audit)
if RECORDER and "URLCONFORM_UNCONFINED" not in os.environ:
    urlconform_stand_ins.install()
    urlconform_names.install()
if "URLCONFORM_HOME" in os.environ:
    os.environ["HOME"] = os.environ["URLCONFORM_HOME"]
