"""Speaks the adapter protocol (docs/protocol.md) for calls written in Python."""

from __future__ import annotations

import os
import sys
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, ItemsView, Iterator, Mapping, Sequence

WRONG_CALLS = ("positional argument", "keyword argument", "not callable", "must derive from")


def arguments(names: str, case: bytes) -> Sequence[object]:
    """The values of the variables that `names` lists, joined by commas."""
    texts = [a2b_base64(field).decode() for field in case.split(b",")]
    if names == "pairs":
        return [list(zip(texts[::2], texts[1::2]))]
    if names.endswith("items"):
        first_item = names.count(",")
        return [*texts[:first_item], texts[first_item:]]
    return texts


def url_text(url: object) -> object:
    """The text of what urlsplit gives, or of a library's URL class, such as httpx's or yarl's."""
    if hasattr(url, "geturl"):
        return url.geturl()
    return str(url) if "url" in type(url).__name__.lower() else url


def field(value: object) -> bytes:
    if isinstance(value, str):
        return b"t" + b2a_base64(value.encode("utf-8", "surrogatepass"), newline=False)
    if isinstance(value, (bytes, bytearray)):
        return b"b" + b2a_base64(value, newline=False)
    if isinstance(value, int):
        return field(str(value))
    if value is None:
        return b"n"
    raise TypeError


def entries_of(mapping: Mapping[object, object]) -> list[tuple[object, object]]:
    """`items` gives one value for each name in the multimaps of Django, Werkzeug and Starlette."""
    whole = getattr(mapping, "lists", None) or getattr(mapping, "multi_items", None)
    return list(whole() if callable(whole) else mapping.items())


def fields_of(name: object, value: object) -> list[bytes]:
    """The fields of one name: a list repeats it, and a nested map makes `name[key]`."""
    if isinstance(value, (str, bytes)):
        return [field(name), field(value)]
    if isinstance(value, (list, tuple)):
        return [part for item in value for part in fields_of(name, item)]
    if isinstance(value, Mapping):
        nested = entries_of(value)
        return [part for key, item in nested for part in fields_of(f"{name}[{key}]", item)]
    return [field(name), field(value)]


def is_fault(error: Exception) -> bool:
    """Whether the code is broken, as by a typo that only a refusal reaches, and did not refuse."""
    if isinstance(error, AttributeError):
        # This is how `re.match(...).group()` refuses.
        return not str(error).startswith("'NoneType'")
    if isinstance(error, TypeError):
        return any(words in str(error) for words in WRONG_CALLS)
    return isinstance(error, (NameError, ImportError, RecursionError, MemoryError))


def reply(result: object) -> bytes:
    if result is None or isinstance(result, (str, bytes, bytearray)):
        return field(result)
    fields = [b"P"]
    try:
        entries = entries_of(result) if isinstance(result, Mapping) else result
        if not isinstance(entries, (list, tuple)):
            raise TypeError
        if entries and not any(isinstance(entry, (list, tuple)) for entry in entries):
            return b",".join([b"L", *map(field, entries)])
        for entry in entries:
            name, value = entry if isinstance(entry, (list, tuple)) else ()
            fields += fields_of(name, value)
    except (TypeError, ValueError):
        return b"W," + field(type(result).__name__)
    return b",".join(fields)


def serve(calls: Sequence[tuple[str, Callable[..., object]]]) -> None:
    """Answers requests. Each call comes with the names of its arguments."""
    with open(3, "rb", 1 << 16) as requests, open(4, "wb") as replies:
        replies.write(b"urlconform 1\t%s\n" % sys.version.split()[0].encode())
        replies.flush()
        for line in requests:
            index, _, _, *cases = line[:-1].split(b"\t")
            names, call = calls[int(index)]
            answers = []
            for case in cases:
                try:
                    if names == "s":
                        result = call(a2b_base64(case).decode())
                    else:
                        result = call(*arguments(names, case))
                    if type(result) is str and result.isascii():  # most results, without a call
                        answers.append(b"t" + b2a_base64(result.encode(), newline=False))
                        continue
                    # A generator refuses only when it is read.
                    if type(result) is not str and isinstance(result, (Iterator, ItemsView)):
                        result = list(result)
                except Exception as error:
                    kind = b"F," if is_fault(error) else b"R,"
                    answers.append(kind + field(f"{type(error).__name__}: {error}"))
                else:
                    answers.append(reply(result))
            replies.write(b"\t".join(answers) + b"\n")
            replies.flush()
    # A thread that the team's code left running must not keep the process alive.
    os._exit(0)
