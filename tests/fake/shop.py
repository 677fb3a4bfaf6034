"""An app that gives a value out in URLs, and sends it on to $STOCK.

    shop.py PORT [TEXT=BEHAVIOUR ...]

`/ENCODER/OUTLET?q=VALUE` writes the value with that encoder into that kind of place. `POST /notes`
stores a name, which `/ENCODER/notes/NAME` then links to. A request whose target holds TEXT gets
BEHAVIOUR: a status, `hang` or `exit`. Each request is noted in requests.log.
"""

import json
import os
import re
import secrets
import sys
import threading
import time
import uuid
from html import escape
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, quote, quote_plus, unquote, urlsplit

RULES = dict(rule.rsplit("=", 1) for rule in sys.argv[2:])
ENCODERS = {
    "right": lambda text: quote(text, safe=""),
    "twice": lambda text: quote(quote(text, safe=""), safe=""),
    "loose": lambda text: quote(text, safe="/#&=+?"),
    "plus": quote_plus,
    "path": quote,
    "slug": lambda text: re.sub(r"[^a-zA-Z0-9]+", "-", text),
    "upper": lambda text: quote(text.upper(), safe=""),
    "loud": lambda text: quote(text.upper(), safe="#"),
    "title": lambda text: quote(text.title(), safe="#"),
    "undecoded": lambda text: quote(text.replace("/", "%2F"), safe=""),
    "iri": lambda text: quote(re.sub("(%[89A-F].)+", lambda it: unquote(it[0]), text), safe=""),
    "raw": str,
}
ATTACHMENT = "attachment; filename*=UTF-8''"
NOTES, RECENT = set(), []


def send_on(target):
    stock = HTTPConnection(urlsplit(os.environ["STOCK"]).netloc)
    stock.request("GET", target)
    stock.getresponse().read()
    stock.close()


def page(body):
    return 200, {"Content-Type": "text/html; charset=utf-8"}, body


def data(body):
    return 200, {"Content-Type": "application/json"}, json.dumps(body)


def recent(url):
    RECENT.insert(0, url)
    return with_others(url, RECENT[1:3])


def with_others(url, others):
    return page("".join(f'<a href="{escape(it)}">link</a>' for it in [url, *others]))


def listing():
    return data([{"url": f"/notes/{quote(it, safe='')}?t={uuid.uuid4()}"} for it in sorted(NOTES)])


def give_out(outlet, text, wire):
    url = f"/find?q={wire}&page=2&nonce={uuid.uuid4().hex}"
    token = secrets.token_urlsafe(12)
    return {
        "location": lambda: (302, {"Location": url}, ""),
        "content-location": lambda: (200, {"Content-Location": url}, ""),
        "header": lambda: (200, {"next-page": url, "X-Sendfile": f"/var/{wire}"}, ""),
        "link": lambda: (200, {"Link": f'</first>; rel=first, <{url}>; rel="next"'}, ""),
        "download": lambda: (200, {"Content-Disposition": ATTACHMENT + wire}, ""),
        "a": lambda: page(f'<a href="/help?q=1%">help</a><a href="{escape(url)}">next</a>'),
        "relative": lambda: page(f'<img src="../thumbs/{escape(wire)}.png">'),
        "form": lambda: page(f'<form method=post action="{escape(url)}"></form>'),
        "recent": lambda: recent(f"/find?q={wire}"),
        "json": lambda: data({"links": [{"href": f"https://shop.example{url}"}]}),
        "sorted": lambda: data({"more": f"find?q={wire}&sort=date desc"}),
        "by-id": lambda: data({str(uuid.uuid4()): url}),
        "bom": lambda: (*data(url)[:2], "\ufeff" + json.dumps({"next": url})),
        "broken": lambda: (200, {"Content-Type": "application/json", "Link": f"<{url}>"}, "{"),
        "slugs": lambda: with_others(url, [f"/topic/{ENCODERS['slug'](text)}"]),
        "words": lambda: with_others(url, [f"/tag?t={quote(it, safe='')}" for it in text.split()]),
        "export": lambda: (
            200,
            {"Content-Disposition": f"{ATTACHMENT}{wire}-SECRET{token}.csv"},
            "",
        ),
        "polling": lambda: data(
            [send_on(f"/sku?id={it}") for it in ("featured", wire, "featured")]
        ),
        "text": lambda: data({"name": wire, "path": f"/var/notes/{wire}"}),
        "segment": lambda: (302, {"Location": f"/items/{wire}/view"}, ""),
        "sign-in": lambda: (302, {"Location": f"/sso?back={wire}"}, ""),
        "forward": lambda: (302, {"Location": wire}, ""),
        "upstream": lambda: data(send_on(f"/sku?id={wire}")),
        "later": lambda: data(threading.Timer(0.05, send_on, [f"/sku?id={wire}"]).start()),
    }[outlet]()


def answer_to(target):
    path, _, query = target.partition("?")
    _, encoder, outlet, *rest = path.split("/")
    if outlet == "notes":
        name = unquote(rest[0])
        is_known = len(rest) == 1 and name in NOTES
        link = f"{f'/{encoder}' * (query == 'own')}/notes/{ENCODERS[encoder](name)}"
        return data({"self": link}) if is_known else (404, {}, "no such note")
    if outlet == "files":
        name = unquote("/".join(rest))
        link = f"/browse/{ENCODERS[encoder](name)}"
        return 302, {"Location": link}, ""
    if outlet == "list":
        return listing()
    parameters = parse_qs(query, keep_blank_values=True)
    [text] = parameters.get("path") or parameters["q"]
    return give_out(outlet, text, ENCODERS[encoder](text))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.note("")
        chosen = next((it for text, it in RULES.items() if text in self.path), "")
        if chosen == "exit":
            os._exit(3)
        if chosen == "hang":
            time.sleep(60)
        self.answer(*((int(chosen), {}, "") if chosen else answer_to(self.path)))

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.note(f"{self.headers['Content-Type']} {body}")
        is_json = "json" in self.headers["Content-Type"]
        name = json.loads(body)["name"] if is_json else parse_qs(body)["name"][0]
        if status := RULES.get(name) or RULES.get("POST"):
            return self.answer(int(status), {}, "no room")
        NOTES.add(name)
        self.answer(201, {"Location": f"/notes/{quote_plus(name)}"} if "?" in self.path else {}, "")

    def note(self, more):
        with open("requests.log", "a", encoding="utf-8") as log:
            print(self.command, self.path, more, file=log)

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body.encode()))}.items():
            self.send_header(name, value.encode().decode("latin-1"))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
