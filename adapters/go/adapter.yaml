facts:
  title: Go
  programs: [go]
  version-argument: version
  install: { oldest: Go 1.19+, apt: golang-go, brew: go }
  host-files: [host.go]
  guard-files: [host_guard.go]
  calls-file: urlconform_calls.go
  wrapping:
    - ['^parts\((.*)\)$', '$1']
    - ['valuesOf\(pairs\)', 'values']
  built-in-env:
    # An empty GOFLAGS would leave those that `go env -w` has stored.
    GOFLAGS: -mod=mod
    GODEBUG: ""
    GOWORK: "off"
    CGO_ENABLED: "0"
    GO111MODULE: "on"
    GOOS: ""
    GOARCH: ""
  compile-error: '(?m)^(.+?\.go):(\d+):\d+: '
  cannot-change-folder: true
  packages:
    vendor: '^((?:github|gitlab|gitee)\.com/[^/]+/[^/]+|[^/]+\.[^/]+(?:/[^/]+)?|[^/]+)'
    foreign: '^(net/|sync$|log|time$|context$)|resty|retryablehttp|fasthttp'
  refusals:
    connections: ['dial \w+ (\S+): (?:connect|socket): (?:permission denied|network is unreachable)']
    writes: ['\b(?:open|mkdir|remove|unlink|rename|truncate|symlink)(?:at)? (.+?): permission denied']
  recipe:
    saved-as: urlcodec.go
    comment: //
    definitions: ["func ", "var ", "const "]
    import: '^\t"(?:.*/)?(\w+)"$'
    after-imported-name: .

prelude: import "net/url"
implementations:
  QueryEscape:
    unsupported: [charset]
    encode-param: url.QueryEscape(s)
    encode-segment: url.QueryEscape(s)
  PathEscape:
    unsupported: [charset]
    encode-param: url.PathEscape(s)
    encode-segment: url.PathEscape(s)
    encode-path: url.PathEscape(s)
  EscapedPath:
    unsupported: [charset]
    encode-path: '(&url.URL{Path: s}).EscapedPath()'
  QueryUnescape:
    decode-param: url.QueryUnescape(s)
    decode-segment: url.QueryUnescape(s)
  PathUnescape:
    decode-param: url.PathUnescape(s)
    decode-segment: url.PathUnescape(s)
  Values:
    unsupported: [charset]
    build-query: valuesOf(pairs).Encode()
  ParseQuery:
    parse-query: url.ParseQuery(s)
  Query:
    parse-query: '(&url.URL{RawQuery: s}).Query()'
  Values-list:
    unsupported: [charset]
    encode-list: 'url.Values{name: items}.Encode()'
  Query-list:
    decode-list: '(&url.URL{RawQuery: s}).Query()[name]'
  Parse:
    split: parts(url.Parse(s))
  ResolveReference:
    resolve: resolveReference(base, reference)
