version: 1
policy: { preset: rfc3986, lists: repeat }
accept: [equivalent, accepts]
survey: []
vectors: [vectors.yaml]
adapters:
  team:
    language: python
    prelude: |
      from urllib.parse import *
      from urllib.request import urlopen
      class Client:
          def __init__(self, base): self._base = base
          def receipt(self, name, owner): urlopen(f"{self._base}/{owner}/{quote_plus(name)}").read()
    env: { SEARCH: "${PATH}" }
    accept: [slash-kept]
    implementations:
      urls:
        encode-param: quote_plus(s, safe="&")
        decode-param: unquote(s)
        encode-list: 'urlencode({name: ",".join(items)})'
        decode-list: parse_qs(s).get(name, [])
        build-url: '"/files/" + quote_plus(s)'
        name-download: '"attachment; filename=" + quote_plus(s)'
      api: { client: Client(base), methods: "*", plain: [owner], reply: "{}" }
  partner:
    language: python
    prelude: from urllib.parse import *
    policy: { charset: gbk, signature: alipay }
    accept: same
    implementations: { urls: { encode-param: quote_plus(s) } }
routes:
  - { from: team/urls, to: team/urls, ops: [encode-param] }
