policy:
  signature: oss-v4
adapters:
  oss2:
    language: python
    runtime: .venv
    prelude: import oss
    implementations:
      AuthV4:
        sign-query: oss.canonical_query(pairs)
        sign-url: oss.canonical_key(s)
        unsupported: [repeated-names]
