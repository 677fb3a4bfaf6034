"""Lists and calls the methods of an API client; docs/protocol.md describes the exchange."""

from __future__ import annotations

import functools
import inspect
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from urlconform_host import url_text  # type: ignore[import-not-found]
from urlconform_lazy import outcome
from urlconform_types import fields, origin, parameters, signature
from urlconform_values import OMITTED, class_id, class_of, value

Given = Sequence[Callable[[str], object]]
MOST_LINKS = 16
OPERATORS = ("__call__", "__getattr__", "__getitem__")

client: object = None


class Several:
    """A list of API objects, with each as a field that is named after its class."""

    def __init__(self, items: Sequence[object]) -> None:
        for item in items:
            names = (type(item).__name__ + (f"#{n}" if n > 1 else "") for n in range(1, 1000))
            setattr(self, next(name for name in names if name not in vars(self)), item)


@functools.cache
def class_origins(kind: type) -> str:
    return "\n".join(dict.fromkeys(filter(None, map(origin, kind.__mro__))))


def origins(thing: Any) -> str:
    if type(thing) is Several:
        return "\n".join(map(origins, vars(thing).values()))
    is_bag = type(thing).__name__ == "SimpleNamespace" and type(thing).__module__ == "types"
    if is_bag:
        return "\n".join(
            origin(it) if is_function(it) else origins(it) for it in vars(thing).values()
        )
    return class_origins(type(thing))  # type: ignore[arg-type]


def is_function(thing: object) -> bool:
    return type(thing) is functools.partial or inspect.isroutine(thing)


def member(service: object, name: str) -> dict[str, object] | None:
    # Reading a property runs its code, which is for the harness to decide.
    found: Any = inspect.getattr_static(service, name, None)
    if found is None and hasattr(type(service), "__getattr__"):
        found = inspect.getattr_static(service, f"_{name}", None)
        if not origins(found) or not hasattr(service, name):
            return None
    if inspect.ismemberdescriptor(found):
        found = getattr(service, name, None)
    kind = type(found)
    if issubclass(kind, (staticmethod, classmethod, type)):
        return None
    is_descriptor = hasattr(kind, "__get__") and name not in getattr(service, "__dict__", ())
    if is_descriptor and not callable(found) and kind is not functools.partialmethod:
        getter = getattr(found, "fget", None) or getattr(found, "func", None)
        return {"origin": origin(getter or kind)}
    if not is_descriptor and not is_function(found):
        return {"origin": origins(found)}
    method = getattr(service, name)
    function = inspect.unwrap(getattr(method, "func", method))
    code = getattr(function, "__code__", None)
    if not origin(function):
        return None
    source = {"file": code.co_filename, "line": code.co_firstlineno} if code else {}
    return {"origin": origin(function), "parameters": parameters(method), **source}


def members(service: object) -> Iterator[dict[str, object]]:
    # `__getattr__` may hand out a service that is kept under a private name.
    for name in sorted({it if it in OPERATORS else it.removeprefix("_") for it in dir(service)}):
        try:
            found = member(service, name) if name[:1] != "_" or name in OPERATORS else None
        except Exception as error:
            found = {"error": f"{type(error).__name__}: {error}"}
        if found:
            yield {"name": name, "key": name, **found}


def fields_if_any(name: str) -> object:
    try:
        return fields(class_of(name))
    except Exception:
        return None


_signatures: dict[object, list[inspect.Parameter]] = {}


def bound(method: Any, words: Iterator[str], given: Given) -> Callable[[], object]:
    key = getattr(method, "__func__", None)
    declared = _signatures.get(key) or signature(method)
    _signatures[key] = declared if key else []
    arguments = [(it, value(words, given)) for it in declared]
    has_rest = any(it.kind is it.VAR_POSITIONAL and got is not OMITTED for it, got in arguments)
    positional: list[object] = []
    named: dict[str, object] = {}
    for it, argument in arguments:
        is_omitted, has_default = argument is OMITTED, it.default is not it.empty
        if it.kind is it.VAR_POSITIONAL:
            positional += [] if is_omitted else argument if type(argument) is list else [argument]
        elif it.kind is it.VAR_KEYWORD:
            named.update({} if is_omitted else argument)  # type: ignore[call-overload]
        # Some decorators look for a required argument only by its position.
        elif it.kind is it.POSITIONAL_ONLY or (
            it.kind is not it.KEYWORD_ONLY and (has_rest or not has_default)
        ):
            positional.append((it.default if has_default else None) if is_omitted else argument)
        elif not is_omitted or not has_default:
            named[it.name] = None if is_omitted else argument
    return functools.partial(method, *positional, **named)


def follow(words: Iterator[str], given: Given) -> object:
    reached = client
    for step in words:
        owner, name = reached, step[1:]
        reached = outcome(lambda: [getattr(owner, name)])[0]  # type: ignore[index]  # noqa: B023
        is_decorated = callable(reached) and hasattr(type(reached), "__get__")
        if is_function(reached) or is_decorated:
            reached = outcome(bound(reached, words, given))
    return reached


def links(result: Any, levels: int = 3) -> Iterator[str]:
    text = result if isinstance(result, (str, Mapping)) else url_text(result)
    if isinstance(text, str) and "://" in text:
        yield text
    elif levels and not isinstance(result, (str, bytes, type)):
        named = result if isinstance(result, dict) else getattr(result, "__dict__", {})
        public = [it for key, it in named.items() if not str(key).startswith("_")]
        for item in islice(result if isinstance(result, (list, tuple)) else public, 64):
            yield from links(item, levels - 1)


def links_if_any(result: object) -> list[str]:
    try:
        return list(islice(links(result), MOST_LINKS))
    except Exception:
        return []


def enter_scratch() -> None:
    """Leaves the adapter's folder, once the prelude has loaded what it needs from there."""
    if client is None:
        sys.path[:] = map(os.path.abspath, sys.path)
    os.chdir(os.environ["URLCONFORM_SCRATCH"])


def answer(items: Sequence[str], build: Callable[[str], object], given: Given) -> list[str]:
    global client
    enter_scratch()
    verb, *words = items
    try:
        if verb == "types":
            return ["returned", "", "", json.dumps({it: fields_if_any(it) for it in words})]
        if verb == "given":
            given[int(words[0])](words[1])
            return ["returned", "", ""]
        if verb == "new":
            base = words.pop()
            client = outcome(lambda: build(base))
            client = Several(client) if isinstance(client, (list, tuple)) else client
        reached = follow(iter(words), given)
        said = [json.dumps(list(members(reached)))] if verb == "list" else []
        said += links_if_any(reached) if verb == "call" else []
        return ["returned", class_id(type(reached)), origins(reached), *said]
    except (Exception, SystemExit) as error:
        return ["raised", f"{type(error).__name__}: {error}"]
