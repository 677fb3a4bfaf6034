"""An app that repeats what it gets, and misbehaves as its arguments say.

    app.py PORT [TEXT=BEHAVIOUR ...]

A request whose target holds TEXT gets BEHAVIOUR: a status, `drop`, `cut`, `hang`, `exit`, `null`,
`html` or `token`. With `once-` in front, only the first such request does. With `then-`, that
request is answered, and every later one gets the behaviour. Each request is noted in requests.log.
"""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote

RULES = dict(rule.rsplit("=", 1) for rule in sys.argv[2:])


def behaviour(target):
    text = next((text for text in RULES if text in target), None)
    chosen = RULES.get(text, "")
    if chosen.startswith("once-"):
        return RULES.pop(text).removeprefix("once-")
    if chosen.startswith("then-"):
        RULES.clear()
        RULES[""] = chosen.removeprefix("then-")
        return ""
    return chosen


def value_in(target):
    path, _, query = target.removeprefix("/base").partition("?")
    parameters = parse_qs(query, keep_blank_values=True)
    if path.startswith("/files/") and path.count("/") == 2:
        return unquote(path.removeprefix("/files/"))
    routes = {"/search": parameters.get("q", [None])[0], "/tags": parameters.get("tag")}
    return {**routes, "/text": routes["/search"], "/all": parameters}[path]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        token = self.headers["Authorization"]
        with open("requests.log", "a", encoding="latin-1") as log:
            print(self.requestline, token, file=log)
        chosen = behaviour(self.path)
        if chosen:
            print(f"misbehaving ({chosen}) with {token}")
        if chosen == "exit":
            os._exit(3)
        if chosen == "hang":
            time.sleep(60)
        if chosen in ("drop", "cut"):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{" * (chosen == "cut"))
            self.close_connection = True
        elif chosen.isdigit():
            self.answer(int(chosen), "")
        elif chosen:
            bodies = {"null": {}, "html": "<p>Welcome</p>", "token": {"value": token}}
            self.answer(200, bodies[chosen])
        else:
            try:
                value = value_in(self.path)
            except KeyError:
                return self.answer(404, "")
            self.answer(200, value if self.path.startswith("/text") else {"value": value})

    def answer(self, status, body):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Location", "/redirected")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


with open("app.pid", "w") as file:
    print(os.getpid(), file=file)
server = ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("PORT") or sys.argv[1])), Handler)
print("listening on", server.server_port, flush=True)
server.serve_forever()
