<?php

// Lists the members of a service, and uses one by its key.

declare(strict_types=1);

namespace Urlconform;

/** A client that is an array. Its items are its properties. */
final class Clients extends \stdClass
{
    public static function orOne(mixed $client): object
    {
        if (!is_array($client)) {
            return is_object($client) ? $client : throw new \TypeError('the client is ' . get_debug_type($client));
        }
        $clients = new self();
        $counts = [];
        foreach (array_map(self::orOne(...), $client) as $item) {
            $name = (string) preg_replace('/.*\\\\/', '', get_debug_type($item));
            $counts[$name] = ($counts[$name] ?? 0) + 1;
            // @mago-expect analysis:string-member-selector
            $clients->{$counts[$name] > 1 ? "{$name}#{$counts[$name]}" : $name} = $item;
        }
        return $clients;
    }
}

/**
 * Nothing for PHP's own classes. The name of an anonymous class loses the path that it ends in.
 *
 * @param \ReflectionClass<object> $class
 */
function origin(\ReflectionClass $class): string
{
    return $class->isInternal() ? '' : explode("\0", $class->name)[0];
}

/** Those of an object's class and of its parents, one on a line. */
function origins(mixed $value): string
{
    if ($value instanceof Clients) {
        return implode("\n", array_filter(array_map(origins(...), get_object_vars($value))));
    }
    $origins = [];
    for ($class = is_object($value) ? new \ReflectionClass($value) : false; $class; $class = $class->getParentClass()) {
        $origins[] = origin($class);
    }
    return implode("\n", array_filter($origins));
}

function typeName(mixed $value): string
{
    return is_object($value) ? (string) preg_replace('~\x00.*/~s', ' ', $value::class) : '';
}

/** A public method, or a closure in a public property. */
function functionOf(object $service, string $name): ?\ReflectionFunctionAbstract
{
    if (method_exists($service, $name) && (new \ReflectionMethod($service, $name))->isPublic()) {
        return new \ReflectionMethod($service, $name);
    }
    $closures = array_filter(get_object_vars($service), static fn(mixed $it): bool => $it instanceof \Closure);
    return isset($closures[$name]) ? new \ReflectionFunction($closures[$name]) : null;
}

/** @return list<Parameter>|null null for a property */
function parametersOf(object $service, string $name): ?array
{
    /** @var array<string, array<string, list<Parameter>>> $ofMethods */
    static $ofMethods = [];
    $function = functionOf($service, $name);
    return match (true) {
        $function instanceof \ReflectionMethod => $ofMethods[$function->class][$name] ??= Parameter::allOf($function),
        $function !== null => Parameter::allOf($function),
        default => (MagicMember::allOf(new \ReflectionClass($service))[$name] ?? null)?->parameters(),
    };
}

function useMember(object $service, string $name, Steps $steps): mixed
{
    $parameters = parametersOf($service, $name);
    if ($parameters === null) {
        // @mago-expect analysis:string-member-selector,ambiguous-object-property-access
        return $service->{$name};
    }
    $function = functionOf($service, $name);
    /** @var callable(mixed...): mixed $callable */
    $callable = $function instanceof \ReflectionFunction ? $function->getClosure() : [$service, $name];
    // call_user_func_array converts types as the team's own code would without strict_types.
    return call_user_func_array($callable, $steps->arguments($parameters));
}

/**
 * @param \ReflectionClass<object>|\ReflectionFunctionAbstract $code
 * @return array{file: string, line: int}
 */
function position(\ReflectionClass|\ReflectionFunctionAbstract $code): array
{
    return ['file' => (string) $code->getFileName(), 'line' => (int) $code->getStartLine()];
}

/** @return list<array<string, mixed>> */
function members(object $service): array
{
    $class = new \ReflectionClass($service);
    $sources = [];
    $magic = ['__invoke', '__get', '__call'];
    foreach (MagicMember::allOf($class) as $name => $member) {
        $sources[$name] = ['origin' => origin($member->owner), ...position($member->owner)];
        // Where tags name what a magic method makes up, they stand for it.
        $magic = array_diff($magic, [$member->maker()]);
    }
    foreach (array_filter(get_object_vars($service), is_object(...)) as $name => $value) {
        $sources[$name] = $value instanceof \Closure
            ? ['origin' => origin($class), ...position(new \ReflectionFunction($value))]
            : ['origin' => origins($value)];
    }
    foreach ($class->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
        if (!$method->isStatic() && ($method->name[0] !== '_' || in_array($method->name, $magic, true))) {
            $sources[$method->name] = ['origin' => origin($method->getDeclaringClass()), ...position($method)];
        }
    }
    $members = [];
    foreach (array_filter($sources, static fn(array $it): bool => $it['origin'] !== '') as $name => $source) {
        $members[] = ['name' => (string) $name, 'key' => (string) $name, ...$source, ...signature($service, "$name")];
    }
    return $members;
}

/** @return array<string, mixed> */
function signature(object $service, string $name): array
{
    try {
        // Writing a parameter evaluates its default, which may fail too.
        return ['parameters' => json_decode(json(parametersOf($service, $name)))];
    } catch (\Throwable $error) {
        return ['parameters' => [], 'error' => failure($error)];
    }
}
