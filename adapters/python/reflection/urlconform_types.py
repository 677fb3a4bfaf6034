"""Says how parameters and fields are declared, in the vocabulary of docs/protocol.md."""

from __future__ import annotations

import collections.abc as abc
import dataclasses
import enum
import functools
import inspect
import re
import sys
import sysconfig
import types
import typing
from typing import Any

import urlconform_docstrings as docstrings
from urlconform_values import SAMPLES, class_id

STANDARD_LIBRARY = sysconfig.get_path("stdlib")
EMPTY = inspect.Parameter.empty
UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
WRAPPERS = {"Annotated", "Required", "NotRequired", "ReadOnly", "Final", "Unpack"}
# Python 3.14 evaluates annotations as they are read, and some names are for type checkers only.
LAZILY = {"annotation_format": 3} if sys.version_info >= (3, 14) else {}
MOST_NESTING = 8
# Python 3.11 prints `Unpack[Options]` as `*Options`.
UNPACKED = re.compile(r"^\*|Unpack\[")


@functools.cache
def module_origin(name: str) -> str:
    file = getattr(sys.modules.get(name), "__file__", None) or ""
    is_standard = file.startswith(STANDARD_LIBRARY) and "-packages" not in file
    return "" if is_standard or name in (*sys.builtin_module_names, "None") else f"{name} {file}"


def origin(thing: object) -> str:
    return module_origin(str(getattr(thing, "__module__", None)))


def evaluated(text: str, scope: dict[str, Any]) -> object:
    """A name that only a type checker imports is looked for among the package's loaded modules."""

    class Names(dict[str, object]):
        def __missing__(self, name: str) -> object:
            package = str(scope.get("__name__")).partition(".")[0]
            own = (it for key, it in list(sys.modules.items()) if key.partition(".")[0] == package)
            spaces = (scope, vars(sys.modules["builtins"]), vars(typing), *map(vars, own))
            return next((space[name] for space in spaces if name in space), Any)

    try:
        return eval(text, {}, Names())
    except Exception:
        return EMPTY


def union(kinds: list[object]) -> object:
    return kinds[0] if len(kinds) == 1 else {"union": kinds} if kinds else "any"


def described(hint: Any, scope: dict[str, Any], depth: int = 0) -> object:
    def inner(it: object) -> object:
        return described(it, scope, depth + 1)

    text = getattr(hint, "__forward_arg__", hint)
    if depth > MOST_NESTING or hint in (EMPTY, Any, object):
        return "any"
    if isinstance(text, str):
        found = evaluated(text, scope)
        return docstrings.described(text) if found is EMPTY else inner(found)
    for alias in ("__supertype__", "__value__"):
        if not isinstance(hint, type) and hasattr(hint, alias):
            return inner(getattr(hint, alias))
    if isinstance(hint, typing.TypeVar):
        return inner(hint.__bound__ or next(iter(hint.__constraints__), Any))
    base, items = typing.get_origin(hint) or hint, typing.get_args(hint)
    name = getattr(base, "_name", None) or getattr(base, "__name__", "")
    if name in WRAPPERS and items:
        return inner(items[0])
    if name == "Literal":
        return {"choice": f"={items[0]!r}"}
    if base in UNIONS:
        return union([inner(it) for it in items if it is not type(None)])
    return of_class(base, [inner(it) for it in items]) if isinstance(base, type) else "any"


def of_class(kind: type, items: list[object]) -> object:
    sample = next((it.__name__ for it in kind.__mro__ if it.__name__ in SAMPLES), None)
    if issubclass(kind, enum.Enum):
        return {"choice": class_id(kind)}
    if kind is bool:
        return "flag"
    if issubclass(kind, (int, float)):
        return "number"
    if issubclass(kind, str):
        return "text"
    if sample or kind is abc.Callable:  # type: ignore[comparison-overlap]
        return {"other": sample or "callback"}
    is_plain = not origin(kind) or kind.__name__.startswith("SequenceNot")
    if is_plain and issubclass(kind, abc.Mapping):
        return {"map": items[1] if len(items) == 2 else "any"}
    if is_plain and (issubclass(kind, abc.Iterable) or hasattr(kind, "__getitem__")):
        return {"list": items[0] if items else "any"}
    return {"object": {"id": class_id(kind), "origin": origin(kind)}}


