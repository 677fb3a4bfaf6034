"""Times the sweep of two large clients against version 0.2.0 and a plain loop, that of twelve
arguments against one, and build-url against an encoder.

    bench.py [gitbeaker | gitlab4j | arguments | build-url]...

A loop calls each method that the sweep reached, once with each value that the sweep judged there.
It gives them to the first argument only, and some of its calls fail before their request, so its
time is scaled to the number of values. URLCONFORM is the binary.
"""

import collections
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import fetch
import published

LOOPS = Path(__file__).resolve().parent / "loops"
ROOT = LOOPS.parents[2]
sys.path.append(str(ROOT / "benches"))

import measure  # noqa: E402

BINARY = os.path.abspath(os.environ.get("URLCONFORM", "target/release/urlconform"))
SECOND_RELEASE = str(ROOT / "target/aa267de/built/release/urlconform")
BULK_VECTORS = 100_000
WIDE_METHODS = 300


def timed(work):
    """The result, the seconds that passed, and the CPU seconds of child processes."""

    def cpu():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started, used = time.perf_counter(), cpu()
    result = work()
    return result, time.perf_counter() - started, cpu() - used


def plan(name, results):
    """For each method of a service, the values of its calls: two markers, then the rows' inputs."""
    methods = published.methods(name, results)
    of_site = {it.get("site"): method["name"] for method in methods for it in method["arguments"]}
    calls = collections.defaultdict(lambda: {"marker1": None, "marker2": None})
    for row in results["results"]:
        if row["site"] in of_site and row["verdict"] != "unreached":
            calls[of_site[row["site"]]][row["input"]] = None
    return calls


