// The sweep's calls in a plain loop. Prints how many it made.
package main

import (
	"fmt"

	"urlconform/urlcodec"
)

func main() {
	calls := 0
	for next := rune(0); next < 0x110000; calls += 10 {
		codes := []rune{next}
		for next++; next > 0x80 && next%256 != 0; next++ {
			codes = append(codes, next)
		}
		if next == 0xD800 {
			next = 0xE000
		}
		text := string(codes)
		wire := urlcodec.EncodeParam(text)
		urlcodec.EncodeSegment(text)
		urlcodec.EncodePath(text)
		urlcodec.DecodeParam(wire)
		urlcodec.DecodeSegment(wire)
		urlcodec.ParseQuery(urlcodec.BuildQuery([][2]string{{"v", text}}))
		urlcodec.SignQuery([][2]string{{"v", text}})
		urlcodec.DecodeList(urlcodec.EncodeList("v", []string{text}), "v")
	}
	for _, form := range []string{"%%%02X", "%%%02x"} {
		for code := 0; code < 256; code++ {
			escape := fmt.Sprintf(form, code)
			urlcodec.DecodeParam(escape)
			urlcodec.DecodeSegment(escape)
			urlcodec.ParseQuery("v=" + escape)
			urlcodec.DecodeList("v="+escape, "v")
			calls += 4
		}
	}
	fmt.Println(calls)
}
