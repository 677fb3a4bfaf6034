<?php

// Lists and calls the methods of an API client; docs/protocol.md describes the exchange.

declare(strict_types=1);

namespace Urlconform;

require __DIR__ . '/scratch.php';
require __DIR__ . '/types.php';
require __DIR__ . '/doc_types.php';
require __DIR__ . '/doc_tags.php';
require __DIR__ . '/keys.php';
require __DIR__ . '/parameters.php';
require __DIR__ . '/objects.php';
require __DIR__ . '/values.php';
require __DIR__ . '/members.php';
require __DIR__ . '/results.php';

/** Takes one member after another. */
function follow(mixed $reached, Steps $steps): mixed
{
    if ($steps->isDone()) {
        return $reached;
    }
    $key = substr($steps->next(), 1);
    return is_object($reached)
        ? follow(started(useMember($reached, $key, $steps)), $steps)
        : throw new \UnexpectedValueException("there is nothing to take {$key} from");
}

function json(mixed $value): string
{
    return json_encode($value, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE);
}

/**
 * @param list<string> $items
 * @param callable(string): mixed $build
 * @param list<callable(string): mixed> $given
 * @return list<string>
 */
function outcome(array $items, callable $build, array $given): array
{
    /** @var object|null $client */
    static $client = null;
    $verb = array_shift($items);
    if ($verb === 'types') {
        return ['', '', json((object) array_combine($items, array_map(ObjectMaker::describe(...), $items)))];
    }
    if ($verb === 'given') {
        $given[(int) $items[0]]($items[1]);
        return ['', ''];
    }
    if ($verb === 'new') {
        $client = Clients::orOne($build((string) array_pop($items)));
    }
    /** @var object|array<array-key, mixed>|scalar|null $reached */
    $reached = follow($client, new Steps($items, $given));
    $rest = match ($verb) {
        'list' => [json(is_object($reached) ? members($reached) : [])],
        'call' => array_slice(urls($reached, 3), 0, 16),
        default => [],
    };
    return [typeName($reached), origins($reached), ...$rest];
}

/**
 * @param list<string> $items
 * @param callable(string): mixed $build
 * @param list<callable(string): mixed> $given
 * @return \SplFixedArray<string>
 */
function answer(array $items, callable $build, array $given): \SplFixedArray
{
    enterScratch();
    try {
        $answer = ['returned', ...outcome($items, $build, $given)];
    } catch (\Throwable $error) {
        $answer = ['raised', failure($error)];
    }
    /** @var \SplFixedArray<string> */
    return \SplFixedArray::fromArray($answer);
}
