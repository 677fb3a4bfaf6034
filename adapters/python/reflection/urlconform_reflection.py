"""Lists and calls the methods of an API client; docs/protocol.md describes the exchange."""

from __future__ import annotations

import functools
import inspect
import os
import sys
import sysconfig
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from typing import Any

from urlconform_parameters import parameters

# A client may inherit from these, but their methods take whole URLs.
HTTP_LIBRARIES = {"requests", "httpx", "urllib3", "aiohttp", "pydantic"}
STANDARD_LIBRARY = sysconfig.get_path("stdlib")
PATIENCE_FOR_TASKS = 1

client: object = None
# The packages that the client's classes come from. Only their code is listed.
home: set[str] = set()


def package(thing: object) -> str:
    return str(getattr(thing, "__module__", None)).partition(".")[0]


@functools.cache
def is_foreign(name: str) -> bool:
    file = getattr(sys.modules.get(name), "__file__", None) or ""
    is_standard = file.startswith(STANDARD_LIBRARY) and "-packages" not in file
    return is_standard or name in HTTP_LIBRARIES or name in sys.builtin_module_names


def service_type(thing: object) -> str:
    """The type's name if the object is part of the client, else nothing."""
    kind = type(thing)
    return f"{kind.__module__}.{kind.__qualname__}" if package(kind) in home else ""


def member(service: object, name: str) -> list[str] | None:
    # Reading a property runs its code, which is for the harness to decide.
    found = inspect.getattr_static(service, name, None)
    if found is None and hasattr(type(service), "__getattr__"):
        kept = inspect.getattr_static(service, f"_{name}", None)
        found = kept if service_type(kept) else None
    getter = getattr(found, "fget", None) or getattr(found, "func", None)
    is_property = getter and hasattr(found, "__get__") and not callable(found)
    if package(getter) in home if is_property else service_type(found):
        return ["field", name, name, "", ""]
    if is_property or isinstance(found, (staticmethod, classmethod)) or inspect.isclass(found):
        return None
    function = inspect.unwrap(found) if callable(found) else None
    if not inspect.isfunction(function) or package(function) not in home:
        return None
    takes_text = [it for it in parameters(getattr(service, name)) if it.wrap]
    slots = [it.declared.name + "?" * it.is_optional for it in takes_text]
    code = function.__code__
    return ["method", name, name, code.co_filename, str(code.co_firstlineno), *slots]


def members(service: object) -> list[str]:
    # `__getattr__` may hand out a service that is kept under a private name.
    names = sorted({name.removeprefix("_") for name in dir(service)})
    found = (member(service, name) for name in names if not name.startswith("_"))
    return ["\t".join(fields) for fields in found if fields]


def call(method: Callable[..., object], texts: Iterator[str | None]) -> object:
    positional, named = [], {}
    for parameter in parameters(method):
        text = next(texts) if parameter.wrap else None
        if parameter.wrap and text is not None:
            argument = parameter.wrap(text)
        elif parameter.is_optional:
            continue
        else:
            argument = parameter.sample()
        declared = parameter.declared
        # Some decorators look for a required argument only by its position.
        by_name = declared.kind is declared.KEYWORD_ONLY or declared.default is not declared.empty
        if by_name and declared.kind is not declared.POSITIONAL_ONLY:
            named[declared.name] = argument
        else:
            positional.append(argument)
    return method(*positional, **named)


@functools.cache
def event_loop() -> Any:
    import asyncio

    return asyncio.new_event_loop()


def run(awaitable: Awaitable[object]) -> object:
    """The loop stands still between calls, so the tasks that this one starts get their time now."""
    import asyncio

    loop = event_loop()
    before = asyncio.all_tasks(loop)
    try:
        return loop.run_until_complete(awaitable)
    finally:
        if started := asyncio.all_tasks(loop) - before:
            loop.run_until_complete(asyncio.wait(started, timeout=PATIENCE_FOR_TASKS))


def finish(result: object) -> object:
    """Makes a lazy result send its first request."""
    if inspect.isawaitable(result):
        return finish(run(result))
    if isinstance(result, AsyncIterator):
        return finish(result.__anext__())
    if isinstance(result, Iterator):
        next(result, None)
        return None
    return result


def follow(words: Sequence[str]) -> object:
    steps: list[tuple[str, list[str | None]]] = []
    for word in words:
        if word[0] == ".":
            steps.append((word[1:], []))
        else:
            steps[-1][1].append(word[1:] if word[0] == "=" else None)
    reached = client
    for name, texts in steps:
        reached = getattr(reached, name)
        if callable(reached) and not service_type(reached):
            reached = finish(call(reached, iter(texts)))
    return reached


def enter_scratch() -> None:
    """Leaves the adapter's folder, once the prelude has loaded what it needs from there."""
    if client is None:
        sys.path[:] = map(os.path.abspath, sys.path)
    os.chdir(os.environ["URLCONFORM_SCRATCH"])


def answer(items: Sequence[str], build: Callable[[str], object]) -> list[str]:
    global client, home
    enter_scratch()
    verb, *words = items
    listed = []
    try:
        if verb == "new":
            client = finish(build(words.pop()))
            home = {name for name in map(package, type(client).__mro__) if not is_foreign(name)}
        reached = follow(words)
        listed = members(reached) if verb == "list" else []
        outcome = ["text", reached] if type(reached) is str else ["returned", service_type(reached)]
    except (Exception, SystemExit) as error:
        outcome = ["raised", f"{type(error).__name__}: {error}"]
    return [*outcome, *listed]
