facts:
  title: Python
  programs: [python3, python]
  version-argument: --version
  whereabouts:
    arguments:
      - -Bc
      - |
        import os, sys
        print("program =", sys.executable)
        for name in os.environ.keys() & sys.argv: print(name, "=", os.environ[name])
    setting: program
  install: { oldest: Python 3.9+, apt: python3, brew: python }
  host-files: [urlconform_host.py, urlconform_start.py]
  guard-files: [urlconform_guard.py, urlconform_names.py, urlconform_stand_ins.py]
  calls-file: urlconform_calls.py
  wrapping:
    - ['^helpers\.parts\((.*)\)$', '$1']
  # -B leaves no __pycache__ in the team's tree.
  arguments: [-B]
  # -S leaves out the site packages, which take time to find.
  built-in-arguments: [-S, -X, utf8]
  built-in-env: { PYTHONPATH: "", PYTHONWARNINGS: "" }
  # The lines of a traceback go on with ", in" and a function's name.
  compile-error: '(?m)File "(.+)", line (\d+)$'
  cures:
    ModuleNotFoundError: cure-virtualenv
  sandbox-variables: [PYTHONHOME, PYTHONPATH, PYTHONUSERBASE, VIRTUAL_ENV, PYENV_ROOT, PYENV_VERSION]
  # `pip install --user` puts packages there.
  in-real-home: { PYTHONUSERBASE: .local }
  packages:
    vendor: '^(\w+)\S* .*/(?:site|dist)-packages/'
    foreign: '^(requests|httpx|httpcore|urllib3|aiohttp|pydantic|pydantic_core|typing_extensions)\b'
  refusals:
    connections: ['urlopen error \[Errno 13\] Permission denied']
    writes: ['\[Errno (?:1|13)\] [\w ]+: ''([^'']+)''', '\[Errno 13\] Permission denied']
  recipe:
    saved-as: url_codec.py
    # The style guide asks for two blank lines after a function.
    comment: "\n#"
    definitions: ["def "]
    import: '^(?:from \S+ )?import (.+)$'

prelude: |
  from urllib.parse import parse_qs, parse_qsl, quote, quote_plus, unquote, unquote_plus, urlencode
  from urllib.parse import urljoin, urlparse, urlsplit
  import helpers
implementations:
  quote:
    encode-param: quote(s, encoding=charset)
    encode-segment: quote(s, encoding=charset)
    encode-path: quote(s, encoding=charset)
  quote-nothing-safe:
    encode-param: quote(s, safe="", encoding=charset)
    encode-segment: quote(s, safe="", encoding=charset)
  quote_plus:
    encode-param: quote_plus(s, encoding=charset)
    encode-segment: quote_plus(s, encoding=charset)
  unquote:
    decode-param: unquote(s, encoding=charset)
    decode-segment: unquote(s, encoding=charset)
  unquote_plus:
    decode-param: unquote_plus(s, encoding=charset)
    decode-segment: unquote_plus(s, encoding=charset)
  urlencode:
    build-query: urlencode(pairs, encoding=charset)
  parse_qsl:
    parse-query: parse_qsl(s, encoding=charset)
  urlencode-list:
    encode-list: 'urlencode({name: items}, encoding=charset)'
  urlencode-doseq:
    encode-list: 'urlencode({name: items}, doseq=True, encoding=charset)'
  parse_qs:
    decode-list: parse_qs(s, encoding=charset).get(name, [])
  urlsplit:
    split: helpers.parts(urlsplit(s))
  urlparse:
    split: helpers.parts(urlparse(s))
  urljoin:
    resolve: urljoin(base, reference)
  idna:
    to-ascii: s.encode("idna")
