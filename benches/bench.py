"""The speed goals of docs/measurements.md.

Takes the release binary from $URLCONFORM. `make bench` builds that, and the first release too.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import Command, against_goal, medians, milliseconds, once, show

TOOL = os.path.abspath(os.environ["URLCONFORM"])
ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = str(ROOT / "target/ee26257/built/release/urlconform")
ENCODERS = {
    "java": ("", "java.net.URLEncoder.encode(s, charset)"),
    "python": ("from urllib.parse import quote", "quote(s)"),
    "js": ("", "encodeURIComponent(s)"),
    "go": ('import "net/url"', "url.QueryEscape(s)"),
    "php": ("", "rawurlencode($s)"),
}
QUOTE_LINES = (
    "import sys, urllib.parse as u\nfor s in sys.stdin: print(u.quote(s[:-1]), flush=True)"
)
LOAD_AND_QUOTE = (
    "import json, sys, urllib.parse as u\n"
    "print(json.dumps([u.quote(s) for s in json.load(open(sys.argv[1], 'rb'))]))"
)


def texts(count: int) -> list[str]:
    words = ["张三", "李四", "订单", "季度报告", "café", "😀", "id", "v2", *" &+%/=#?~*'()"]
    seeded = random.Random(count)
    return [f"{''.join(seeded.choices(words, k=seeded.randint(1, 6)))}{n}" for n in range(count)]


def mixed_texts(count: int) -> list[str]:
    seeded = random.Random(count)
    return [
        "".join(seeded.choices("abcXYZ019张三李四é😀 &+%/=#?~*'()-_.", k=12)) for _ in range(count)
    ]


def write_vectors(file: Path, inputs: list[str]) -> None:
    lines = (f"  - text: {json.dumps(text, ensure_ascii=False)}\n" for text in inputs)
    file.write_text("vectors:\n" + "".join(lines), encoding="utf-8")


def config(folder: Path, vectors: int | None, languages: list[str]) -> list[str]:
    """Writes a config with one encoder in each language, and returns the options that run it."""
    name = "-".join([str(vectors), *languages])
    adapters = {
        f"own-{language}": {
            "language": language,
            "survey": True,
            "prelude": ENCODERS[language][0],
            "implementations": {"encoder": {"encode-param": ENCODERS[language][1]}},
        }
        for language in languages
    }
    source = f"{vectors}.yaml" if vectors else "builtin"
    if vectors:
        write_vectors(folder / source, texts(vectors))
    (folder / f"c{name}.yaml").write_text(json.dumps({"vectors": source, "adapters": adapters}))
    return ["--config", f"c{name}.yaml"]


def empty_programs(folder: Path) -> list[Command]:
    (folder / "Empty.java").write_text("class Empty { public static void main(String[] a) {} }")
    (folder / "empty.go").write_text("package main\nfunc main() {}")
    for script in ("empty.py", "empty.js", "empty.php"):
        (folder / script).touch()
    subprocess.run(["javac", "Empty.java"], cwd=folder, check=True)
    subprocess.run(["go", "build", "empty.go"], cwd=folder, check=True)
    scripts = [["python3", "empty.py"], ["node", "empty.js"], ["./empty"], ["php", "empty.php"]]
    return [["java", "Empty"], *scripts]


def warm_check(folder: Path) -> None:
    own = [[TOOL, "check", *config(folder, None, [language])] for language in ENCODERS]
    first = [FIRST_RELEASE, "check", "--out", "first"]
    costs = medians([*empty_programs(folder), [TOOL, "check"], first, *own], folder, 21)
    starts, default, with_own = costs[:5], costs[5].seconds, costs[7:]
    total = sum(start.seconds for start in starts)
    detail = f"{milliseconds(default)} against {milliseconds(total)}"
    against_goal("default check / five start-ups", default / total, "<= 1.5", "x", detail)
    show("  the first release", f"{costs[6].seconds / total:.2f}x")
    for language, start, check in zip(ENCODERS, starts, with_own):
        added = f"{(check.seconds - default) * 1000:+.0f} ms"
        show(
            f"  with an own adapter in {language}",
            f"{added}; a start is {milliseconds(start.seconds)}",
        )


def go_build_check() -> Command:
    """What urlconform runs to have Go find that the service's host is up to date."""
    [overlay] = Path(os.environ["URLCONFORM_CACHE"]).glob("builds/*/overlay.json")
    sources = json.loads(overlay.read_text())["Replace"]
    host = overlay.with_name("host")
    return ["go", "build", "-buildvcs=false", f"-o={host}", f"-overlay={overlay}", *sources]


