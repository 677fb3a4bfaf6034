<?php

// Makes the values that a step spells out.

declare(strict_types=1);

namespace Urlconform;

final class Steps
{
    private int $read = 0;

    /**
     * @param list<string> $items
     * @param list<callable(string): mixed> $given
     */
    public function __construct(private array $items, private array $given)
    {
    }

    public function isDone(): bool
    {
        return $this->read >= count($this->items);
    }

    public function next(): string
    {
        return $this->items[$this->read++];
    }

    /**
     * @param list<Parameter> $parameters
     * @return list<mixed>
     */
    public function arguments(array $parameters): array
    {
        $values = [];
        foreach ($parameters as $parameter) {
            $values += $this->entry($parameter->name, $parameter->type);
        }
        return arguments($parameters, $values);
    }

    /** @return array<string, mixed> the next value under this name, or nothing if it is left out */
    private function entry(string $name, Type $type): array
    {
        $item = $this->next();
        return $item === '-' ? [] : [$name => $this->value($item, $type)];
    }

    /** Reads the rest of the value that starts with this item. */
    private function value(string $item, Type $type): mixed
    {
        $rest = substr($item, 1);
        return match ($item[0]) {
            '=' => $rest,
            '#' => 1,
            '+' => true,
            '!' => false,
            '?' => self::sample(...explode(' ', $rest, 2)),
            '[' => $this->list((int) $rest, $type->at('')),
            '{' => $this->object((int) $rest, explode(' ', $rest, 2)[1] ?? null, $type),
            '$' => self::wrapped($this->given[(int) $rest](substr($this->next(), 1)), $type),
            default => null,
        };
    }

    /** @return list<mixed> */
    private function list(int $count, Type $item): array
    {
        $list = [];
        while (count($list) < $count) {
            $list[] = $this->value($this->next(), $item);
        }
        return $list;
    }

    /** @return array<string, mixed>|object|null */
    private function object(int $count, ?string $class, Type $type): array|object|null
    {
        $maker = $class === null ? null : ObjectMaker::of($class);
        $type = $maker?->type() ?? $type;
        $values = [];
        for (; $count > 0; $count--) {
            $name = $this->next();
            $values += $this->entry($name, $type->at($name));
        }
        return $class === null ? $values : $maker?->make($values);
    }

    /** A given value that is one item becomes a list, where only an array will do. */
    private static function wrapped(mixed $value, Type $type): mixed
    {
        $takesOnlyArrays = $type->may('list', 'map') && !$type->may('text', 'number', 'any', 'object', 'choice');
        $isItem = match (true) {
            is_array($value) => $type->kind === 'list' && !array_is_list($value),
            is_object($value) => $type->kind === 'list' && !is_iterable($value),
            default => $takesOnlyArrays && $value !== null,
        };
        return $isItem ? [$value] : $value;
    }

    private static function sample(string $kind, string $detail = ''): mixed
    {
        if ($kind === 'stream' || $kind === 'file') {
            file_put_contents('upload', 'x');
        }
        return match ($kind) {
            'constant' => unserialize((string) base64_decode($detail, true)),
            'callback' => static fn(): mixed => null,
            'date' => findClass($detail)?->newInstance('@0'),
            'stream' => fopen('upload', 'r+b'),
            'file' => new \SplFileObject('upload'),
            default => 'x',
        };
    }
}
