# How the recipe, which recipe.j2 derives from the policy, is saved and called.
file: urlcodec/urlcodec.go
prelude: import "urlconform/urlcodec"
calls:
  encode-param: urlcodec.EncodeParam(s)
  encode-segment: urlcodec.EncodeSegment(s)
  encode-path: urlcodec.EncodePath(s)
  decode-param: urlcodec.DecodeParam(s)
  decode-segment: urlcodec.DecodeSegment(s)
  build-query: urlcodec.BuildQuery(pairs)
  parse-query: urlcodec.ParseQuery(s)
  encode-list: urlcodec.EncodeList(name, items)
  decode-list: urlcodec.DecodeList(s, name)
  sign-query: urlcodec.SignQuery(pairs)
  name-download: urlcodec.NameDownload(s)
# What the library's encoder leaves bare, and how it writes a space.
bare: "-._~"
space: "+"
# The standard library has no charset but UTF-8.
charsets: {}
