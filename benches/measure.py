"""Times commands side by side, and prints each ratio against its goal."""

from __future__ import annotations

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str]


@dataclass
class Cost:
    seconds: float
    megabytes: float
    cpu_seconds: float


def once(command: Command, folder: Path) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        raise SystemExit(f"{command} exited with {child.returncode}")
    kilobytes = usage.ru_maxrss / (1024 if os.uname().sysname == "Darwin" else 1)
    return Cost(time.perf_counter() - started, kilobytes / 1024, usage.ru_utime + usage.ru_stime)


def medians(commands: Sequence[Command], folder: Path, rounds: int) -> list[Cost]:
    """Takes turns, so that a busy spell costs every command alike. The first round warms up."""
    table = [[once(command, folder) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(
            statistics.median(c.seconds for c in costs),
            max(c.megabytes for c in costs),
            statistics.median(c.cpu_seconds for c in costs),
        )
        for costs in zip(*table)
    ]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms" if seconds < 0.01 else f"{seconds * 1000:,.0f} ms"


def show(what: str, detail: str) -> None:
    print(f"{what:<44}{detail}", flush=True)


def against_goal(what: str, value: float, goal: str, unit: str, detail: str = "") -> None:
    """`goal` is a bound such as "<= 2" or ">= 10"."""
    sign, bound = goal.split()
    met = value <= float(bound) if sign == "<=" else value >= float(bound)
    show(what, f"{value:,.2f}{unit} (goal {goal}: {'met' if met else 'MISSED'})  {detail}")
