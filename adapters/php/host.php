<?php

// Speaks the adapter protocol (docs/protocol.md) for calls written in PHP.

declare(strict_types=1);

namespace Urlconform;

/**
 * @param list<string> $fields
 * @return list<list<string>>
 */
function pairs(array $fields): array
{
    return count($fields) < 2 ? [] : array_chunk($fields, 2);
}

/** Marks a list of strings as one. An unmarked array is a map, whose keys may be 0, 1 and so on. */
function asList(mixed $result): mixed
{
    $isFlatList = is_array($result) && array_is_list($result) && array_filter($result, is_array(...)) === [];
    return $isFlatList ? \SplFixedArray::fromArray($result) : $result;
}

/** The text of a URL object: PHP's own, or one that is Stringable, as PSR-7's is. */
function urlText(mixed $url): mixed
{
    foreach (['toRawString', 'toAsciiString', '__toString'] as $name) {
        if (is_object($url) && method_exists($url, $name)) {
            return (new \ReflectionMethod($url, $name))->invoke($url);
        }
    }
    return $url;
}

function field(mixed $value): string
{
    if (is_string($value) || is_int($value)) {
        return 'b' . base64_encode((string) $value);
    }
    return $value === null ? 'n' : throw new \UnexpectedValueException();
}

/** The fields of one name. A nested key makes `name[key]`. */
function entry(mixed $name, mixed $value): string
{
    if (!is_array($value) || !is_scalar($name)) {
        return ',' . field($name) . ',' . field($value);
    }
    $fields = '';
    foreach (array_keys($value) as $key) {
        $fields .= entry("{$name}[{$key}]", $value[$key]);
    }
    return $fields;
}

/** @param array<array-key, mixed> $result a list of pairs, or a map */
function entries(array $result): string
{
    $isPair = static fn(mixed $item): bool => is_array($item) && array_keys($item) === [0, 1];
    if (!array_is_list($result) || array_filter($result, $isPair) !== $result) {
        return implode(array_map(entry(...), array_keys($result), $result));
    }
    /** @var list<array{mixed, mixed}> $result */
    return implode(array_map(static fn(array $pair): string => entry($pair[0], $pair[1]), $result));
}

function reply(mixed $result): string
{
    if (is_string($result)) {
        return 'b' . base64_encode($result);
    }
    if ($result === false) {
        return 'R,t' . base64_encode('returned false');
    }
    try {
        return match (true) {
            $result === null => field(null),
            $result instanceof \SplFixedArray => implode(',', ['L', ...array_map(field(...), $result->toArray())]),
            is_array($result) => 'P' . entries($result),
            default => throw new \UnexpectedValueException(),
        };
    } catch (\UnexpectedValueException) {
        return 'W,t' . base64_encode(get_debug_type($result));
    }
}

/** Code that is broken, as by a typo that only a refusal reaches, has crashed and not refused. */
function thrown(\Throwable $error): string
{
    $message = $error::class . ': ' . $error->getMessage();
    if ($error instanceof \CompileError) {
        return 'F,t' . base64_encode("{$message} in {$error->getFile()} on line {$error->getLine()}");
    }
    $broken = '/^(ArgumentCountError|Error: (Call to (undefined|private|protected)|Undefined|.*" not found$))/';
    return (preg_match($broken, $message) === 1 ? 'F,t' : 'R,t') . base64_encode($message);
}

/** @param list<callable(list<string>): mixed> $calls */
function serve(array $calls): void
{
    $requests = fopen('php://fd/3', 'rb');
    $replies = fopen('php://fd/4', 'wb');
    if ($requests === false || $replies === false) {
        exit(1);
    }
    fwrite($replies, "urlconform 1\t" . PHP_VERSION . "\n");
    while (($line = fgets($requests)) !== false) {
        $cases = explode("\t", substr($line, 0, -1));
        $call = $calls[(int) $cases[0]];
        $answers = [];
        foreach (array_slice($cases, 3) as $case) {
            $fields = [];
            foreach (explode(',', $case) as $field) {
                $fields[] = (string) base64_decode($field, true);
            }
            try {
                $answers[] = reply($call($fields));
            } catch (\Throwable $error) {
                $answers[] = thrown($error);
            }
        }
        fwrite($replies, implode("\t", $answers) . "\n");
    }
}
