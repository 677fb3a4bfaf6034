# How the recipe, which recipe.j2 derives from the policy, is saved and called.
file: UrlCodec.java
prelude: ""
calls:
  encode-param: UrlCodec.encodeParam(s)
  encode-segment: UrlCodec.encodeSegment(s)
  encode-path: UrlCodec.encodePath(s)
  decode-param: UrlCodec.decodeParam(s)
  decode-segment: UrlCodec.decodeSegment(s)
  build-query: UrlCodec.buildQuery(pairs)
  parse-query: UrlCodec.parseQuery(s)
  encode-list: UrlCodec.encodeList(name, items)
  decode-list: UrlCodec.decodeList(s, name)
  sign-query: UrlCodec.signQuery(pairs)
  name-download: UrlCodec.nameDownload(s)
# What the library's encoder leaves bare, and how it writes a space.
bare: "*-._"
space: "+"
# The charsets nearest to each WHATWG table, for writing and for reading.
charsets:
  gbk: [x-mswin-936, GB18030]
  gb18030: [GB18030, GB18030]
  big5: [x-windows-950, x-windows-950]
  shift_jis: [windows-31j, windows-31j]
  euc-kr: [x-windows-949, x-windows-949]
  windows-1252: [windows-1252, windows-1252]
