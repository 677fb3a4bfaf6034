<?php

// Reads the types of doc comments, in the syntax that PHPStan and Psalm share.

declare(strict_types=1);

namespace Urlconform;

final class DocReader
{
    public const QUOTED = '\'[^\']*\'|"[^"]*"';

    /** A pair of brackets of any kind, with all that is between them. */
    public const BRACKETED = '(?<pair>[(\[{](?:' . self::QUOTED . '|[^()\[\]{}]|(?&pair))*+[)\]}])';

    private int $offset = 0;

    /** @param \ReflectionClass<object>|null $scope the class in whose file the comment is */
    public function __construct(private string $text, private ?\ReflectionClass $scope)
    {
    }

    /** Takes what the pattern matches next, after any white space. */
    public function take(string $pattern): ?string
    {
        $found = [];
        if (preg_match("/\\G\\s*+({$pattern})/", $this->text, $found, 0, $this->offset) !== 1) {
            return null;
        }
        $this->offset += strlen($found[0]);
        return $found[1];
    }

    public function sees(string $pattern): bool
    {
        return $this->take("(?={$pattern})") !== null;
    }

    public function type(): Type
    {
        $alternatives = [];
        do {
            $this->take('\?');
            $type = $this->single();
            while ($this->take('\[\]') !== null) {
                $type = new Type('list', [$type]);
            }
            $alternatives[] = $type;
        } while ($this->take('\||&(?!\s*[$.])') !== null);
        return Type::union($alternatives);
    }

    private function single(): Type
    {
        if ($this->take('\(') !== null) {
            $type = $this->type();
            $this->take('\)');
            return $type;
        }
        $literal = $this->take(self::QUOTED . '|-?\d[\d.]*');
        if ($literal !== null) {
            return Type::constant(is_numeric($literal) ? $literal + 0 : substr($literal, 1, -1));
        }
        $name = (string) $this->take('\$this\b|[\w\\\\][\w\\\\-]*');
        if ($this->take('::') !== null) {
            $values = constants(className($name, $this->scope), (string) $this->take('[\w*]+'));
            return $values === [] ? new Type('any') : Type::constant($values[0]);
        }
        if ($this->take('(?<!\s)\{') !== null) {
            return $this->shape();
        }
        if ($this->take('(?<!\s)(?=\()' . self::BRACKETED) !== null && $this->take(':') !== null) {
            // What a callable returns is of no use here.
            $this->type();
        }
        $type = Type::named(className($name, $this->scope));
        return $this->take('(?<!\s)<') === null ? $type : $this->generic($type);
    }

    private function generic(Type $bare): Type
    {
        $arguments = [];
        do {
            $arguments[] = $this->type();
        } while ($this->take(',(?!\s*>)') !== null);
        $this->take(',?\s*>');
        if (!$bare->may('list', 'map')) {
            return $bare;
        }
        $hasNames = count($arguments) > 1 && $arguments[0]->kind !== 'number';
        return new Type($hasNames ? 'map' : 'list', array_slice($arguments, -1));
    }

    private function shape(): Type
    {
        $fields = [];
        $others = [];
        while (!$this->sees('\}')) {
            if ($this->take('\.\.\.[^}]*') !== null) {
                $others[] = Type::named('array');
                break;
            }
            $key = $this->take('(?:' . self::QUOTED . '|[^\s:?,{}]+)(?=\s*\??\s*:(?!:))') ?? (string) count($fields);
            $isOptional = $this->take('\?(?=\s*:)') !== null;
            $this->take(':');
            $fields[] = new Parameter(trim($key, '\'"'), $this->type(), $isOptional);
            if ($this->take(',') === null) {
                break;
            }
        }
        $this->take('\}');
        return Type::union([new Type('fields', fields: $fields), ...$others]);
    }
}

/**
 * The class that a name means in the file of this class. Any other name stays as it is.
 *
 * @param \ReflectionClass<object>|null $scope
 */
function className(string $name, ?\ReflectionClass $scope): string
{
    $isKeyword = preg_match('/^[a-z-]*$/', $name) === 1;
    if (in_array($name, ['self', 'static', '$this'], true)) {
        return (string) $scope?->name;
    }
    if ($scope === null || $isKeyword || $name[0] === '\\') {
        return ltrim($name, '\\');
    }
    $first = explode('\\', $name)[0];
    $import = [];
    $pattern = "/^\\s*use\\s+\\\\?(?|([\\w\\\\]+)\\s+as\\s+{$first}|((?:[\\w\\\\]+\\\\)?{$first}))\\s*;/m";
    if (preg_match($pattern, implode(sourceLines($scope->getFileName())), $import) === 1) {
        return $import[1] . substr($name, strlen($first));
    }
    $sibling = $scope->getNamespaceName() . '\\' . $name;
    return findClass($sibling)?->name ?? $name;
}

/** @return list<mixed> the values of the class's constants whose names match the glob */
function constants(string $class, string $glob): array
{
    $all = findClass($class)?->getConstants() ?? [];
    return array_values(array_filter($all, static fn(string $it): bool => fnmatch($glob, $it), ARRAY_FILTER_USE_KEY));
}