def one_service(folder: Path) -> None:
    """A config as `init` writes it, with one call filled in and nothing surveyed."""
    (folder / "go.mod").write_text("module service\n")
    for (language, (prelude, call)), start in zip(ENCODERS.items(), empty_programs(folder)):
        service = {
            "language": language,
            "prelude": prelude,
            "implementations": {"api": {"encode-param": call}},
        }
        settings = {"accept": ["equivalent", "accepts"], "survey": [], "require": []}
        (folder / "one.yaml").write_text(json.dumps({**settings, "adapters": {"one": service}}))
        check = [TOOL, "check", "--config", "one.yaml"]
        once(check, folder)
        floor = go_build_check() if language == "go" else start
        least, checked = (cost.seconds for cost in medians([floor, check], folder, 21))
        detail = f"{milliseconds(checked)} against {milliseconds(least)}"
        if language == "go":
            added = (checked - least) * 1000
            against_goal("one service in go - its build check", added, "<= 30", " ms", detail)
        else:
            what = f"one service in {language} / a start-up"
            against_goal(what, checked / least, "<= 3", "x", detail)


def round_trips_a_second(cases: list[str]) -> float:
    pipe = subprocess.PIPE
    with subprocess.Popen(["python3", "-c", QUOTE_LINES], stdin=pipe, stdout=pipe) as python:
        assert python.stdin and python.stdout
        started = time.perf_counter()
        for case in cases:
            python.stdin.write(case.encode() + b"\n")
            python.stdin.flush()
            python.stdout.readline()
        return len(cases) / (time.perf_counter() - started)


def bulk(folder: Path) -> None:
    sizes = (10_000, 50_000, 100_000)
    checks = [[TOOL, "check", "--only", "own-*", *config(folder, n, [*ENCODERS])] for n in sizes]
    small, middle, large = medians(checks, folder, 5)
    rate = 250_000 / middle.seconds
    trips = sorted(round_trips_a_second(texts(50_000)) for _ in range(3))[1]
    one_case = ["python3", "-c", "import urllib.parse as u; print(u.quote('a b'))"]
    processes = 1 / medians([one_case], folder, 21)[0].seconds
    detail = f"{rate:,.0f} results/s against"
    against_goal(
        "50,000 vectors / round trips", rate / trips, ">= 10", "x", f"{detail} {trips:,.0f}"
    )
    against_goal(
        "50,000 vectors / processes", rate / processes, ">= 1000", "x", f"{detail} {processes:,.0f}"
    )
    detail = f"{milliseconds(large.seconds)} against {milliseconds(small.seconds)}"
    against_goal("100,000 vectors / 10,000", large.seconds / small.seconds, "<= 12", "x", detail)
    against_goal("memory for 500,000 results", large.megabytes, "<= 400", " MB")


def five_encoders(folder: Path) -> None:
    check = ["check", "--only", "own-*", *config(folder, 50_000, [*ENCODERS])]
    (folder / "texts.json").write_text(json.dumps(texts(50_000)))
    loop = ["python3", "-c", LOAD_AND_QUOTE, "texts.json"]
    commands = [loop, [TOOL, *check], [FIRST_RELEASE, *check, "--out", "first"]]
    python, now, first = (cost.seconds for cost in medians(commands, folder, 11))
    detail = f"{milliseconds(now)} against {milliseconds(python)}"
    against_goal("50,000 vectors / one Python process", now / python, "<= 4", "x", detail)
    show("  the first release", f"{first / python:.2f}x")


