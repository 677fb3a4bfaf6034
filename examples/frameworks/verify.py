"""Checks the six apps against measured.tsv and docs/frameworks.md, and each suggested fix.

verify.py URLCONFORM SCRATCH_FOLDER
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
TOOL, SCRATCH = sys.argv[1], Path(sys.argv[2])
FOLDERS = {name: name for name in ["spring-boot", "express", "django", "fastapi", "gin"]}
FOLDERS["plain-php"] = "php"

# Where today's result is not the one in measured.tsv, which has PHP 8.2. Until 8.4, PHP's own
# server took a path with a dot for a missing file.
NEWER = {
    ("plain-php", "segment", "a%2Eb"): '"a.b"',
    ("plain-php", "segment", "a.json"): '"a.json"',
    ("plain-php", "segment", "a."): '"a."',
}

# A sender that writes each vector as it is, so that a route takes any bytes to an app.
VERBATIM = """
  verbatim:
    language: python
    survey: true
    implementations:
      wires: { encode-segment: s, encode-param: s, encode-list: "items[0]" }
survey: []
"""

Wire = tuple[str, str]


def check(config: str, more: str, vectors: list[Any], status: int, *options: str) -> str:
    """Runs one of this folder's configs with `more` at its end, and returns what it printed."""
    text = (HERE / config).read_text(encoding="utf-8").replace("dir: ", f"dir: {HERE}/")
    (SCRATCH / config).write_text(text + more, encoding="utf-8")
    (SCRATCH / "more.yaml").write_text(json.dumps({"vectors": vectors}), encoding="utf-8")
    command = [TOOL, "check", "--config", config, *options]
    run = subprocess.run(command, cwd=SCRATCH, capture_output=True, text=True, check=False)
    if run.returncode != status:
        sys.exit(f"{run.stdout}{run.stderr}{config} should exit {status}, not {run.returncode}")
    return run.stdout


def spelled_out(wire: str) -> str:
    """`id={i} * 3` stands for `id=0&id=1&id=2`."""
    piece, _, count = wire.partition(" * ")
    return "&".join(piece.replace("{i}", str(i)) for i in range(int(count or 1)))


def cell(actual: Any) -> str:
    """What an app got, as the tables write it."""
    if isinstance(actual, dict) and "error" in actual:
        words = {"no answer": "closed", "the answer has no value": "missing"}
        status = re.match(r"status (\d+)", actual["error"])
        return status[1] if status else words.get(actual["error"], "other type")
    value = actual["list"] if isinstance(actual, dict) else actual
    if isinstance(value, list) and len(value) >= 20:
        return f"{len(value)} items"
    return json.dumps(value, ensure_ascii=False)


def receive(wires: list[Wire]) -> dict[tuple[str, str, str], str]:
    """What each app with default settings gets for each wire, by app, channel and wire."""
    whole = {(channel, spelled_out(wire)): wire for channel, wire in wires}
    vectors: list[Any] = [{"list": [wire]} for channel, wire in whole if channel == "list"]
    vectors += [{"text": wire} for wire in sorted({w for c, w in whole if c != "list"})]
    routes = [{"from": "verbatim/wires", "to": f"{app}/echo"} for app in FOLDERS]
    more = f"{VERBATIM}vectors: [more.yaml]\nroutes: {json.dumps(routes)}\n"
    received = {}
    check("urlconform.yaml", more, vectors, 1)
    for route in json.loads((SCRATCH / "reports/results.json").read_bytes())["routes"]:
        for row in route["results"]:
            channel = row["op"].removeprefix("encode-")
            sent = row["input"]["list"][0] if channel == "list" else row["input"]
            if (wire := whole.get((channel, sent))) is not None:
                received[route["to"].split("/")[0], channel, wire] = cell(row["actual"])
    return received


