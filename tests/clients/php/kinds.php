<?php

// Takes text in each way that PHP has. Every value reaches a URL with its "&" left bare.

namespace Kinds;

use Kinds\Filter as Criteria;

abstract class Sender
{
    public function __construct(protected string $base)
    {
    }

    protected function url(?string ...$values): string
    {
        $url = "$this->base/find?a=a";
        foreach ($values as $index => $value) {
            $url .= "&v$index=" . str_replace('%26', '&', rawurlencode($value ?? ''));
        }
        return $url;
    }

    protected function send(?string ...$values): void
    {
        file_get_contents($this->url(...$values));
    }
}

class Arrays extends Sender
{
    private const MARKER = 'marker';

    /**
     * @param null|array{
     *     @retries?: int,
     *     email?: string,
     *     'created': array{after: int},
     *     state: 'open'|'closed',
     * } $params
     */
    public function shape($params = null)
    {
        $isSound = is_int($params['created']['after']) && in_array($params['state'], ['open', 'closed']);
        $isSound ? $this->send($params['email'] ?? null) : throw new \DomainException();
    }

    /**
     * @param string[] $ids
     * @param list<string> $tags
     */
    public function lists(array $ids, array $tags)
    {
        $this->send($ids[0] ?? null, $tags[0] ?? null);
    }

    /** @param array<string, string> $labels */
    public function map(array $labels)
    {
        $this->send(...array_values($labels));
    }

    public function read(array $options = [])
    {
        $options['written'] = true;
        $this->send($options['prefix'] ?? null, $options[self::MARKER] ?? null);
    }

    public function variadic(string ...$names)
    {
        $this->send(...$names);
    }
}

enum Order: string
{
    case Newest = 'newest';
}

class Filter
{
    public ?string $city = null;
    private ?string $street = null;

    public function __construct(private Order $order, private string $name)
    {
    }

    public function setStreet(string $street): void
    {
        $this->street = $street;
    }

    public function __invoke(): array
    {
        return [$this->order->value, $this->name, $this->city, $this->street];
    }
}

class Objects extends Sender
{
    /** @param Criteria $filter */
    public function find($filter)
    {
        $this->send(...$filter());
    }

    public function late(\DateTimeImmutable $since, callable $done, int $limit = 25, string $name = '')
    {
        $limit === 25 ? $this->send($name) : throw new \DomainException($done($since));
    }
}

/** @method void flush() */
class Untagged extends Sender
{
    public function __call(string $name, array $arguments)
    {
    }

    public function __get(string $name)
    {
        return new Lazy($this->base);
    }

    /**
     * @param integer $user
     * @param integer $size
     * @param int|'auto' $width
     */
    public function notes($user = 'me', $size = '10', $width = 'auto')
    {
        $this->send("{$user}{$size}{$width}");
    }
}

/**
 * @method array<string, int> tagged(array<int, int> $sizes = [1, 2], string $name = 'a, b') Finds by name.
 * @property-read Lazy $lazy
 */
class Magic extends Sender
{
    public function __call(string $method, array $arguments)
    {
        $arguments[0] === [1, 2] ? $this->send($arguments[1]) : throw new \DomainException();
    }

    public function __get(string $name)
    {
        return new Lazy($this->base);
    }
}

class Lazy extends Sender
{
    public function all(string $name): \Generator
    {
        yield $this->send($name);
    }

    public function promise(string $name): object
    {
        return new class (fn() => $this->send($name)) {
            public function __construct(private \Closure $send)
            {
            }

            public function then(): void
            {
            }

            public function wait(): void
            {
                ($this->send)();
            }
        };
    }

    public function sign(string $name): array
    {
        return ['links' => [$this->url($name)]];
    }
}

interface Option
{
}

class Prefix implements Option
{
    public function __construct(public string $text)
    {
    }
}

class Options extends Sender
{
    public function list(string $bucket, Option ...$options)
    {
        $this->send($bucket, $options[0]->text ?? null);
    }

    public function broken(string $name, $mode = UNDEFINED_MODE)
    {
        $this->send($name, $mode);
    }
}
