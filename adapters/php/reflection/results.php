<?php

// What becomes of a result: a lazy one is started, and URLs are picked out.

declare(strict_types=1);

namespace Urlconform;

function failure(\Throwable $error): string
{
    return get_debug_type($error) . ': ' . $error->getMessage();
}

/** Makes a promise or a generator send its first request. */
function started(mixed $result): mixed
{
    if (is_object($result) && method_exists($result, 'then') && method_exists($result, 'wait')) {
        return started((new \ReflectionMethod($result, 'wait'))->invoke($result));
    }
    if ($result instanceof \Generator) {
        $result->current();
    }
    return $result;
}

/** @return list<string> the URLs that the value is, or that it holds up to that many levels down */
function urls(mixed $value, int $levels): array
{
    if (is_object($value)) {
        // Not every Stringable is a URL, and the text of a stream is read only once.
        $isUrl = method_exists($value, 'getHost') || method_exists($value, 'getAsciiHost');
        return urls($isUrl && urlText($value) !== $value ? urlText($value) : get_object_vars($value), $levels);
    }
    if (is_string($value)) {
        return str_contains($value, '://') ? [$value] : [];
    }
    if (!is_array($value) || $levels === 0) {
        return [];
    }
    return array_merge(...array_map(static fn(mixed $it): array => urls($it, $levels - 1), array_values($value)));
}
