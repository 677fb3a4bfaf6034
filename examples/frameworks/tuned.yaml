# The same six apps with every setting that urlconform suggests.
version: 1
require: []
survey: []
accept: [accepts] # most of them still take a stray "%" and bytes that are not UTF-8

adapters:
  spring-boot:
    dir: spring-boot
    http:
      framework: spring-boot
      start: [java, -cp, "classes:jars/*", example.Echo, --server.address=127.0.0.1, "--server.port={port}",
        --spring.profiles.active=tuned]
    implementations: &echo
      echo:
        decode-segment: { get: "/segment/{s}", read: /value }
        decode-param: { get: "/param?q={s}", read: /value }
        decode-list: { get: "/list?{s}", read: /value }

  express:
    dir: express
    http:
      framework: express
      start: [node, --max-http-header-size=65536, tuned.mjs, "{port}"]
    implementations:
      echo:
        decode-segment: { get: "/segment/{s}", read: /value }
        decode-param: { get: "/param?q={s}", read: /value }
        decode-list: { get: "/whole-list?{s}", read: /value }

  django:
    dir: django
    http:
      framework: django
      start: [../.venv/bin/python, -m, django, runserver, --noreload, --settings=tuned, "127.0.0.1:{port}"]
    implementations: *echo

  fastapi:
    dir: fastapi
    http:
      framework: fastapi
      start: [../.venv/bin/python, -m, uvicorn, "tuned:app", --host=127.0.0.1, "--port={port}"]
    implementations: *echo

  gin:
    dir: gin
    http:
      framework: gin
      start: [./echo, "{port}", tuned]
    implementations: *echo

  plain-php:
    dir: php
    policy: { lists: brackets }
    http:
      framework: php
      start: [php, -d, display_errors=0, -d, max_input_vars=10000, -S, "127.0.0.1:{port}", tuned.php]
    implementations: *echo
