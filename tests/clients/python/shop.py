"""An API client with planted faults. The other languages have the same methods."""

import os
import time
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen


class Tags:
    def __init__(self, send):
        self._send = send

    def get(self, name):
        return self._send(f"/tags/{quote(name, safe='')}")

    def remove(self, name):
        return self._send(f"/tags/{quote(name)}/remove")

    def search(self, text):
        return self._send(f"/tags?key=k3y-of-the-shop&q={quote(text, safe='&=')}")

    def count(self, year: int):
        return self._send(f"/years/{year}")


class Client:
    def __init__(self, base):
        self._base = base
        self.tags = Tags(self._send)

    def _send(self, target):
        return urlopen(self._base + target).read()

    def export(self, name):
        Path(name).write_bytes(self._send(f"/exports/{name}"))

    def elsewhere(self, name):
        return urlopen(f"{os.environ['ELSEWHERE']}/{name}").read()

    def whoami(self, name):
        return self._send(f"/{os.environ.get('CLOUD_SECRET', 'nobody')}/{quote(name)}")

    def pages(self, name):
        while True:
            self._send(f"/pages/{quote(name, safe='')}")

    def stuck(self, name):
        time.sleep(600)
