# How the recipe, which recipe.j2 derives from the policy, is saved and called.
file: url_codec.py
prelude: import url_codec
calls:
  encode-param: url_codec.encode_param(s)
  encode-segment: url_codec.encode_segment(s)
  encode-path: url_codec.encode_path(s)
  decode-param: url_codec.decode_param(s)
  decode-segment: url_codec.decode_segment(s)
  build-query: url_codec.build_query(pairs)
  parse-query: url_codec.parse_query(s)
  encode-list: url_codec.encode_list(name, items)
  decode-list: url_codec.decode_list(s, name)
  sign-query: url_codec.sign_query(pairs)
  name-download: url_codec.name_download(s)
# What the library's encoder leaves bare, and how it writes a space.
bare: "-._~"
space: "%20"
# The codecs nearest to each WHATWG table, for writing and for reading.
charsets:
  gbk: [gbk, gb18030]
  gb18030: [gb18030, gb18030]
  big5: [cp950, cp950]
  shift_jis: [cp932, cp932]
  euc-kr: [cp949, cp949]
  windows-1252: [cp1252, cp1252]
