"""Leads each name on port 80 or 443 to the recorder, and trusts the recorder's authority."""

from __future__ import annotations

import os
import re
import socket
from typing import Any, Callable

ADDRESS = os.environ.get("URLCONFORM_NAMES", "")
NAME = r"(?a)(?!localhost$)([\w.-]*\.)?[A-Za-z][\w-]*\.?"
PORTS = {"80", "443", "http", "https"}

_look_up = socket.getaddrinfo


def _is_answered(host: Any, port: Any) -> bool:
    name = os.fsdecode(host or "")
    return str(port) in PORTS and (name == ADDRESS or re.fullmatch(NAME, name) is not None)


def _look_up_any(host: Any, port: Any, *rest: Any, **named: Any) -> Any:
    if not _is_answered(host, port):
        return _look_up(host, port, *rest, **named)
    number = int({"http": 80, "https": 443}.get(port, port))
    return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (ADDRESS, number))]


def _redirected(connect: Callable[[socket.socket, Any], Any]) -> Callable[..., Any]:
    host, port = os.environ["URLCONFORM_PROXY"].split(":")

    def connect_to_recorder(self: socket.socket, address: Any) -> Any:
        is_answered = isinstance(address, tuple) and _is_answered(*address[:2])
        return connect(self, (host, int(port)) if is_answered else address)

    return connect_to_recorder


def _trust(authority: str) -> None:
    """Many libraries bring their own list of authorities, and read no variable."""
    try:
        import ssl
    except ImportError:
        return
    load = ssl.SSLContext.load_verify_locations

    def load_authority(self: ssl.SSLContext, *_: Any, **__: Any) -> None:
        load(self, authority)

    for name in ("load_verify_locations", "set_default_verify_paths"):
        setattr(ssl.SSLContext, name, load_authority)


def install() -> None:
    socket.getaddrinfo = _look_up_any
    for name in ("connect", "connect_ex"):
        setattr(socket.socket, name, _redirected(getattr(socket.socket, name)))
    _trust(os.environ["URLCONFORM_AUTHORITY"])
    # Some libraries write a target differently for a proxy, but not in the tunnel for https.
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        del os.environ[name]
