<?php

// Reads the tags of doc comments: `@param`, `@var`, `@method` and `@property`.

declare(strict_types=1);

namespace Urlconform;

/**
 * A reader for each tag with this name. Those for PHPStan and Psalm come first, since they say more.
 *
 * @param \ReflectionClass<object>|null $scope
 * @return list<DocReader>
 */
function tags(string|false $comment, string $name, ?\ReflectionClass $scope): array
{
    $text = (string) preg_replace('~^\s*/?\*+(?!/)|\*/$~m', '', (string) $comment);
    $readers = [];
    foreach (['(?:phpstan|psalm)-', ''] as $prefix) {
        foreach (array_slice(preg_split("/@{$prefix}{$name}\\s/", $text) ?: [], 1) as $rest) {
            $readers[] = new DocReader($rest, $scope);
        }
    }
    return $readers;
}

/** @return array<string, Type> by the parameter's name. A method inherits the tags that it lacks. */
function documentedTypes(\ReflectionFunctionAbstract $function): array
{
    $scope = $function instanceof \ReflectionMethod ? $function->getDeclaringClass() : null;
    $types = [];
    foreach (tags($function->getDocComment(), 'param', $scope) as $tag) {
        $type = $tag->type();
        $tag->take('&?\s*(?:\.\.\.)?\s*\$');
        $types[(string) $tag->take('(?<=\$)\w+')] ??= $type;
    }
    foreach (array_filter([$scope?->getParentClass(), ...array_values($scope?->getInterfaces() ?? [])]) as $parent) {
        $types += $parent->hasMethod($function->name) ? documentedTypes($parent->getMethod($function->name)) : [];
    }
    return $types;
}

/** A member that only a class's doc comment declares. */
final class MagicMember
{
    /** @var list<Parameter>|null */
    private ?array $parameters = null;

    /**
     * @param \ReflectionClass<object> $owner
     * @param DocReader|null $tag a method's, read up to its parameters
     */
    private function __construct(public readonly \ReflectionClass $owner, private readonly ?DocReader $tag)
    {
    }

    /** The name of the magic method that makes it up. */
    public function maker(): string
    {
        return $this->tag === null ? '__get' : '__call';
    }

    /** @return list<Parameter>|null null for a property */
    public function parameters(): ?array
    {
        return $this->tag === null ? null : $this->parameters ??= self::readParameters(clone $this->tag);
    }

    /**
     * @param \ReflectionClass<object> $class
     * @return array<string, self> inherited ones too
     */
    public static function allOf(\ReflectionClass $class): array
    {
        /** @var array<string, array<string, self>> $known */
        static $known = [];
        if (!isset($known[$class->name])) {
            $members = self::methods($class) + self::properties($class);
            $parents = [...$class->getTraits(), $class->getParentClass(), ...$class->getInterfaces()];
            foreach (array_filter($parents) as $parent) {
                $members += self::allOf($parent);
            }
            $known[$class->name] = $members;
        }
        return $known[$class->name];
    }

    /**
     * @param \ReflectionClass<object> $class
     * @return array<string, self>
     */
    private static function methods(\ReflectionClass $class): array
    {
        $methods = [];
        foreach (tags($class->getDocComment(), 'method', $class) as $tag) {
            // A `static` just before the name is the type that the method returns.
            if (!$tag->sees('static\s+(?!\w+\()')) {
                $name = self::skipTo($tag, '(?!callable\(|Closure\()\w+(?=\s*\()');
                $methods[$name] ??= new self($class, $tag);
            }
        }
        return array_diff_key($methods, ['' => null]);
    }

    /**
     * @param \ReflectionClass<object> $class
     * @return array<string, self> without those that cannot hold a service
     */
    private static function properties(\ReflectionClass $class): array
    {
        $properties = [];
        foreach (tags($class->getDocComment(), 'property(?:-read)?', $class) as $tag) {
            if (!$tag->sees('(?:(?:\?|null\|)?(?:string|int|float|bool|array)(?:\|null)?)\s')) {
                $properties[ltrim(self::skipTo($tag, '\$(?!this\b)\w+'), '$')] = new self($class, null);
            }
        }
        return array_diff_key($properties, ['' => null]);
    }

    /** Passes over a type without reading it, which would load its classes, and takes the name after it. */
    private static function skipTo(DocReader $tag, string $name): string
    {
        $found = $tag->take($name);
        while ($found === null && $tag->take(DocReader::BRACKETED . '|[^\s@({\[]+') !== null) {
            $found = $tag->take($name);
        }
        return (string) $found;
    }

    /** @return list<Parameter> */
    private static function readParameters(DocReader $tag): array
    {
        $parameters = [];
        while ($tag->take('[(,](?!\s*\))') !== null) {
            $type = $tag->type();
            $isVariadic = $tag->take('&?\s*\.\.\.') !== null;
            $name = ltrim($tag->take('&?\$\w+') ?? '#' . (count($parameters) + 1), '&$');
            $default = $tag->take('=(?:' . DocReader::QUOTED . '|' . DocReader::BRACKETED . '|[^,)])*');
            $value = static fn(): mixed => self::literal(trim((string) $default, "= \n"));
            $parameters[] = Parameter::declared($name, $type, $default === null ? null : $value, $isVariadic);
        }
        return $parameters;
    }

    /** A default that a tag spells out; null for one that is not a plain literal. */
    private static function literal(string $code): mixed
    {
        return match (true) {
            $code === 'array()' => [],
            str_starts_with($code, "'") => substr($code, 1, -1),
            default => json_decode($code, true),
        };
    }
}
