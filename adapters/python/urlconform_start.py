"""Starts a team's calls so that they run its sources, whatever bytecode lies beside them.

Python takes a .pyc for current if its source has the same size and the same second of change.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
from_bytecode = SourceFileLoader.get_code


def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
    path = loader.path
    if path.startswith(STANDARD_LIBRARY) or "/site-packages/" in path or "/dist-packages/" in path:
        return from_bytecode(loader, name)
    return loader.source_to_code(loader.get_data(path), path)


if __name__ == "__main__":
    SourceFileLoader.get_code = get_code  # type: ignore[assignment]
    sys.path.insert(1, os.getcwd())
    __import__("urlconform_calls")