def everything(folder: Path) -> None:
    write_vectors(folder / "mixed.yaml", mixed_texts(20_000))
    (folder / "urlconform.yaml").write_text("vectors: mixed.yaml")
    now, first = medians([[TOOL, "check"], [FIRST_RELEASE, "check", "--out", "first"]], folder, 3)
    detail = f"{milliseconds(now.seconds)} against {milliseconds(first.seconds)}"
    ratio = now.seconds / first.seconds
    against_goal("20,000 mixed vectors / the first release", ratio, "<= 1", "x", detail)
    detail = f"the first release takes {first.megabytes:,.0f} MB"
    against_goal("  memory", now.megabytes, "<= 400", " MB", detail)


def many_jobs(folder: Path) -> None:
    """A CI matrix in which each job gates one service, beside the Python standard library."""

    def service(number: int) -> dict[str, object]:
        # No two services behave alike, so each has a row of its own among the senders.
        safe = "".join(mark for bit, mark in enumerate("!*'(),$") if number >> bit & 1)
        calls = {"encode-param": f'quote(s, safe="{safe}")', "decode-param": "unquote(s)"}
        prelude = "from urllib.parse import quote, unquote"
        return {"language": "python", "prelude": prelude, "implementations": {"urls": calls}}

    files = []
    for number in range(120):
        name = f"service-{number}"
        settings = {"survey": "python", "require": [], "adapters": {name: service(number)}}
        (folder / "job.yaml").write_text(json.dumps(settings))
        once([TOOL, "check", "--config", "job.yaml", "--out", name], folder)
        files.append(f"{name}/results.json")
    few, many = medians([[TOOL, "report", *files[:count]] for count in (12, 120)], folder, 5)
    detail = f"{milliseconds(many.cpu_seconds)} against {milliseconds(few.cpu_seconds)} of CPU"
    ratio = many.cpu_seconds / few.cpu_seconds
    against_goal("report of 120 jobs / 12", ratio, "<= 12", "x", detail)


def other_commands(folder: Path) -> None:
    large = config(folder, 20_000, [])
    checked = once([TOOL, "check", *large, "--out", "large"], folder)
    size = (folder / "large/index.html").stat().st_size / 1e6
    against_goal("page for 20,000 vectors, everything", size, "<= 5", " MB")
    browse = ["node", str(ROOT / "benches/filters.mjs"), str(folder / "large/index.html")]
    show("  in Chromium", subprocess.check_output(browse, text=True).strip())

    merged = once([TOOL, "report", "large/results.json", "--out", "merged"], folder)
    for name, cost in (("check", checked), ("report", merged)):
        detail = f"in {milliseconds(cost.seconds)}"
        against_goal(f"  memory of {name}", cost.megabytes, "<= 400", " MB", detail)

    explain = [TOOL, "explain", "Ã¥Â¼Â\u00a0Ã¤Â¸Â\u0089"]
    version, explained = medians([[TOOL, "--version"], explain], folder, 51)
    detail = f"{milliseconds(explained.seconds)} against {milliseconds(version.seconds)}"
    against_goal("explain / --version", explained.seconds / version.seconds, "<= 10", "x", detail)

    survey = [TOOL, "check", "--config", str(ROOT / "tests/gateways/survey.yaml")]
    gateways, default = medians([survey, [TOOL, "check"]], folder, 5)
    ratio = gateways.seconds / default.seconds
    against_goal(
        "gateway survey / default check", ratio, "<= 10", "x", milliseconds(gateways.seconds)
    )

    commands = {
        "try": ["try", "张三 & 李四"],
        "try, 100 kB": ["try", "a b&" * 25_000],
        "doctor": ["doctor"],
        "baseline": ["baseline"],
        "baseline, 20,000 vectors": ["baseline", *large],
        "report": ["report", "reports/results.json", "--out", "merged"],
        "fuzz": ["fuzz"],
    }
    for name, arguments in commands.items():
        [cost] = medians([[TOOL, *arguments]], folder, 1)
        show(name, f"{milliseconds(cost.seconds)}, {cost.megabytes:,.0f} MB")


if __name__ == "__main__":
    for part in (
        warm_check,
        one_service,
        bulk,
        five_encoders,
        everything,
        many_jobs,
        other_commands,
    ):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as cache:
                os.environ["URLCONFORM_CACHE"] = cache
                part(Path(scratch))
