"""Checks reports/results.json against the libraries' documentation and the tables in README.md."""

import json
import sys
from pathlib import Path

ADAPTERS = ["spring", "okhttp", "guava", "apache", "requests", "httpx", "qs", "axios"]

DOCUMENTED: list[tuple[str, str, str, object]] = [
    # The Javadoc of UriUtils.encode and UriComponentsBuilder.encode.
    ("spring/UriUtils.encode", "encode-param", "marks", "a%20b%2B~%2A%21%3A%26"),
    ("spring/UriComponentsBuilder", "encode-segment", "semicolon", "a;b"),
    ("spring/UriComponentsBuilder-variables", "encode-segment", "semicolon", "a%3Bb"),
    # The class comment of HttpUrl.
    ("okhttp/HttpUrl", "encode-param", "space", "polar%20bears"),
    ("okhttp/HttpUrl", "encode-param", "hashtag", "cute%20%23puppies"),
    # The Javadoc of UrlEscapers.
    ("guava/UrlEscapers", "encode-param", "marks", "a+b%2B%7E*%21%3A%26"),
    ("guava/UrlEscapers", "encode-segment", "marks", "a%20b+~*!:&"),
    # The Javadoc of URIBuilder.addParameter: values come unescaped, and need not be ASCII.
    ("apache/URIBuilder", "encode-param", "unescaped", "%E4%B8%AD%2541"),
    # The quickstart of requests, on passing a list.
    ("requests/params", "build-query", "list", "a=b&a=c"),
    # The docstring of QueryParams.multi_items.
    ("httpx/params", "parse-query", "query", [["a", "123"], ["a", "456"], ["b", "789"]]),
    # The READMEs of qs and axios, on arrays.
    ("qs/qs", "build-query", "list", "a%5B0%5D=b&a%5B1%5D=c"),
    ("axios/params", "build-query", "list", "a%5B%5D=b&a%5B%5D=c"),
]

TABLES = [
    [("encode-param", "marks"), ("encode-segment", "marks"), ("build-query", "list")],
    [("encode-list", "items"), ("encode-list", "no-items"), ("decode-list", "one-item")],
    [("decode-param", "plus"), ("decode-param", "percent"), ("parse-query", "encoded-query")],
]


def cell(actual: object) -> str:
    if isinstance(actual, list):
        return ", ".join(f"`{name}`: `{value}`" for name, value in actual)
    if isinstance(actual, dict):
        return f"`{json.dumps(actual['list'])}`" if "list" in actual else "refuses"
    if actual == "":
        return "nothing"
    return "" if actual is None else f"`{actual}`"


def main() -> None:
    run = json.loads(Path("reports/results.json").read_bytes())
    readme = Path("README.md").read_text(encoding="utf-8").splitlines()
    rows = run["results"]
    actual = {(row["implementation"], row["op"], row["vector"]): row.get("actual") for row in rows}
    ours = [it for it in run["implementations"] if it["adapter"] in ADAPTERS]

    working = {adapter["name"] for adapter in run["adapters"] if adapter["status"] == "ok"}
    surprises = [f"{name} did not run" for name in ADAPTERS if name not in working]
    surprises += [f"a fault: {row}" for row in rows if row["verdict"] == "fault"]
    agreeing = {(row["implementation"], row["op"]) for row in rows if row["verdict"] == "same"}
    for it in ours:
        never = [op for op in it["calls"] if (it["name"], op) not in agreeing]
        surprises += [f"{it['name']} {op} gets no case right" for op in never]
    for name, op, sample, documented in DOCUMENTED:
        if (found := actual.get((name, op, f"sample-{sample}"))) != documented:
            surprises.append(f"{name} {op} gives {found!r}, but its docs say {documented!r}")
    for columns in TABLES:
        for it in ours:
            cells = [cell(actual.get((it["name"], op, f"sample-{id}"))) for op, id in columns]
            line = "| " + " | ".join([f"`{it['name']}`", *cells]) + " |"
            if any(cells) and line not in readme:
                surprises.append(f"README.md lacks the row {line}")
    if surprises:
        sys.exit("\n".join(surprises))


main()
