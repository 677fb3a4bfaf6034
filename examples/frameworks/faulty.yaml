# The same six apps, each with a handler that builds a URL wrongly. Each finding offers the right code.
version: 1
require: []
survey: []
accept: [equivalent, accepts]

adapters:
  spring-boot:
    dir: spring-boot
    http:
      framework: spring-boot
      start: [java, -cp, "classes:jars/*", example.Echo, --server.address=127.0.0.1, "--server.port={port}",
        --spring.profiles.active=faulty]
    implementations: &faulty
      faulty:
        endpoints: ["/faulty?q={s}"]

  express:
    dir: express
    http:
      framework: express
      start: [node, faulty.mjs, "{port}"]
    implementations: *faulty

  django:
    dir: django
    http:
      framework: django
      start: [../.venv/bin/python, -m, django, runserver, --noreload, --settings=faulty, "127.0.0.1:{port}"]
    implementations: *faulty

  fastapi:
    dir: fastapi
    http:
      framework: fastapi
      start: [../.venv/bin/python, -m, uvicorn, "faulty:app", --host=127.0.0.1, "--port={port}"]
    implementations: *faulty

  gin:
    dir: gin
    http:
      framework: gin
      start: [./echo, "{port}", faulty]
    implementations: *faulty

  plain-php:
    dir: php
    http:
      framework: php
      start: [php, -d, display_errors=0, -S, "127.0.0.1:{port}", faulty.php]
    implementations: *faulty
