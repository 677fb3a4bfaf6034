# Six apps with default settings. `./install` fetches and builds them.
version: 1
require: ["*/links"] # what the apps receive is only surveyed

adapters:
  spring-boot:
    survey: true
    dir: spring-boot
    http:
      framework: spring-boot
      start: [java, -cp, "classes:jars/*", example.Echo, --server.address=127.0.0.1, "--server.port={port}"]
    implementations: &echo
      echo:
        decode-segment: { get: "/segment/{s}", read: /value }
        decode-param: { get: "/param?q={s}", read: /value }
        decode-list: { get: "/list?{s}", read: /value }
      links:
        endpoints:
          - /open?id={s}
          - /search?q={s}

  express:
    survey: true
    dir: express
    http:
      framework: express
      start: [node, echo.mjs, "{port}"]
    implementations: *echo

  django:
    survey: true
    dir: django
    http:
      framework: django
      start: [../.venv/bin/python, -m, django, runserver, --noreload, --settings=echo, "127.0.0.1:{port}"]
    implementations: *echo

  fastapi:
    survey: true
    dir: fastapi
    http:
      framework: fastapi
      start: [../.venv/bin/python, -m, uvicorn, "echo:app", --host=127.0.0.1, "--port={port}"]
    implementations: *echo

  gin:
    survey: true
    dir: gin
    http:
      framework: gin
      start: [./echo, "{port}"]
    implementations: *echo

  plain-php:
    survey: true
    dir: php
    http:
      framework: php
      start: [php, -d, display_errors=0, -S, "127.0.0.1:{port}"]
    implementations: *echo
