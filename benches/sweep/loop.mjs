// The sweep's calls in a plain loop. Prints how many it made.
import * as codec from "./url-codec.mjs";

let calls = 0;

function call(action, ...inputs) {
  calls++;
  try {
    return action(...inputs);
  } catch {
    return null;
  }
}

for (let next = 0; next < 0x110000; next = next === 0xd800 ? 0xe000 : next) {
  const codes = [next++];
  while (next > 0x80 && next % 256 !== 0) codes.push(next++);
  const text = String.fromCodePoint(...codes);
  const wire = call(codec.encodeParam, text);
  call(codec.encodeSegment, text);
  call(codec.encodePath, text);
  call(codec.decodeParam, wire);
  call(codec.decodeSegment, wire);
  call(codec.parseQuery, call(codec.buildQuery, [["v", text]]));
  call(codec.signQuery, [["v", text]]);
  call(codec.decodeList, call(codec.encodeList, "v", [text]), "v");
}
for (let byte = 0; byte < 256; byte++) {
  const lower = "%" + byte.toString(16).padStart(2, "0");
  for (const escape of [lower.toUpperCase(), lower]) {
    call(codec.decodeParam, escape);
    call(codec.decodeSegment, escape);
    call(codec.parseQuery, "v=" + escape);
    call(codec.decodeList, "v=" + escape, "v");
  }
}
console.log(String(calls));
