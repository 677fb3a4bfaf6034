<?php

// The sweep's calls in a plain loop. Prints how many it made.

declare(strict_types=1);

require __DIR__ . '/UrlCodec.php';

$calls = 0;
$call = static function (callable $action, mixed ...$inputs) use (&$calls): mixed {
    $calls++;
    try {
        return $action(...$inputs);
    } catch (InvalidArgumentException) {
        return null;
    }
};

for ($start = 0; $start < 0x110000; $start = $last === 0xD7FF ? 0xE000 : $last + 1) {
    $last = $start < 0x80 ? $start : $start | 0xFF;
    $text = iconv('UTF-32BE', 'UTF-8', pack('N*', ...range($start, $last)));
    $wire = $call(UrlCodec::encodeParam(...), $text);
    $call(UrlCodec::encodeSegment(...), $text);
    $call(UrlCodec::encodePath(...), $text);
    $call(UrlCodec::decodeParam(...), $wire);
    $call(UrlCodec::decodeSegment(...), $wire);
    $call(UrlCodec::parseQuery(...), $call(UrlCodec::buildQuery(...), [['v', $text]]));
    $call(UrlCodec::signQuery(...), [['v', $text]]);
    $call(UrlCodec::decodeList(...), $call(UrlCodec::encodeList(...), 'v', [$text]), 'v');
}
foreach (['%%%02X', '%%%02x'] as $form) {
    foreach (range(0, 255) as $byte) {
        $escape = sprintf($form, $byte);
        $call(UrlCodec::decodeParam(...), $escape);
        $call(UrlCodec::decodeSegment(...), $escape);
        $call(UrlCodec::parseQuery(...), "v=$escape");
        $call(UrlCodec::decodeList(...), "v=$escape", 'v');
    }
}
echo $calls, "\n";
