"""Reads what only a function's docstring or its body says of its parameters."""

from __future__ import annotations

import dis
import functools
import re
from typing import Any

WORDS: dict[str, object] = {
    **dict.fromkeys(["str", "string", "unicode"], "text"),
    **dict.fromkeys(["int", "integer", "float", "long", "number"], "number"),
    **dict.fromkeys(["bool", "boolean"], "flag"),
    **{word: {"map": "any"} for word in ["dict", "mapping"]},
    **{word: {"list": "any"} for word in ["list", "sequence", "iterable", "tuple", "set"]},
    **{word: {"other": "callback"} for word in ["callable", "function"]},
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
# As boto3 has them: "- **Key** *(string) --* **[REQUIRED]**", and "- *(dict) --*" for an item.
BULLET = re.compile(
    r"(?m)^(?P<indent> *)- (?:\*\*(?P<name>\w+)\*\* )?\*\((?P<type>[^)]+)\) --\*"
    r"(?P<required> \*\*\[REQUIRED)?"
)


def described(written: str) -> object:
    """The type that some words name, such as "list of str" or "int or None"."""
    outer = re.sub(r"(?i)\b(?!optional|union)(\w+)(\[.*\]|\(.*\)| of \w+)", r"\1", written)
    kinds = [WORDS[word] for word in re.findall(r"\w+", outer.lower()) if word in WORDS]
    return {"union": kinds} if len(kinds) > 1 else kinds[0] if kinds else "any"


@functools.lru_cache(maxsize=1)
def declarations(doc: str) -> dict[str, str]:
    found = (it for pattern in reversed(DECLARATIONS) for it in re.finditer(pattern, doc))
    return {it["name"]: it["type"] for it in found}


def outlined(written: str, bullets: list[re.Match[str]]) -> object:
    """A dict or a list, with the keys or items that the bullets under it name."""
    tops = [at for at, it in enumerate(bullets) if len(it["indent"]) <= len(bullets[0]["indent"])]
    parts = [
        {
            "name": bullets[at]["name"],
            "type": outlined(bullets[at]["type"], bullets[at + 1 : end]),
            "optional": not bullets[at]["required"],
        }
        for at, end in zip(tops, [*tops[1:], len(bullets)])
    ]
    if parts and written == "list":
        return {"list": parts[0]["type"]}
    return {"fields": parts} if parts and parts[0]["name"] else described(written)


def documented(name: str, written: str, doc: str) -> object:
    section = re.search(rf"(?s):param {name}:(.*?)(\n\s*:\w+|$)", doc)
    return outlined(written.strip(), list(BULLET.finditer(section[1])) if section else [])


def type_of(name: str, doc: str) -> object:
    return described(declarations(doc).get(name, ""))


def others(doc: str, names: set[str]) -> list[dict[str, object]]:
    """The parameters that the docstring has beside these."""
    return [
        {
            "name": name,
            "type": documented(name, written, doc),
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
