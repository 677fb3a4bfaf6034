"""The speed goals for the apps of examples/frameworks. Takes the binary from $URLCONFORM."""

from __future__ import annotations

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import quote

from bench import ROOT, TOOL, texts
from measure import against_goal, medians, milliseconds, show

APPS = ROOT / "examples/frameworks"
PYTHON = f"{APPS}/.venv/bin/python"
STARTS = {
    "spring-boot": "java -cp classes:jars/* example.Echo"
    " --server.address=127.0.0.1 --server.port={}",
    "express": "node echo.mjs {}",
    "django": f"{PYTHON} -m django runserver --noreload --settings=echo 127.0.0.1:{{}}",
    "fastapi": f"{PYTHON} -m uvicorn echo:app --host=127.0.0.1 --port={{}}",
    "gin": "./echo {}",
    "php": "php -S 127.0.0.1:{}",
}
REQUESTS = {"decode-segment": "/segment/{s}", "decode-param": "/param?q={s}"}
VALUES = 2000
ENDPOINTS = [f"{get}={{s}}&n={n}" for n in range(250) for get in ("/open?id", "/search?q")]


@contextmanager
def running(name: str) -> Iterator[str]:
    """Starts the app, and gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, quiet = STARTS[name].format(port).split(), subprocess.DEVNULL
    with subprocess.Popen(command, cwd=APPS / name, stdout=quiet, stderr=quiet) as app:
        try:
            while app.poll() is None:
                with socket.socket() as visitor:
                    if visitor.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"127.0.0.1:{port}"
        finally:
            app.kill()


def configure(folder: Path, address: str, calls: dict[str, object]) -> None:
    values = [{"text": value} for value in texts(VALUES if "decode-param" in calls else 1)]
    (folder / "v.yaml").write_text(json.dumps({"vectors": values}, ensure_ascii=False), "utf-8")
    app = {"http": {"url": f"http://{address}"}, "implementations": {"echo": calls}}
    config = {"vectors": "v.yaml", "require": [], "survey": [], "adapters": {"app": app}}
    (folder / "urlconform.yaml").write_text(json.dumps(config))


def decode_targets(folder: Path, address: str) -> list[str]:
    configure(folder, address, {op: {"get": get, "read": "/value"} for op, get in REQUESTS.items()})
    return [get.format(s=quote(it, safe="")) for get in REQUESTS.values() for it in texts(VALUES)]


def endpoint_targets(folder: Path, address: str) -> list[str]:
    """What a first run requests, as a relay in front of the app sees it."""
    targets: list[str] = []

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            targets.append(self.path)
            host, port = address.split(":")
            with socket.create_connection((host, int(port))) as app:
                app.sendall(f"GET {self.path} HTTP/1.0\r\nHost: {address}\r\n\r\n".encode())
                shutil.copyfileobj(app.makefile("rb"), self.wfile)

    with HTTPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever).start()
        configure(folder, f"127.0.0.1:{relay.server_port}", {"endpoints": ENDPOINTS})
        first = subprocess.run([TOOL, "check"], cwd=folder, stdout=subprocess.DEVNULL, check=False)
        relay.shutdown()
    first.check_returncode()
    configure(folder, address, {"endpoints": ENDPOINTS})
    return targets


def against_bare_loop(name: str, folder: Path) -> None:
    """The whole command counts, with reading the vectors, judging and writing the reports."""
    with running(name) as address:
        for ops, prepare in (("decode ops", decode_targets), ("endpoints", endpoint_targets)):
            targets = prepare(folder, address)
            (folder / "targets").write_text("\n".join(targets))
            check, loop = medians([[TOOL, "check"], ["./loop", address, "targets"]], folder, 7)
            detail = f"{milliseconds(check.seconds)} against {milliseconds(loop.seconds)}"
            what = f"{name}, {ops}, {len(targets):,} / bare loop"
            against_goal(what, check.seconds / loop.seconds, "<= 1.5", "x", detail)


def side_by_side(folder: Path) -> None:
    check = [TOOL, "check", "--config", f"{APPS}/urlconform.yaml", "--out", "reports", "--only"]
    names = [name.replace("php", "plain-php") for name in STARTS]
    together, *alone = medians([[*check, it] for it in ["*/echo", *names]], folder, 3)
    times = [cost.seconds for cost in alone]
    detail = f"one by one {milliseconds(sum(times))}, the slowest {milliseconds(max(times))}"
    show("six apps, started and checked", f"{milliseconds(together.seconds)}; {detail}")


if __name__ == "__main__":
    subprocess.run([APPS / "install"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["go", "build", ROOT / "benches/apps/loop.go"], cwd=scratch, check=True)
        for app_name in sys.argv[1:] or STARTS:
            against_bare_loop(app_name, Path(scratch))
        if not sys.argv[1:]:
            side_by_side(Path(scratch))
