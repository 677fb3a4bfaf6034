"""Makes arguments from the words of docs/protocol.md."""

from __future__ import annotations

import functools
import importlib
import io
from collections.abc import Callable, Iterator, Sequence
from typing import Any


def _from(module: str, expression: Callable[[Any], object]) -> Callable[[], object]:
    return lambda: expression(importlib.import_module(module))


def _upload(pathlib: Any) -> object:
    path = pathlib.Path("upload")
    path.write_bytes(b"x")
    return path


# What can be made and holds no text, by the name of its class.
SAMPLES: dict[str, Callable[[], object]] = {
    "callback": lambda: lambda *_, **__: None,
    "bytes": lambda: b"x",
    "bytearray": lambda: bytearray(b"x"),
    **dict.fromkeys(["IO", "IOBase"], lambda: io.BytesIO(b"x")),
    **dict.fromkeys(["TextIO", "TextIOBase"], lambda: io.StringIO("x")),
    **dict.fromkeys(["PurePath", "PathLike"], _from("pathlib", _upload)),
    "datetime": _from("datetime", lambda it: it.datetime(2020, 1, 1, tzinfo=it.timezone.utc)),
    "date": _from("datetime", lambda it: it.date(2020, 1, 1)),
    "timedelta": _from("datetime", lambda it: it.timedelta(seconds=1)),
    "Decimal": _from("decimal", lambda it: it.Decimal(1)),
    "UUID": _from("uuid", lambda it: it.UUID(int=1)),
}
OMITTED = object()
CONSTANTS = {"-": OMITTED, "#": 1, "+": True, "!": False}

# A class that a function has made cannot be found by its name.
_named: dict[str, type] = {}


def class_id(kind: type) -> str:
    name = f"{kind.__module__}:{kind.__qualname__}"
    _named[name] = kind
    return name


def class_of(name: str) -> Any:
    module, _, path = name.partition(":")
    return _named.get(name) or functools.reduce(
        getattr, path.split("."), importlib.import_module(module)
    )


def sample(token: str) -> object:
    if token[0] == "=":
        return importlib.import_module("ast").literal_eval(token[1:])
    return SAMPLES[token]() if token in SAMPLES else next(iter(class_of(token)))


def instance(name: str, fields: dict[str, object]) -> object:
    try:
        kind = class_of(name)
        if kind.__init__ is object.__init__ and kind.__new__ is object.__new__:
            made = kind()
            vars(made).update(fields)
            return made
        models = getattr(kind, "model_fields", {})
        alias = {key: getattr(it, "alias", None) or key for key, it in dict(models).items()}
        return kind(**{alias.get(key, key): value for key, value in fields.items()})
    except Exception:
        if fields:
            raise
        return None


def value(words: Iterator[str], given: Sequence[Callable[[str], object]]) -> object:
    word = next(words)
    mark, rest = word[0], word[1:]
    if mark == "=":
        return rest
    if mark == "?":
        return sample(rest)
    if mark == "$":
        return given[int(rest)](next(words)[1:])
    if mark == "[":
        return [value(words, given) for _ in range(int(rest))]
    if mark == "{":
        count, _, name = rest.partition(" ")
        entries = ((next(words), value(words, given)) for _ in range(int(count)))
        fields = {key: None if it is OMITTED else it for key, it in entries}
        return instance(name, fields) if name else fields
    return CONSTANTS[mark]
