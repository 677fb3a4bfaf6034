facts:
  title: PHP
  programs: [php]
  version-argument: --version
  whereabouts:
    arguments:
      - -r
      - |
        echo "\nprogram = ", PHP_BINARY, "\n";
        foreach ($argv as $name) if (getenv($name) !== false) echo "$name = ", getenv($name), "\n";
    setting: program
  install: { oldest: PHP 8.1+, apt: php-cli, brew: php }
  host-files: [host.php]
  guard-files: [guard.php]
  calls-file: urlconform_calls.php
  wrapping:
    - ['^parts\((.*)\)$', '$1']
    - ['array_column\(.*, 0\)', '$$array']
    - ['^\[(parse_str\(.*\)), .*$', '$1']
  # OPcache can be set to run what it once compiled from a file that has changed since.
  arguments: [-ddisplay_errors=1, -dlog_errors=0, -dmemory_limit=2G, -dopcache.enable_cli=0]
  # PHP's own defaults for what the calls depend on. With no php.ini at all, mbstring may not load.
  built-in-arguments:
    - -darg_separator.input=&
    - -darg_separator.output=&
    - -dmax_input_vars=1000
    - -dmax_input_nesting_level=64
    - -dfilter.default=unsafe_raw
    - -ddefault_charset=UTF-8
    - -dmbstring.encoding_translation=0
    - -dmbstring.substitute_character=63
    - -dallow_url_fopen=1
    - -dauto_prepend_file=
    - -ddisable_functions=
    - -dopen_basedir=
  compile-error: '(?i)(?:Parse ?|Fatal )error: .* in (/.+) on line (\d+)'
  cures:
    Failed opening required: cure-composer-install
  # cURL takes its authorities from no variable, and streams prefer the setting to one.
  confined-arguments: ["-dcurl.cainfo={authority}", "-dopenssl.cafile={authority}"]
  sandbox-variables: [PHPRC, PHP_INI_SCAN_DIR]
  packages:
    vendor: '^(\w+)\\'
    foreign: '^(GuzzleHttp|Psr|Http|Curl)\\'
  refusals:
    connections:
      - 'getaddrinfo for (\S+) failed'
      - 'Unable to connect to (\S+?)(?::-1)? \('
      - '\w\(https?://(?:[^/@]*@)?([^/?#)]+).*Failed to open stream: (?:Permission denied|Network is unreachable)'
      - 'SQLSTATE.* \[2002\] Permission denied'
    writes: ['\w\(([^)]+)\): (?:Failed to open stream: )?Permission denied', '\(\): Permission denied']
  recipe:
    saved-as: UrlCodec.php
    comment: //
    definitions: ["public static ", "private static "]
    ending: "\n}"

prelude: require __DIR__ . '/helpers.php';
implementations:
  rawurlencode:
    unsupported: [charset]
    encode-param: rawurlencode($s)
    encode-segment: rawurlencode($s)
    encode-path: rawurlencode($s)
  urlencode:
    unsupported: [charset]
    encode-param: urlencode($s)
    encode-segment: urlencode($s)
  rawurldecode:
    decode-param: rawurldecode($s)
    decode-segment: rawurldecode($s)
  urldecode:
    decode-param: urldecode($s)
    decode-segment: urldecode($s)
  http_build_query:
    unsupported: [charset, repeated-names]
    build-query: http_build_query(array_column($pairs, 1, 0))
  parse_str:
    parse-query: '[parse_str($s, $result), $result][1]'
  http_build_query-list:
    unsupported: [charset]
    encode-list: http_build_query([$name => $items])
  parse_str-list:
    decode-list: '[parse_str($s, $result), $result][1][$name] ?? []'
  parse_url:
    split: parts(parse_url($s))
  attachment:
    name-download: "'attachment; filename=' . urlencode($s)"
