# How the recipe, which recipe.j2 derives from the policy, is saved and called.
file: UrlCodec.php
prelude: require __DIR__ . '/UrlCodec.php';
calls:
  encode-param: UrlCodec::encodeParam($s)
  encode-segment: UrlCodec::encodeSegment($s)
  encode-path: UrlCodec::encodePath($s)
  decode-param: UrlCodec::decodeParam($s)
  decode-segment: UrlCodec::decodeSegment($s)
  build-query: UrlCodec::buildQuery($pairs)
  parse-query: UrlCodec::parseQuery($s)
  encode-list: UrlCodec::encodeList($name, $items)
  decode-list: UrlCodec::decodeList($s, $name)
  sign-query: UrlCodec::signQuery($pairs)
  name-download: UrlCodec::nameDownload($s)
# What the library's encoder leaves bare, and how it writes a space.
bare: "-._~"
space: "%20"
# The iconv names nearest to each WHATWG table, for writing and for reading.
charsets:
  gbk: [GBK, GB18030]
  gb18030: [GB18030, GB18030]
  big5: [CP950, CP950]
  shift_jis: [CP932, CP932]
  euc-kr: [CP949, CP949]
  windows-1252: [CP1252, CP1252]
