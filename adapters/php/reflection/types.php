<?php

// PHP's types in the protocol's vocabulary.

declare(strict_types=1);

namespace Urlconform;

/**
 * A doc comment may name a class that is not there, and some autoloaders then throw.
 *
 * @return \ReflectionClass<object>|null
 */
function findClass(string $name): ?\ReflectionClass
{
    try {
        return class_exists($name) || interface_exists($name, false) ? new \ReflectionClass($name) : null;
    } catch (\Throwable) {
        return null;
    }
}

final class Type implements \JsonSerializable
{
    private const TEXT = '/^(([a-z-]+-)?string|text|str|array-key|scalar)$/';
    private const NUMBER = '/^(([a-z-]+-)?int|integer|float|double|number|numeric)$/';

    /**
     * @param list<self> $parts the item of a list or a map, or the alternatives of a union
     * @param list<Parameter> $fields
     * @param string $token that of a choice or of another thing without text, or an object's class
     */
    public function __construct(
        public readonly string $kind,
        public readonly array $parts = [],
        public readonly array $fields = [],
        private readonly string $token = '',
        private readonly string $origin = '',
    ) {
    }

    /** @param list<self> $types */
    public static function union(array $types): self
    {
        $distinct = [];
        foreach ($types as $type) {
            foreach ($type->alternatives() as $it) {
                // One choice stands for its whole set.
                $distinct[$it->kind === 'choice' ? 'choice' : serialize($it)] ??= $it;
            }
        }
        $parts = array_values($distinct);
        return count($parts) === 1 ? $parts[0] : new self('union', $parts);
    }

    public static function constant(mixed $value): self
    {
        return new self('choice', token: 'constant ' . base64_encode(serialize($value)));
    }

    /** A keyword's type, or a class's. A name that is neither says nothing. */
    public static function named(string $name): self
    {
        $keyword = strtolower($name);
        return match (true) {
            in_array($keyword, ['null', 'void'], true) => new self('union'),
            $keyword === 'numeric-string' => self::constant('1'),
            $keyword === 'class-string' => self::constant(\stdClass::class),
            preg_match(self::TEXT, $keyword) === 1 => new self('text'),
            preg_match(self::NUMBER, $keyword) === 1 => new self('number'),
            in_array($keyword, ['bool', 'boolean', 'true', 'false'], true) => new self('flag'),
            in_array($keyword, ['callable', 'closure'], true) => new self('other', token: 'callback'),
            $keyword === 'resource' => new self('other', token: 'stream'),
            in_array($keyword, ['list', 'non-empty-list'], true) => new self('list', [new self('any')]),
            in_array($keyword, ['array', 'non-empty-array', 'iterable', 'object', 'stdclass'], true)
                => new self('map', [new self('any')]),
            $keyword === 'mixed' => new self('any'),
            default => self::ofClass(findClass($name)),
        };
    }

    /** @param \ReflectionClass<object>|null $class */
    private static function ofClass(?\ReflectionClass $class): self
    {
        if ($class === null) {
            return new self('any');
        }
        $cases = $class->isEnum() ? (new \ReflectionEnum($class->name))->getCases() : [];
        return match (true) {
            $cases !== [] => self::constant($cases[0]->getValue()),
            is_a($class->name, \DateTimeInterface::class, true)
                => new self('other', token: 'date ' . ($class->isInstantiable() ? $class->name : \DateTime::class)),
            in_array($class->name, [\SplFileInfo::class, \SplFileObject::class], true)
                => new self('other', token: 'file'),
            default => new self('object', token: $class->name, origin: origin($class)),
        };
    }

    /** @param \ReflectionClass<object>|null $scope the class that `self` means */
    public static function native(?\ReflectionType $type, ?\ReflectionClass $scope): self
    {
        if ($type instanceof \ReflectionNamedType) {
            return self::named($type->getName() === 'self' ? (string) $scope?->name : $type->getName());
        }
        if ($type instanceof \ReflectionUnionType || $type instanceof \ReflectionIntersectionType) {
            $read = static fn(\ReflectionType $it): self => self::native($it, $scope);
            return self::union(array_values(array_map($read, $type->getTypes())));
        }
        return new self('any');
    }

    /** @return list<self> all of them, or those of these kinds */
    public function alternatives(string ...$kinds): array
    {
        $all = $this->kind === 'union' ? $this->parts : [$this];
        $isWanted = static fn(self $it): bool => $kinds === [] || in_array($it->kind, $kinds, true);
        return array_values(array_filter($all, $isWanted));
    }

    public function may(string ...$kinds): bool
    {
        return $this->alternatives(...$kinds) !== [];
    }

    /** PHP enforces the native type, so a doc comment can only say more of it. */
    public function refinedBy(self $doc): self
    {
        $refine = static fn(self $it): array => match ($it->kind) {
            'any' => $doc->alternatives(),
            'map' => $doc->alternatives('list', 'map', 'fields'),
            'text', 'number' => $doc->may($it->kind, 'any') ? [] : $doc->alternatives('choice'),
            default => [],
        } ?: [$it];
        return self::union(array_values(array_merge(...array_map($refine, $this->alternatives()))));
    }

    /** The type of what an array has under this key. */
    public function at(string $key): self
    {
        foreach ($this->alternatives('fields') as $shape) {
            foreach ($shape->fields as $field) {
                if ($field->name === $key) {
                    return $field->type;
                }
            }
        }
        return $this->alternatives('list', 'map')[0]->parts[0] ?? new self('any');
    }

    public function jsonSerialize(): mixed
    {
        return match ($this->kind) {
            'choice', 'other' => [$this->kind => $this->token],
            'list', 'map' => [$this->kind => $this->parts[0]],
            'union' => $this->parts === [] ? 'any' : ['union' => $this->parts],
            'fields' => ['fields' => $this->fields],
            'object' => ['object' => ['id' => $this->token, 'origin' => $this->origin]],
            default => $this->kind,
        };
    }
}
