<?php

// Lists and calls the methods of an API client; docs/protocol.md describes the exchange.

declare(strict_types=1);

namespace Urlconform;

require __DIR__ . '/scratch.php';
require __DIR__ . '/parameters.php';

final class Reflection
{
    /** A client may hold or extend these, but their methods take whole URLs. */
    private const HTTP_LIBRARIES = ['GuzzleHttp', 'Psr', 'Http', 'Curl'];

    /** @var list<string> the vendors that the client's classes come from; only their code is listed */
    private array $home = [];

    public function __construct(private object $client)
    {
        for ($class = new \ReflectionClass($client); $class !== false; $class = $class->getParentClass()) {
            if (!in_array(self::vendor($class), self::HTTP_LIBRARIES, true)) {
                $this->home[] = self::vendor($class);
            }
        }
    }

    /** @param \ReflectionClass<object> $class */
    private static function vendor(\ReflectionClass $class): string
    {
        return explode('\\', $class->getNamespaceName())[0];
    }

    /** @param \ReflectionClass<object> $class */
    private function isHome(\ReflectionClass $class): bool
    {
        return !$class->isInternal() && in_array(self::vendor($class), $this->home, true);
    }

    /** The type's name if the object is part of the client, else nothing. */
    public function serviceType(mixed $thing): string
    {
        return is_object($thing) && $this->isHome(new \ReflectionClass($thing)) ? $thing::class : '';
    }

    /** @return array<string, array{string, string}> `@method` and `@property` tags: the tag and any parameters */
    private static function magic(object $service): array
    {
        $magic = [];
        $pattern = '/@(method|property)\S*\s+(?!static)(?:\S+\s+)?(?:(\w+)\((.*)\)|\$(\w+))/';
        for ($class = new \ReflectionClass($service); $class !== false; $class = $class->getParentClass()) {
            $tags = [];
            preg_match_all($pattern, (string) $class->getDocComment(), $tags, PREG_SET_ORDER);
            foreach ($tags as $tag) {
                $magic[$tag[4] ?? $tag[2]] ??= [$tag[1], $tag[3]];
            }
        }
        return $magic;
    }

    /** @return list<Parameter>|null null for a property */
    private static function parameters(object $service, string $name): ?array
    {
        if (method_exists($service, $name) && (new \ReflectionMethod($service, $name))->isPublic()) {
            return Parameter::ofMethod(new \ReflectionMethod($service, $name));
        }
        [$tag, $list] = self::magic($service)[$name] ?? ['property', ''];
        return $tag === 'method' ? Parameter::ofTag($list) : null;
    }

    /** @return list<string> */
    public function members(object $service): array
    {
        $sources = array_fill_keys(array_keys(self::magic($service)), ['', '']);
        foreach (array_keys(array_filter(array_map($this->serviceType(...), get_object_vars($service)))) as $name) {
            $sources[$name] = ['', ''];
        }
        foreach ((new \ReflectionClass($service))->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
            if (!$method->isStatic() && $method->name[0] !== '_' && $this->isHome($method->getDeclaringClass())) {
                $sources[$method->name] = [(string) $method->getFileName(), (string) $method->getStartLine()];
            }
        }
        $listed = [];
        foreach ($sources as $name => $source) {
            $parameters = self::parameters($service, (string) $name);
            $slots = array_filter(array_map(static fn(Parameter $it): string => $it->slot(), $parameters ?? []));
            $listed[] = implode("\t", [$parameters === null ? 'field' : 'method', $name, $name, ...$source, ...$slots]);
        }
        return $listed;
    }

    /**
     * Calls one member after another. The result is a service, a string, or null for anything else.
     *
     * @param list<string> $words
     */
    public function follow(array $words): object|string|null
    {
        $reached = $this->client;
        while (($word = array_shift($words)) !== null) {
            $reached = is_object($reached) ? self::usable(self::member($reached, substr($word, 1), $words)) : $reached;
        }
        return self::usable(self::finish($reached));
    }

    /** @param list<string> $words loses those that are the member's arguments */
    private static function member(object $service, string $name, array &$words): mixed
    {
        $parameters = self::parameters($service, $name);
        if ($parameters === null) {
            // @mago-expect analysis:string-member-selector,ambiguous-object-property-access
            return $service->{$name};
        }
        $arguments = [];
        $given = 0;
        foreach ($parameters as $parameter) {
            $text = $parameter->slot() === '' ? '-' : (string) array_shift($words);
            $arguments[] = $parameter->argument($text === '-' ? null : substr($text, 1));
            $given = $text === '-' && $parameter->isOptional ? $given : count($arguments);
        }
        /** @var callable(mixed...): mixed $method */
        $method = [$service, $name];
        // call_user_func_array converts types as the team's own code would without strict_types.
        return call_user_func_array($method, array_slice($arguments, 0, $given));
    }

    private static function usable(mixed $result): object|string|null
    {
        return is_object($result) || is_string($result) ? $result : null;
    }

    /** Makes a lazy result send its first request. */
    private static function finish(mixed $result): mixed
    {
        if ($result instanceof \Generator) {
            $result->current();
        }
        $isPromise = is_object($result) && method_exists($result, 'then') && method_exists($result, 'wait');
        return $isPromise ? (new \ReflectionMethod($result, 'wait'))->invoke($result) : $result;
    }
}

/**
 * @param list<string> $items
 * @param callable(string): object $build
 * @return \SplFixedArray<string>
 */
function answer(array $items, callable $build): \SplFixedArray
{
    /** @var Reflection|null $reflection */
    static $reflection = null;
    enterScratch();
    try {
        $verb = array_shift($items);
        if ($verb === 'new' || $reflection === null) {
            $reflection = new Reflection($build((string) array_pop($items)));
        }
        $reached = $reflection->follow($items);
        $listed = $verb === 'list' && is_object($reached) ? $reflection->members($reached) : [];
        $outcome = is_string($reached) ? ['text', $reached] : ['returned', $reflection->serviceType($reached)];
        $answer = [...$outcome, ...$listed];
    } catch (\Throwable $error) {
        $answer = ['raised', $error::class . ': ' . $error->getMessage()];
    }
    /** @var \SplFixedArray<string> */
    return \SplFixedArray::fromArray($answer);
}