def measured() -> dict[Wire, list[str]]:
    lines = (HERE / "measured.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return {(row[0], row[1]): row[2:] for row in (line.split("\t") for line in lines)}


def documented() -> dict[Wire, list[str]]:
    """The rows of the tables under "In a segment", "In a parameter" and "In a list"."""
    page = (HERE / "../../docs/frameworks.md").read_text(encoding="utf-8")
    rows = {}
    for channel, word in [("segment", "segment"), ("param", "parameter"), ("list", "list")]:
        section = page.split(f"\n## In a {word}\n")[1].split("\n## ")[0]
        for line in re.findall(r"^\| `.*", section, re.MULTILINE):
            wire, value, *cells = (
                it.strip(" `").replace("\\|", "|") for it in line[2:-2].split(" | ")
            )
            rows[channel, wire] = [value if it == "✓" else it for it in cells]
    return rows


def agrees(wanted: str, got: str, channel: str) -> bool:
    # JSON cannot hold bytes that are not UTF-8, so these apps answer with U+FFFD for them.
    if wanted == "bytes":
        return set(got) == set('"\ufffd')
    return got == wanted or (channel == "param" and wanted[0] == "[" and got == "other type")


def differences_from_the_tables() -> list[str]:
    tables = {"measured.tsv": measured(), "docs/frameworks.md": documented()}
    received = receive([wire for table in tables.values() for wire in table])
    differences = []
    for name, table in tables.items():
        for (channel, wire), cells in table.items():
            for app, listed in zip(FOLDERS, cells, strict=True):
                wanted, got = NEWER.get((app, channel, wire), listed), received[app, channel, wire]
                if not agrees(wanted, got, channel):
                    differences.append(f"{name}: {app} gets {got} for {wire}, not {wanted}")
        print(f"frameworks: compared {len(table) * len(FOLDERS)} results with {name}")
    return differences


def suggested(framework: str, for_endpoints: bool) -> list[str]:
    """The framework's pieces of code in the table of fixes."""
    advice = (HERE / "../../harness/model/app_advice.yaml").read_text(encoding="utf-8")
    return [
        entry.split("  code: |\n")[1].split("\n#")[0]
        for entry in advice.split("\n- framework: ")[1:]
        if entry.startswith(f"{framework}\n") and ("ops: [endpoints]" in entry) == for_endpoints
    ]


def source(files: Iterable[Path]) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in files)


def unindented(code: str) -> str:
    return "\n".join(line.strip() for line in code.strip().splitlines())


def settings_that_were_not_run() -> list[str]:
    """With its settings, each app must pass every built-in vector and a query of 27,000 bytes."""
    check("tuned.yaml", "vectors: [builtin, more.yaml]\n", [{"list": ["长" * 3000]}], 0)
    lacking = []
    for framework in FOLDERS.values():
        tuned = source([HERE / "tuned.yaml", *(HERE / framework).glob("*[Tt]uned.*")])
        lines = unindented("\n".join(suggested(framework, for_endpoints=False))).splitlines()
        lacking += [f"no tuned {framework} app has: {it}" for it in lines if it not in tuned]
    return lacking


def handlers_that_were_not_offered_or_run() -> list[str]:
    """Each faulty app must fail, and be offered the handlers of its sound twin."""
    lacking = []
    for app, framework in FOLDERS.items():
        [code] = map(unindented, suggested(framework, for_endpoints=True))
        if code not in unindented(check("faulty.yaml", "", [], 1, "--only", app)):
            lacking.append(f"the faulty {framework} app is not offered its handlers")
        folder = HERE / framework
        sound = unindented(source([*folder.glob("[Ee]cho.*"), *folder.glob("index.php")]))
        pieces = code.split("\n\n")
        lacking += [f"the {framework} app lacks:\n{it}" for it in pieces if it not in sound]
    return lacking


if surprises := [
    *differences_from_the_tables(),
    *settings_that_were_not_run(),
    *handlers_that_were_not_offered_or_run(),
]:
    sys.exit("\n".join(surprises))
