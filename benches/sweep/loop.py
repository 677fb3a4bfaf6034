"""The sweep's calls in a plain loop. Prints how many it made."""

from contextlib import suppress

import url_codec

calls = 0
start = 0
while start < 0x110000:
    end = start + 1 if start < 0x80 else (start | 0xFF) + 1
    text = "".join(map(chr, range(start, end)))
    start = 0xE000 if end == 0xD800 else end
    wire = url_codec.encode_param(text)
    for encode in (url_codec.encode_segment, url_codec.encode_path):
        with suppress(ValueError):
            encode(text)
    url_codec.decode_param(wire)
    url_codec.decode_segment(wire)
    url_codec.parse_query(url_codec.build_query([("v", text)]))
    url_codec.sign_query([("v", text)])
    url_codec.decode_list(url_codec.encode_list("v", [text]), "v")
    calls += 10
for escape in (form % byte for form in ("%%%02X", "%%%02x") for byte in range(256)):
    for decode, wire in (
        (url_codec.decode_param, escape),
        (url_codec.decode_segment, escape),
        (url_codec.parse_query, "v=" + escape),
        (lambda query: url_codec.decode_list(query, "v"), "v=" + escape),
    ):
        with suppress(ValueError):
            decode(wire)
        calls += 1
print(calls)
