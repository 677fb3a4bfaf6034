"""The speed, memory and false alarms of `explain --lines`. Takes the binary from $URLCONFORM.

logs.py [speed|alarms]

The alarms need the gettext catalogues under $CATALOGUES, which is /usr/share/locale by default.
HALF=tuning takes the half of them that the rules were tuned on.
"""

from __future__ import annotations

import base64
import json
import os
import random
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote, quote_plus

from bench import ROOT, TOOL
from measure import against_goal, medians, show

LINES = 1_000_000
AGENT = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0"
COUNT_TARGETS = "{ seen[$7]++ } END { for (target in seen) print seen[target], target }"
WORDS = (ROOT / "tests/explain/texts.txt").read_text("utf-8").splitlines()

# Each reads a text from each line, and prints it as a parameter's value and as a segment.
ENCODERS = {
    "python3 e.py": "import sys, urllib.parse as u\n"
    "for s in sys.stdin.buffer: print(u.quote_plus(s[:-1]), u.quote(s[:-1], safe=''))",
    "node e.cjs": "for (const s of require('fs').readFileSync(0, 'utf8').split('\\n').slice(0, -1))"
    " console.log(`${new URLSearchParams({ s })}`.slice(2), encodeURIComponent(s));",
    "php e.php": "<?php while ($s = fgets(STDIN)) { $s = substr($s, 0, -1);"
    ' echo rawurlencode($s), " ", rawurlencode($s), "\\n"; }',
    "go run e.go": 'package main\nimport ("bufio"; "fmt"; "net/url"; "os")\n'
    "func main() { for in := bufio.NewScanner(os.Stdin); in.Scan(); {"
    " fmt.Println(url.QueryEscape(in.Text()), url.PathEscape(in.Text())) } }",
    "java E.java": "class E { public static void main(String[] a) throws Exception {"
    ' for (var s : new String(System.in.readAllBytes(), "UTF-8").split("\\n")) {'
    ' s = java.net.URLEncoder.encode(s, "UTF-8");'
    ' System.out.println(s + " " + s.replace("+", "%20")); } } }',
}


def logged(target: str, number: int) -> str:
    """A line in the combined format of nginx and Apache."""
    when = f"02/Jan/2027:10:{number // 60 % 60:02}:{number % 60:02} +0000"
    return (
        f'192.0.2.{number % 250} - - [{when}] "GET {target} HTTP/1.1" 200 {number % 9000}'
        f' "https://shop.example/" "{AGENT}"\n'
    )


def sound(rng: random.Random, n: int) -> str:
    """A target that no other `n` gives."""
    text = f"{rng.choice(WORDS)} {n}"
    return rng.choice(
        [
            f"/api/v1/orders/{n}?fields=id,total&page=2",
            f"/static/app.{n:08x}.js",
            f"/users/{uuid.UUID(int=rng.getrandbits(128))}/profile",
            f"/search?q={quote_plus(text)}&sort=new",
            f"/files/{quote(text, safe='')}.pdf",
            f"/login?next={quote(f'/search?q={quote(text)}', safe='')}",
        ]
    )


def mostly_sound(rng: random.Random, n: int) -> str:
    return sound(rng, n) if n % 100 else damaged(rng, n)


def damaged(rng: random.Random, n: int) -> str:
    return f"/shops/{n}/search?q={quote(quote(f'{rng.choice(WORDS)} {n}'))}"


def speed(folder: Path) -> None:
    rng = random.Random(1)
    usual = [mostly_sound(rng, n) for n in range(10_000)]
    logs: dict[str, Callable[[int], str]] = {
        "10,000 targets, 1% damaged": lambda _: rng.choice(usual),
        "all differ, 1% damaged": lambda n: mostly_sound(rng, n),
        "all differ, all damaged alike": lambda n: f"{damaged(rng, n % 100)}&id={n}",
        "all differ, each damaged anew": lambda n: damaged(rng, n),
    }
    commands = [[TOOL, "explain", "--lines", "access.log"], ["awk", COUNT_TARGETS, "access.log"]]
    for name, target in logs.items():
        with (folder / "access.log").open("w") as file:
            file.writelines(logged(target(n), n) for n in range(LINES))
        tool, awk = medians(commands, folder, 3)
        times = (
            f"{tool.cpu_seconds:.2f} s against {awk.cpu_seconds:.2f} s of CPU;"
            f" {tool.seconds:.2f} s against {awk.seconds:.2f} s elapsed"
        )
        against_goal(f"{name} / awk", tool.cpu_seconds / awk.cpu_seconds, "<= 3", "x", times)
        against_goal(f"{name}, memory", tool.megabytes, "<= 100", " MB")