def loop_command(name, scratch):
    class_path = f"{scratch}:{fetch.FETCHED / name}/*"
    guard = [ROOT / f"adapters/java/reflection/{it}.java" for it in ("Guard", "GuardNames")]
    sources = [LOOPS / "Loop.java", *guard]
    subprocess.run(["javac", "-nowarn", "-cp", class_path, "-d", scratch, *sources], check=True)
    return ["java", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp", class_path, "Loop", "plan"]


def loop(name, calls, scratch):
    """The loop's seconds, its CPU seconds with its server's, and its number of requests."""
    lines = ("\t".join([method, *values]) for method, values in calls.items())
    (scratch / "plan").write_text("\n".join(lines) + "\n", encoding="utf-8")
    command, log = loop_command(name, scratch), scratch / "log"

    def work():
        with open(log, "wb") as sink:
            server = subprocess.Popen([BINARY, "echo", "--listen", "127.0.0.1:0"], stdout=sink)
        try:
            while "until" not in log.read_text():
                time.sleep(0.01)
            address = log.read_text().split("/")[2]
            # The loops load the sandbox's guards, which these variables switch on.
            env = {"PATH": os.environ["PATH"], "HOME": scratch, "URLCONFORM_HOME": scratch}
            env |= {"URLCONFORM_RECORDER": address, "URLCONFORM_NOTES": f"{scratch}/refusals"}
            subprocess.run(command, cwd=scratch, env=env, check=True, capture_output=True)
        finally:
            server.terminate()
            server.wait()

    _, seconds, cpu = timed(work)
    return seconds, cpu, log.read_bytes().count(b"\n") - 1


def client(name, scratch):
    results, seconds, cpu = timed(lambda: published.sweep(name, BINARY))
    calls = plan(name, results)
    loop_seconds, loop_cpu, requests = loop(name, calls, scratch)
    scale = sum(map(len, calls.values())) / requests
    detail = (
        f"{seconds:.1f} s against {loop_seconds:.1f} s, scaled by {scale:.2f} for "
        f"{requests:,} requests; CPU {cpu / (loop_cpu * scale):.2f}x"
    )
    ratio = seconds / (loop_seconds * scale)
    measure.against_goal(f"{name}: sweep / plain loop", ratio, "<= 1.5", "x", detail)


def against_the_second_release(name, scratch):
    """That release takes no config with the later keys, so the adapter gets one of its own."""
    lines = (published.HERE / "urlconform.yaml").read_text()
    adapter = re.search(rf"^  {name}:\n(    .*\n)+", lines, re.M)[0]
    (scratch / "urlconform.yaml").write_text(
        f"accept: equivalent\nsurvey: []\nadapters:\n{adapter}"
    )
    (scratch / "fetched").symlink_to(fetch.FETCHED)
    commands = [
        [it, "check", "--out", f"out{at}"] for at, it in enumerate([BINARY, SECOND_RELEASE])
    ]
    now, before = measure.medians(commands, scratch, rounds=3)
    detail = " against ".join(f"{it.seconds:.1f} s, {it.megabytes:,.0f} MB" for it in (now, before))
    measure.against_goal(
        f"{name}: sweep / 0.2.0", now.seconds / before.seconds, "<= 1", "x", detail
    )


def arguments(scratch):
    """Correct methods with one argument and with twelve, of which a third are in the path."""
    for count in (1, 12):
        names = [f"a{it}" for it in range(count)]
        path = "".join(f"/{{q({it})}}" for it in names[: count // 3])
        query = "&".join(f"{it}={{q({it})}}" for it in names[count // 3 :])
        body = f"(self, {', '.join(names)}): urlopen(f'{{self.base}}/x{path}?{query}').read()\n"
        (scratch / f"api{count}.py").write_text(
            "from urllib.parse import quote\nfrom urllib.request import urlopen\n"
            "def q(text): return quote(text, safe='')\n"
            "class Client:\n    def __init__(self, base): self.base = base\n"
            + "".join(f"    def get{it}{body}" for it in range(WIDE_METHODS))
        )
        calls = {"api": {"client": f"api{count}.Client(base)"}}
        adapter = {"language": "python", "prelude": f"import api{count}", "implementations": calls}
        config = {"accept": "equivalent", "survey": [], "adapters": {"team": adapter}}
        (scratch / f"{count}.yaml").write_text(json.dumps(config))
    commands = [[BINARY, "check", "--config", f"{count}.yaml"] for count in (1, 12)]
    one, twelve = measure.medians(commands, scratch, rounds=3)
    detail = f"{twelve.seconds:.2f} s against {one.seconds:.2f} s"
    measure.against_goal("12 arguments / one", twelve.seconds / one.seconds, "<= 3", "x", detail)


def bulk(scratch):
    vectors = [{"text": f"张三 & {number}/a b"} for number in range(BULK_VECTORS)]
    (scratch / "vectors.yaml").write_text(json.dumps({"vectors": vectors}))
    calls = {
        "encode-segment": "encodeURIComponent(s)",
        "build-url": "`https://h/files/${encodeURIComponent(s)}/meta?page=1`",
    }
    for op, call in calls.items():
        adapter = {"language": "js", "implementations": {"urls": {op: call}}}
        config = {"vectors": ["vectors.yaml"], "require": [], "adapters": {"team": adapter}}
        (scratch / f"{op}.yaml").write_text(json.dumps(config))
    commands = [[BINARY, "check", "--only", "team", "--config", f"{op}.yaml"] for op in calls]
    encoder, builder = measure.medians(commands, scratch, rounds=3)
    detail = f"{builder.seconds:.2f} s against {encoder.seconds:.2f} s"
    ratio = builder.seconds / encoder.seconds
    measure.against_goal(
        f"build-url / encoder, {BULK_VECTORS:,} vectors", ratio, "<= 2", "x", detail
    )


for name in sys.argv[1:] or ["build-url", "arguments", "gitbeaker", "gitlab4j"]:
    with tempfile.TemporaryDirectory() as scratch:
        if name == "build-url":
            bulk(Path(scratch))
        elif name == "arguments":
            arguments(Path(scratch))
        else:
            (row,) = published.clients([name])
            fetch.fetch(name, row["language"], row["package"], row["version"])
            # gitbeaker limits its own rate, so a plain loop over it would mostly wait.
            if name == "gitlab4j":
                client(name, Path(scratch))
            against_the_second_release(name, Path(scratch))
