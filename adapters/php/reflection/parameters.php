<?php

// A parameter or a field, as its type, its default and its doc comment declare it.

declare(strict_types=1);

namespace Urlconform;

final class Parameter implements \JsonSerializable
{
    /**
     * @param \Closure(): mixed|null $default a function, since a default such as `new Options()` is made anew
     * @param bool $wantsObject whether a map has to be passed as an object
     */
    public function __construct(
        public readonly string $name,
        public readonly Type $type,
        public readonly bool $isOptional,
        public readonly bool $isVariadic = false,
        private readonly ?\Closure $default = null,
        private readonly bool $wantsObject = false,
    ) {
    }

    /** @param \Closure(): mixed|null $default */
    public static function declared(
        string $name,
        Type $type,
        ?\Closure $default,
        bool $isVariadic,
        bool $wantsObject = false,
    ): self {
        if ($type->kind === 'any' && $default !== null && $default() !== null) {
            $type = Type::named(get_debug_type($default()));
        }
        // Nothing enforces a tag's `int`, and a default such as 'me' shows that text is taken too.
        if ($type->may('number') && !$type->may('choice') && $default !== null && self::isWord($default())) {
            $type = Type::union([$type, new Type('text')]);
        }
        $type = $isVariadic ? new Type('list', [$type]) : $type;
        return new self($name, $type, $isVariadic || $default !== null, $isVariadic, $default, $wantsObject);
    }

    private static function isWord(mixed $value): bool
    {
        return is_string($value) && preg_match('/\pL/u', $value) === 1;
    }

    /** @return list<self> */
    public static function allOf(\ReflectionFunctionAbstract $function): array
    {
        $documented = documentedTypes($function);
        $keys = new KeysRead($function);
        $parameters = [];
        foreach ($function->getParameters() as $it) {
            $doc = $documented[$it->name] ?? new Type('any');
            // Many write `string[] $names` for a variadic, whose tag should have the type of one item.
            $doc = $it->isVariadic() && $doc->kind === 'list' ? $doc->parts[0] : $doc;
            $type = Type::native($it->getType(), $it->getDeclaringClass())->refinedBy($doc);
            $default = $it->isOptional() && $it->isDefaultValueAvailable() ? $it->getDefaultValue(...) : null;
            $wantsObject = in_array(ltrim((string) $it->getType(), '?'), ['object', \stdClass::class], true);
            $parameter = self::declared($it->name, $type, $default, $it->isVariadic(), $wantsObject);
            $parameters[] = $parameter->withType($keys->addTo($parameter->type, $it->name));
        }
        return $parameters;
    }

    public function withType(Type $type): self
    {
        return new self($this->name, $type, $this->isOptional, $this->isVariadic, $this->default, $this->wantsObject);
    }

    public function default(): mixed
    {
        return $this->default === null ? null : ($this->default)();
    }

    /** @return list<mixed> the arguments that the value becomes */
    public function pass(mixed $value): array
    {
        $cast = fn(mixed $it): mixed => $this->wantsObject && is_array($it) ? (object) $it : $it;
        return array_values(array_map($cast, $this->isVariadic && is_array($value) ? $value : [$value]));
    }

    public function jsonSerialize(): mixed
    {
        $isOn = $this->type->may('flag') && $this->default() === true;
        $marks = array_filter(['optional' => $this->isOptional, 'on' => $isOn, 'spread' => $this->isVariadic]);
        return ['name' => $this->name, 'type' => $this->type, ...$marks];
    }
}

/**
 * The arguments for a call. One that is left out gets its default, or is not passed if no later one is.
 *
 * @param list<Parameter> $parameters
 * @param array<string, mixed> $values by the parameter's name
 * @return list<mixed>
 */
function arguments(array $parameters, array $values): array
{
    $isIdle = static fn(Parameter $it): bool => $it->isOptional && !array_key_exists($it->name, $values);
    while ($parameters !== [] && $isIdle($parameters[count($parameters) - 1])) {
        array_pop($parameters);
    }
    $arguments = [];
    foreach ($parameters as $it) {
        $isSet = array_key_exists($it->name, $values);
        array_push($arguments, ...$it->pass($isSet ? $values[$it->name] : $it->default()));
    }
    return $arguments;
}
