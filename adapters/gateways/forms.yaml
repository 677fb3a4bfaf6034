# Ready gateways. Each forwards what is under /api/; one that `strips` takes that prefix off.
# `safe` means that every legal target arrives byte for byte, apart from the `caveat`.
# `make gateways` checks that.
# A form that is advised to teams is written for any prefix: {{outer}} as it is sent, {{inner}} as it
# arrives, {{outer-pattern}} in a regular expression, and {{label}} in a name.

- name: nginx/safe
  server: nginx
  safe: true
  fragment: |
    location {{outer}} {
        proxy_pass http://{{backend}};
    }

- name: nginx/safe-strip
  server: nginx
  safe: true
  strips: true
  preamble: |
    # Where proxy_pass has a variable, nginx finds a host name only through an upstream.
    upstream backend-{{label}} {
        server {{backend}};
    }
    map $request_uri $target_{{label}} {
        ~^{{outer-pattern}}(?<rest>.*)$ {{inner}}$rest;
    }
  fragment: |
    location {{outer}} {
        if ($target_{{label}} = "") { return 400; }
        proxy_pass http://backend-{{label}}$target_{{label}};
        # The Host that nginx sends without an upstream. Repeat here any header that the server block sets.
        proxy_set_header Host {{backend}};
    }

- name: nginx/request-uri
  server: nginx
  safe: true
  fragment: |
    location /api/ {
        proxy_pass http://{{backend}}$request_uri;
    }

- name: nginx/trailing-slash
  server: nginx
  strips: true
  fragment: |
    location /api/ {
        proxy_pass http://{{backend}}/;
    }

- name: nginx/rewrite
  server: nginx
  strips: true
  fragment: |
    location /api/ {
        rewrite ^/api/(.*)$ /$1 break;
        proxy_pass http://{{backend}};
    }

- name: nginx/uri
  server: nginx
  fragment: |
    location /api/ {
        proxy_pass http://{{backend}}$uri$is_args$args;
    }

- name: httpd/safe
  server: httpd
  safe: true
  fragment: |
    AllowEncodedSlashes NoDecode
    ProxyPass {{outer}} http://{{backend}}{{inner}} nocanon

- name: httpd/safe-strip
  server: httpd
  safe: true
  strips: true
  fragment: |
    AllowEncodedSlashes NoDecode
    ProxyPass {{outer}} http://{{backend}}{{inner}} nocanon

- name: httpd/proxypass
  server: httpd
  fragment: |
    ProxyPass /api/ http://{{backend}}/api/

- name: httpd/nodecode
  server: httpd
  fragment: |
    AllowEncodedSlashes NoDecode
    ProxyPass /api/ http://{{backend}}/api/

- name: haproxy/safe
  server: haproxy
  safe: true
  fragment: |
    server app {{backend}}

- name: haproxy/safe-strip
  server: haproxy
  safe: true
  strips: true
  fragment: |
    http-request replace-pathq ^{{outer-pattern}}(.*) {{inner}}\1
    server app {{backend}}

- name: caddy/safe
  server: caddy
  safe: true
  fragment: |
    reverse_proxy {{outer}}* {{backend}}

- name: caddy/safe-strip
  server: caddy
  safe: true
  strips: true
  caveat: caddy-escapes-marks
  fragment: |
    handle {{outer}}* {
        uri path_regexp ^{{outer-pattern}} {{inner}}
        reverse_proxy {{backend}}
    }

- name: caddy/handle-path
  server: caddy
  strips: true
  fragment: |
    handle_path /api/* {
        reverse_proxy {{backend}}
    }
