facts:
  title: JS
  programs: [node]
  version-argument: --version
  whereabouts:
    arguments:
      - --eval
      - |
        console.log("program =", process.execPath);
        for (const name of process.argv) if (name in process.env) console.log(name, "=", process.env[name]);
    setting: program
  install: { oldest: Node 18+, apt: nodejs, brew: node }
  host-files: [host.mjs]
  guard-files: [guard.mjs]
  calls-file: urlconform_calls.mjs
  wrapping:
    - ['\.slice\(2\)$', '']
    - ['^helpers\.parts\((.*)\)$', '$1']
    - ['helpers\.multimap\(pairs\)', 'object']
  # In a short run, optimizing costs more than it saves. The host turns it on in a long one.
  built-in-arguments: [--no-opt]
  built-in-env: { NODE_OPTIONS: "" }
  # Node prints the place, the line itself, a mark under it and the error.
  compile-error: '(?m)^(.+):(\d+)\n.*\n.*\n\n?SyntaxError'
  cures:
    ERR_UNKNOWN_FILE_EXTENSION: cure-typescript-path
    no compiler for TypeScript: cure-install-tsx
    Node alone cannot compile: cure-install-compiler
    does not provide an export named: cure-import-type
    MODULE_NOT_FOUND: cure-npm-install
  sandbox-variables: [NODE_OPTIONS, NODE_PATH, VOLTA_HOME]
  packages:
    vendor: '.*/node_modules/([^/]+)'
    foreign: '^node:|/node_modules/(axios|got|ky|undici|superagent|eventemitter3)/'
  refusals:
    writes: ['EACCES: permission denied, \w+ ''([^'']+)''']
  recipe:
    saved-as: url-codec.mjs
    comment: //
    definitions: ["export ", "function ", "const "]

prelude: |
  import * as helpers from "./helpers.mjs";
  const querystring = require("node:querystring");
implementations:
  URLSearchParams:
    unsupported: [charset]
    encode-param: 'new URLSearchParams({ v: s }).toString().slice(2)'
    encode-segment: 'new URLSearchParams({ v: s }).toString().slice(2)'
    decode-param: new URLSearchParams("v=" + s).get("v")
    decode-segment: new URLSearchParams("v=" + s).get("v")
    build-query: new URLSearchParams(pairs).toString()
    parse-query: new URLSearchParams(s)
  encodeURIComponent:
    unsupported: [charset]
    encode-param: encodeURIComponent(s)
    encode-segment: encodeURIComponent(s)
    encode-path: encodeURIComponent(s)
  encodeURI:
    unsupported: [charset]
    encode-param: encodeURI(s)
    encode-segment: encodeURI(s)
    encode-path: encodeURI(s)
  escape:
    unsupported: [charset]
    encode-param: escape(s)
    encode-segment: escape(s)
  decodeURIComponent:
    unsupported: [charset]
    decode-param: decodeURIComponent(s)
    decode-segment: decodeURIComponent(s)
  decodeURI:
    unsupported: [charset]
    decode-param: decodeURI(s)
    decode-segment: decodeURI(s)
  querystring:
    unsupported: [charset]
    encode-param: querystring.escape(s)
    encode-segment: querystring.escape(s)
    decode-param: querystring.unescape(s)
    decode-segment: querystring.unescape(s)
    build-query: querystring.stringify(helpers.multimap(pairs))
    parse-query: querystring.parse(s)
  URLSearchParams-list:
    unsupported: [charset]
    encode-list: new URLSearchParams(items.map((item) => [name, item])).toString()
    decode-list: new URLSearchParams(s).getAll(name)
  URLSearchParams-object:
    unsupported: [charset]
    encode-list: 'new URLSearchParams({ [name]: items }).toString()'
  querystring-list:
    unsupported: [charset]
    encode-list: 'querystring.stringify({ [name]: items })'
    decode-list: querystring.parse(s)[name]
  URL:
    split: helpers.parts(new URL(s))
    resolve: new URL(reference, base).href
    normalize: new URL(s).href
    to-ascii: new URL("http://" + s).hostname
  attachment:
    name-download: "`attachment; filename*=UTF-8''${encodeURIComponent(s)}`"
