"""Sweeps published API clients, and fails if the sweep reaches too little or misses a known fault.

    published.py [small | NAME...]

Without an argument it takes all of clients.tsv. URLCONFORM is the binary. The column `reached` is
the least number of methods with a string argument in a URL; one that takes only numbers has none.
"""

import csv
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import counts_go
import counts_js
import counts_python
from fetch import FETCHED, fetch

HERE = Path(__file__).parent
REACHED = ("tested", "validated")
# For some clients: their methods that put text into a URL, found without the sweep.
COUNTS = counts_go.COUNTS | counts_js.COUNTS | counts_python.COUNTS
LEAST_SHARE = 0.9


class Fault(NamedTuple):
    site: str
    input: str
    before: str
    after: str


# What each `-faulty` version sends in the value's place, and what its `-fixed` version does.
FAULTS = {
    "gitlab": Fault("Wikis.show(slug)", "a#b", "a", "a%23b"),
    "gitlab4j": Fault("getTagsApi().getTag(tagName)", "a#b", "a", "a%23b"),
    "github-api": Fault("getFileContent(path)", "a b", "a b", "a%20b"),
    "go-github": Fault("Organizations.GetPackage(packageName)", "a/b", "a/b", "a%2Fb"),
}


def clients(words):
    with open(HERE / "clients.tsv", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    chosen = [row for row in rows if not words or {row["name"], row["set"]} & set(words)]
    return chosen or sys.exit(f"clients.tsv has none of: {' '.join(words)}")


def sweep(name, binary):
    """The results of one client."""
    command = [binary, "check", "--only", name, "--out", f"reports/{name}"]
    # The findings are the libraries' own, and must not annotate this project's CI job.
    env = {key: value for key, value in os.environ.items() if key != "GITHUB_ACTIONS"}
    done = subprocess.run(command, cwd=HERE, env=env, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(done.stdout + done.stderr)
    (HERE / "reports" / name / "terminal.txt").write_text(done.stdout)
    return json.loads((HERE / "reports" / name / "results.json").read_text())


def methods(name, results):
    return next(it for it in results["implementations"] if it["name"] == f"{name}/api")["methods"]


def reached_methods(name, results):
    """Those that had hard values in a URL of their own, and not only through a service."""
    return {
        method["name"]
        for method in methods(name, results)
        if any(it["state"] in REACHED and "site" in it for it in method["arguments"])
    }


def missed_methods(name, results):
    """Those of COUNTS that were not reached, and how many it has. It may omit their services."""
    wanted, reached = COUNTS[name](FETCHED / name), reached_methods(name, results)
    known = reached | {re.sub(r".*\.", "", it) for it in reached}
    known |= {it for it in wanted if any(f"{it}()." in method for method in reached)}
    return sorted(wanted - known), len(wanted)


def problems(client, results):
    name = client["name"]
    if len(reached_methods(name, results)) < int(client["reached"]):
        yield f"{name}: reached fewer than {client['reached']} methods"
    if name in COUNTS:
        missed, total = missed_methods(name, results)
        print(f"{'':20}{total - len(missed):5} of {total} that put text into a URL", *missed[:12])
        if not total or total - len(missed) < LEAST_SHARE * total:
            yield f"{name}: reached less than {LEAST_SHARE:.0%} of those"
    library, _, state = name.rpartition("-")
    if state in ("faulty", "fixed"):
        fault = FAULTS[library]
        rows = [it for it in results["results"] if (it["site"], it["input"]) == fault[:2]]
        got = [(row["verdict"], row["actual"]) for row in rows]
        wanted = ("corrupt", fault.before) if state == "faulty" else ("same", fault.after)
        if got != [wanted]:
            yield f"{name}: {fault.site} should give {wanted} for {fault.input!r}, not {got}"


def main():
    binary = os.path.abspath(os.environ.get("URLCONFORM", "target/debug/urlconform"))
    found = []
    for client in clients(sys.argv[1:]):
        fetch(client["name"], client["language"], client["package"], client["version"])
        started = time.monotonic()
        results = sweep(client["name"], binary)
        rows = results["results"]
        corrupt = {row["site"] for row in rows if row["verdict"] == "corrupt"}
        print(
            f"{client['name']:20}{len(reached_methods(client['name'], results)):5} methods reached"
            f"{len({row['site'] for row in rows}):6} sites{len(corrupt):6} corrupt"
            f"{time.monotonic() - started:7.1f} s",
            flush=True,
        )
        found += problems(client, results)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
