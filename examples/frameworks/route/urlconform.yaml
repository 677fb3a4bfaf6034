version: 1
vectors: [values.yaml]
require: []
survey: []

adapters:
  storefront:
    language: js
    survey: true # only the route is gated
    prelude: import axios from "axios";
    implementations:
      axios:
        encode-segment: encodeURIComponent(s)
        encode-list: 'axios.getUri({ url: "/", params: { [name]: items } }).slice(2)'
        send: axios.get(s)

  orders:
    survey: true
    dir: ../spring-boot
    http:
      framework: spring-boot
      start: [java, -cp, "classes:jars/*", example.Echo, --server.address=127.0.0.1, "--server.port={port}"]
    implementations:
      api:
        decode-segment: { get: "/segment/{s}", read: /value }
        decode-list: { get: "/list?{s}", read: /value }

gateways:
  edge: { server: nginx, file: edge.conf }

routes:
  - { from: storefront/axios, via: [storefront/axios, edge], to: orders/api }
