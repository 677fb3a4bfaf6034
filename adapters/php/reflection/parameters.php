<?php

// Says which parameters of a method take text, from their types, defaults and doc comments.

declare(strict_types=1);

namespace Urlconform;

final class Parameter
{
    private function __construct(
        private string $name,
        private string $type,
        public bool $isOptional,
        private mixed $default,
    ) {
    }

    /** @return list<self> */
    public static function ofMethod(\ReflectionMethod $method): array
    {
        $parameters = [];
        foreach ($method->getParameters() as $it) {
            /** @var scalar|array<array-key, mixed>|object|null $default */
            $default = $it->isDefaultValueAvailable() ? $it->getDefaultValue() : null;
            $tag = [];
            preg_match('/@param\s+([^\s$]+)\s+\$' . $it->name . '\b/', (string) $method->getDocComment(), $tag);
            $type = (string) $it->getType();
            if ($type === '' || $type === 'mixed') {
                $type = $tag[1] ?? ($default === null ? '' : get_debug_type($default));
            }
            $parameters[] = new self($it->name, $type, $it->isOptional(), $default);
        }
        return $parameters;
    }

    /** @return list<self> from what an `@method` tag has between its parentheses */
    public static function ofTag(string $list): array
    {
        $found = [];
        preg_match_all('/([^\s,$]*)\s*\$(\w+)(\s*=)?/', $list, $found, PREG_SET_ORDER);
        return array_map(static fn(array $it): self => new self($it[2], $it[1], isset($it[3]), null), $found);
    }

    private function may(string $types): bool
    {
        return preg_match('/(^|[|?])(' . $types . ')($|\|)/i', $this->type) === 1;
    }

    /** The name as the harness reads it; nothing for a parameter that takes no text. */
    public function slot(): string
    {
        $takesText = $this->type === '' || $this->may('(non-empty-)?string|mixed');
        return $takesText ? $this->name . ($this->isOptional ? '?' : '') : '';
    }

    public function argument(?string $text): mixed
    {
        return match (true) {
            $text !== null => $text,
            $this->isOptional => $this->default,
            $this->may('string|int|integer|float|positive-int') => 1,
            $this->may('bool|boolean') => false,
            $this->may('callable|\\\\?Closure') => static fn() => null,
            $this->may('\\\\?DateTime(Interface)?') => new \DateTime('@0'),
            default => self::instance(ltrim($this->type, '?')),
        };
    }

    /** An object of the class, if one can be made from nothing. Most other parameters want an array. */
    private static function instance(string $class): mixed
    {
        if (!class_exists($class)) {
            return [];
        }
        $reflection = new \ReflectionClass($class);
        if ($reflection->isEnum()) {
            return array_values($reflection->getConstants())[0] ?? null;
        }
        $needsArguments = ($reflection->getConstructor()?->getNumberOfRequiredParameters() ?? 0) > 0;
        return $needsArguments ? $reflection->newInstanceWithoutConstructor() : $reflection->newInstance();
    }
}