def field(name: str, kind: object, default: object = EMPTY) -> dict[str, object]:
    return {"name": name, "type": kind, "optional": default is not EMPTY, "on": default is True}


def parameter(it: inspect.Parameter, doc: str, scope: dict[str, Any]) -> dict[str, object]:
    kind = described(it.annotation, scope)
    if kind == "any" and type(it.default) in (str, int, float, bool, list, tuple, dict):
        kind = described(type(it.default), scope)
    elif kind == "any":
        kind = docstrings.type_of(it.name, doc)
    elif kind == "number" and type(it.default) is str and it.default[:1].isalpha():
        # Nothing enforces `int`, and a default such as "me" shows that text is taken too.
        kind = "text"
    if it.kind is it.VAR_POSITIONAL:
        # `*names: list` is a common slip for `*names: str`.
        kind = kind if kind == {"list": "any"} else {"list": kind}
    elif it.kind is it.VAR_KEYWORD and not UNPACKED.search(str(it.annotation)):
        kind = {"map": kind if it.annotation is not EMPTY else "any"}
    is_spread = it.kind in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
    return {**field(it.name, kind, None if is_spread else it.default), "spread": is_spread}


def signature(function: Any) -> list[inspect.Parameter]:
    return list(inspect.signature(function, **LAZILY).parameters.values())  # type: ignore[arg-type,unused-ignore]


def parameters(function: Any, doc: str | None = None) -> list[dict[str, object]]:
    declared = signature(function)
    plain = inspect.unwrap(function.__init__ if issubclass(type(function), type) else function)
    # Some docstrings are empty until `str` has them written.
    doc, scope = doc or str(function.__doc__), getattr(plain, "__globals__", {})
    found = [parameter(it, doc, scope) for it in declared]
    for it, entry in zip(declared, found):
        if it.kind is it.VAR_KEYWORD and "map" in typing.cast("str", entry["type"]):
            named = docstrings.others(doc, {it.name for it in declared})
            entry["type"] = {"fields": named} if named else entry["type"]
        elif it.kind is not it.VAR_POSITIONAL and entry["type"] in ("any", {"map": "any"}):
            # A function may pass on more keys than it reads, and "key" stands for those.
            keys = dict.fromkeys([*docstrings.keys_read(plain, it.name), "key"])
            named = [field(key, "any", None) for key in keys]
            entry["type"] = {"fields": named} if len(named) > 1 else entry["type"]
    # Generated wrappers take `*args` only to refuse them, or to pass on what the docstring names.
    if len(found) == 2 and all(it["spread"] for it in found) and "fields" in str(found[1]["type"]):
        found[0]["type"] = {"list": "number"}
    return found


def fields(kind: Any) -> list[dict[str, object]] | None:
    """What an object is made from; nothing for one that cannot be made."""
    scope = vars(sys.modules[kind.__module__])
    if inspect.isabstract(kind) or getattr(kind, "_is_protocol", False):
        return None
    if hasattr(kind, "__required_keys__"):
        return [
            field(name, described(hint, scope), EMPTY if is_required(kind, name, hint) else None)
            for name, hint in kind.__annotations__.items()
        ]
    if isinstance(models := getattr(kind, "model_fields", None), dict):
        return [
            field(name, described(it.annotation, scope), EMPTY if it.is_required() else it.default)
            for name, it in models.items()
        ]
    if dataclasses.is_dataclass(kind):
        return [parameter(it, "", scope) for it in signature(kind)]
    if kind.__init__ is object.__init__ and kind.__new__ is object.__new__:
        hints = getattr(kind, "__annotations__", {}).items()
        return [field(name, described(it, scope), None) for name, it in hints if name[0] != "_"]
    # Generated models declare the type of each field in a table.
    table = getattr(kind, "openapi_types", None) or getattr(kind, "swagger_types", None)
    if isinstance(table, dict):
        return [field(name, described(it, scope), None) for name, it in table.items()]
    found = parameters(kind, f"{kind.__doc__}\n{kind.__init__.__doc__}")
    return [it for it in found if not it["spread"]]


def is_required(kind: Any, name: str, hint: object) -> bool:
    """Where annotations are strings, a TypedDict does not see `Required` in them."""
    written = str(hint)
    return "NotRequired[" not in written and (
        "Required[" in written or name in kind.__required_keys__
    )
