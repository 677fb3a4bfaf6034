"""Runs a client's coroutines, and makes its lazy results send their first request."""

from __future__ import annotations

import functools
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, _GeneratorContextManager
from typing import Any

PATIENCE_FOR_TASKS = 1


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
    if inspect.isawaitable(result):
        return finish(run(result))
    if isinstance(result, AsyncIterator):
        try:
            return finish(result.__anext__())
        except StopAsyncIteration:
            return None
    if isinstance(result, Iterator):
        next(result, None)
        return None
    if isinstance(result, _GeneratorContextManager):
        return finish(result.gen)
    if isinstance(result, AbstractAsyncContextManager) and hasattr(result, "gen"):
        return finish(result.gen)
    return result


def outcome(call: Callable[[], object]) -> object:
    """Blocking code must not run inside the loop, so a call goes there only if it asks for one."""

    async def in_the_loop() -> list[object]:
        return [call()]

    try:
        result = call()
    except RuntimeError as error:
        if "event loop" not in str(error):
            raise
        [result] = run(in_the_loop())  # type: ignore[misc]
    return finish(result)
