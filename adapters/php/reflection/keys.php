<?php

// Finds the keys that a function's body reads of an array, which is all that many options arrays declare.

declare(strict_types=1);

namespace Urlconform;

/** @return list<string> */
function sourceLines(string|false $file): array
{
    /** @var array<string, list<string>> $read */
    static $read = [];
    return $read[(string) $file] ??= array_values(is_file((string) $file) ? (file((string) $file) ?: []) : []);
}

final class KeysRead
{
    /** @var list<string> the function's tokens, without comments and white space */
    private array $tokens = [];

    public function __construct(private \ReflectionFunctionAbstract $function)
    {
        $start = (int) $function->getStartLine() - 1;
        $lines = array_slice(sourceLines($function->getFileName()), $start, (int) $function->getEndLine() - $start);
        foreach (extension_loaded('tokenizer') ? \PhpToken::tokenize('<?php ' . implode($lines)) : [] as $token) {
            if (!$token->isIgnorable()) {
                $this->tokens[] = $token->text;
            }
        }
    }

    /** The type, with the keys that are read of this parameter as a further alternative. */
    public function addTo(Type $type, string $parameter): Type
    {
        if ($type->may('fields') || !$type->may('map', 'list', 'any')) {
            return $type;
        }
        $paths = array_map($this->keysAfter(...), array_keys($this->tokens, "\${$parameter}", true));
        $shape = self::shape($paths, $type->at(''));
        return $shape->kind === 'fields' && $shape !== $type->at('') ? Type::union([$shape, $type]) : $type;
    }

    /** @return list<string> the keys in `$options['a']['b']`, unless that is assigned to */
    private function keysAfter(int $index): array
    {
        $keys = [];
        while (($this->tokens[$index + 1] ?? '') === '[') {
            $length = ($this->tokens[$index + 3] ?? '') === '::' ? 3 : 1;
            $key = $this->key(array_slice($this->tokens, $index + 2, $length));
            $index += $length + 2;
            if ($key === null || ($this->tokens[$index] ?? '') !== ']') {
                return $keys;
            }
            $keys[] = $key;
        }
        return ($this->tokens[$index + 1] ?? '') === '=' ? [] : $keys;
    }

    /** @param list<string> $tokens a string, a class's constant, or the bare word of `"$options[key]"` */
    private function key(array $tokens): ?string
    {
        if (count($tokens) === 3) {
            $scope = $this->function instanceof \ReflectionMethod ? $this->function->getDeclaringClass() : null;
            return array_filter(constants(className($tokens[0], $scope), $tokens[2]), is_string(...))[0] ?? null;
        }
        $found = [];
        return preg_match('/^(?|\'(.+)\'|"(.+)"|([a-z]\w*))$/', $tokens[0] ?? '', $found) === 1 ? $found[1] : null;
    }

    /** @param list<list<string>> $paths */
    private static function shape(array $paths, Type $leaf): Type
    {
        $below = [];
        foreach (array_filter($paths) as $path) {
            $below[$path[0]][] = array_slice($path, 1);
        }
        $fields = [];
        foreach ($below as $key => $rest) {
            $fields[] = new Parameter("{$key}", self::shape($rest, $leaf), true);
        }
        return $fields === [] ? $leaf : new Type('fields', fields: $fields);
    }
}