def made_values(rng: random.Random, texts: list[str]) -> Iterator[str]:
    """What programs put into URLs, beside people's words."""
    for text in texts:
        key = rng.randbytes(rng.choice([8, 12, 16, 20, 32, 64]))
        inner = f"/search?q={quote_plus(text)}"
        yield rng.choice(
            [
                base64.b64encode(key).decode(),
                base64.b64encode(text.encode()).decode(),
                ".".join(base64.urlsafe_b64encode(key[n:]).decode().rstrip("=") for n in range(3)),
                key.hex(),
                f"https://shop.example{inner}&page=2#top",
                f"/login?next={quote(inner, safe='')}",
                f"/files/{quote(text)}",
                f"q={quote_plus(text)}&page=2",
                json.dumps({"title": text, "n": [1, 2]}, ensure_ascii=rng.random() < 0.5),
                f"2027-01-02T10:{rng.randrange(60):02}:00+08:00",
                f"ann+{key.hex()[:5]}@shop.example",
                f"+86138{rng.randrange(10**8):08}",
                f"%{text}%",
                f"{text} {rng.randrange(100)}%",
            ]
        )


def sound_targets(folder: Path, values: list[str], places: list[str]) -> Iterator[str]:
    """Each encoder takes a share of the values."""
    for share, (command, source) in enumerate(ENCODERS.items()):
        (folder / command.split()[-1]).write_text(source)
        lines = "".join(f"{value}\n" for value in values[share :: len(ENCODERS)]).encode()
        output = subprocess.check_output(command.split(), cwd=folder, input=lines).decode()
        for value, segment in map(str.split, output.splitlines()):
            yield from (place.format(value=value, segment=segment) for place in places)


def alarms(folder: Path) -> None:
    half = os.environ.get("HALF", "held-out")
    catalogues = os.environ.get("CATALOGUES", "/usr/share/locale")
    corpus = [sys.executable, "-B", f"{ROOT}/tests/explain/corpus.py", "texts", catalogues, half]
    languages: dict[str, list[str]] = json.loads(subprocess.check_output(corpus))
    rng = random.Random(half)
    texts = [it for own in languages.values() for it in rng.sample(own, min(len(own), 1000))]
    if len(texts) < 10_000:
        raise SystemExit(f"{catalogues} has too few translated messages")
    words = [rng.choice(text.split())[: rng.randint(1, 12)] for text in texts]
    parameter, segment = "/search?q={value}&page=2", "/files/{segment}/history"
    for name, values, places in [
        (f"messages in {len(languages)} languages", texts, [parameter, segment]),
        ("their words, cut to 1 to 12 characters", words, [parameter, segment]),
        ("tokens, URLs, JSON and the like", list(made_values(rng, texts)), [parameter]),
    ]:
        targets = list(sound_targets(folder, values, places))
        (folder / "access.log").write_text("".join(map(logged, targets, range(len(targets)))))
        explain = [TOOL, "explain", "--lines", "access.log", "--json"]
        answer = json.loads(subprocess.check_output(explain, cwd=folder))
        if answer["with-url"] != len(targets):
            raise SystemExit(f"{answer['with-url']} of {len(targets)} targets were found")
        count = answer["with-problems"]
        detail = f"{count} of {len(targets):,}"
        against_goal(name, 1000 * count / len(targets), "<= 1", " in 1,000", detail)
        for group in answer["groups"]:
            show(f"  {group['cause']}, {group['count']}", group["example"][:100])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ["speed", "alarms"]:
            {"speed": speed, "alarms": alarms}[part](Path(scratch))
