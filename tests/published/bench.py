"""Times the sweep of two large clients against plain loops, and build-url against an encoder.

    bench.py [gitbeaker | gitlab4j | build-url]...

A loop calls each method that the sweep reached, as often as the sweep did and with the same
values. It gives them to the first argument only, and some of its calls fail before their request,
so its time is scaled to the sweep's number of requests. URLCONFORM is the binary.
"""

import collections
import json
import os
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
BULK_VECTORS = 100_000


def timed(work):
    """The result, the seconds that passed, and the CPU seconds of child processes."""

    def cpu():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started, used = time.perf_counter(), cpu()
    result = work()
    return result, time.perf_counter() - started, cpu() - used


def plan(name, results):
    """For each method, the values of its calls: two markers, then the rows' inputs."""
    methods = {site["name"]: site["method"] for site in published.sites(name, results)}
    calls = collections.defaultdict(lambda: ["marker1", "marker2"])
    for row in results["results"]:
        calls[methods[row["site"]]].append(row["input"])
    return calls


def loop_command(name, scratch):
    folder = fetch.FETCHED / name
    if name == "gitbeaker":
        return ["node", LOOPS / "loop.mjs", "plan", folder]
    class_path = f"{scratch}:{folder}/*"
    sources = [LOOPS / "Loop.java", ROOT / "adapters/java/reflection/Guard.java"]
    subprocess.run(["javac", "-nowarn", "-cp", class_path, "-d", scratch, *sources], check=True)
    return ["java", "-Dfile.encoding=UTF-8", "-cp", class_path, "Loop", "plan"]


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
    (row,) = published.clients([name])
    fetch.fetch(name, row["language"], row["package"], row["version"])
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
    measure.against_goal(f"{name}: side by side / plain loop", ratio, "<= 0.5", "x")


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


for name in sys.argv[1:] or ["build-url", "gitbeaker", "gitlab4j"]:
    with tempfile.TemporaryDirectory() as scratch:
        if name == "build-url":
            bulk(Path(scratch))
        else:
            client(name, Path(scratch))
