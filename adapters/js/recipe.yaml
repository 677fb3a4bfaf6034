# How the recipe, which recipe.j2 derives from the policy, is saved and called.
file: url-codec.mjs
prelude: import * as urlCodec from "./url-codec.mjs";
calls:
  encode-param: urlCodec.encodeParam(s)
  encode-segment: urlCodec.encodeSegment(s)
  encode-path: urlCodec.encodePath(s)
  decode-param: urlCodec.decodeParam(s)
  decode-segment: urlCodec.decodeSegment(s)
  build-query: urlCodec.buildQuery(pairs)
  parse-query: urlCodec.parseQuery(s)
  encode-list: urlCodec.encodeList(name, items)
  decode-list: urlCodec.decodeList(s, name)
  sign-query: urlCodec.signQuery(pairs)
  name-download: urlCodec.nameDownload(s)
# What the library's encoder leaves bare, and how it writes a space.
bare: "!'()*-._~"
space: "%20"
# The standard library writes no charset but UTF-8.
charsets: {}
