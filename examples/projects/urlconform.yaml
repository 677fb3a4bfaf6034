version: 1
vectors: [samples.yaml]
accept: [equivalent]
adapters:
  orders:
    language: java
    dir: maven/orders
    prelude: package com.example.orders;
    implementations: { Links: { encode-segment: Links.segment(s) } }
  resources:
    language: java
    dir: resources/app
    prelude: import com.example.links.Links;
    implementations: { Links: { encode-param: Links.param(s) } }
  search:
    language: java
    dir: gradle/search
    prelude: import com.example.search.Links;
    implementations: { Links: { encode-segment: Links.segment(s) } }
  web:
    language: js
    dir: typescript
    prelude: import { Place, encode } from "@/links"
    implementations: { links: { encode-segment: "encode(s, Place.Segment)" } }
  django:
    language: python
    runtime: .venv
    prelude: |
      from django.conf import settings
      from django.http import QueryDict
      settings.configure()
    implementations: { QueryDict: { parse-query: QueryDict(s) } }
  werkzeug:
    language: python
    runtime: .venv
    prelude: from werkzeug import Request
    implementations: { args: { parse-query: "Request.from_values(query_string=s).args" } }
