"""Reads what only a function's docstring or its body says of its parameters."""

from __future__ import annotations

import dis
import re
from typing import Any

WORDS: dict[str, object] = {
    **dict.fromkeys(["str", "string", "unicode"], "text"),
    **dict.fromkeys(["int", "integer", "float", "long", "number"], "number"),
    **dict.fromkeys(["bool", "boolean"], "flag"),
    **dict.fromkeys(["dict", "mapping"], {"map": "any"}),
    **dict.fromkeys(["list", "sequence", "iterable", "tuple", "set"], {"list": "any"}),
    **dict.fromkeys(["callable", "function"], {"other": "callback"}),
    **{word: {"other": word} for word in ["bytes", "datetime"]},
}
# The styles of Sphinx, Google and NumPy. The groups are a parameter's name and its type.
DECLARATIONS = [
    r":param +(?P<type>[^:\n]+?) +(?P<name>\w+):",
    r":type +(?P<name>\w+): *(?P<type>.+)",
    r":param +(?P<name>\w+):[^:]*?``(?P<type>str|string|int|bool|dict|list)``",
    r"(?m)^\s*(?P<name>\w+) \((?P<type>[^)]+)\)\s*:",
    r"(?m)^\s*(?P<name>\w+) : (?P<type>.+)",
    r":(?:param|keyword) +(?P<name>\w+):(?P<type>)",
]


def described(written: str) -> object:
    """The type that some words name, such as "list of str" or "int or None"."""
    outer = re.sub(r"(?i)\b(?!optional|union)(\w+)(\[.*\]|\(.*\)| of \w+)", r"\1", written)
    kinds = [WORDS[word] for word in re.findall(r"\w+", outer.lower()) if word in WORDS]
    return {"union": kinds} if len(kinds) > 1 else kinds[0] if kinds else "any"


def declarations(doc: str) -> dict[str, str]:
    if doc not in _known:
        found = (it for pattern in reversed(DECLARATIONS) for it in re.finditer(pattern, doc))
        _known.clear()
        _known[doc] = {it["name"]: it["type"] for it in found}
    return _known[doc]


_known: dict[str, dict[str, str]] = {}


def type_of(name: str, doc: str) -> object:
    return described(declarations(doc).get(name, ""))


def others(doc: str, names: set[str]) -> list[dict[str, object]]:
    """The parameters that the docstring has beside these."""
    return [
        {
            "name": name,
            "type": described(written),
            "optional": not re.search(rf"(?i)\b{name}:\s*(\W*\[required\]|.*\(required\))", doc),
        }
        for name, written in declarations(doc).items()
        if name not in names
    ]


def keys_read(function: Any, name: str) -> list[str]:
    """The keys in each `name["key"]` and `name.get("key")` of the function's body."""
    if name not in getattr(getattr(function, "__code__", None), "co_varnames", ()):
        return []
    steps = list(dis.get_instructions(function))
    keys = []
    for at, step in enumerate(steps[:-2]):
        loaded = step.argval[-1] if isinstance(step.argval, tuple) and step.argval else step.argval
        if step.opname.startswith("LOAD_FAST") and loaded == name:
            first, second = steps[at + 1 : at + 3]
            is_item = "SUBSCR" in second.opname or second.argrepr == "[]"
            key = first if is_item else second if first.argval in ("get", "pop") else step
            keys += [key.argval] if key.opname == "LOAD_CONST" and type(key.argval) is str else []
    return list(dict.fromkeys(keys))
