<?php

// Describes and makes the objects that methods take, by their constructors, public properties and setters.

declare(strict_types=1);

namespace Urlconform;

final class ObjectMaker
{
    /** @var list<Parameter> */
    private array $ofConstructor = [];

    /** @var array<string, Parameter> the constructor's parameters, and then what can be set afterwards */
    private array $fields = [];

    /** @var array<string, \Closure(object, mixed): mixed> */
    private array $setters = [];

    /** @param \ReflectionClass<object> $class */
    private function __construct(private \ReflectionClass $class)
    {
        $constructor = $class->getConstructor();
        $this->ofConstructor = $constructor === null ? [] : Parameter::allOf($constructor);
        foreach ($this->ofConstructor as $parameter) {
            $this->fields[$parameter->name] = $parameter;
        }
        array_map($this->addProperty(...), $class->getProperties(\ReflectionProperty::IS_PUBLIC));
        array_map($this->addSetter(...), $class->getMethods(\ReflectionMethod::IS_PUBLIC));
    }

    /** Null for an interface, an abstract class, and a class that only a factory makes. */
    public static function of(string $class): ?self
    {
        /** @var array<string, self> $known */
        static $known = [];
        if (!isset($known[$class]) && class_exists($class) && (new \ReflectionClass($class))->isInstantiable()) {
            $known[$class] = new self(new \ReflectionClass($class));
        }
        return $known[$class] ?? null;
    }

    /** @return list<Parameter>|null */
    public static function describe(string $class): ?array
    {
        try {
            $maker = self::of($class);
            return $maker === null ? null : array_values($maker->fields);
        } catch (\Throwable) {
            return null;
        }
    }

    private function addProperty(\ReflectionProperty $property): void
    {
        if ($property->isStatic() || $property->isReadOnly()) {
            return;
        }
        $owner = $property->getDeclaringClass();
        $doc = (tags($property->getDocComment(), 'var', $owner)[0] ?? null)?->type() ?? new Type('any');
        $type = Type::native($property->getType(), $owner)->refinedBy($doc);
        // To read a typed property that nothing has set is an error.
        $isOptional = $property->hasDefaultValue() || $this->class->getConstructor() !== null;
        $field = new Parameter($property->name, $type, $isOptional, false, $property->getDefaultValue(...));
        $this->add($field, $property->setValue(...));
    }

    private function addSetter(\ReflectionMethod $method): void
    {
        $takesOne = $method->getNumberOfParameters() > 0 && $method->getNumberOfRequiredParameters() < 2;
        $name = (string) preg_replace('/^(set|with)(?=[A-Z])/', '', $method->name);
        if ($takesOne && !$method->isStatic() && $name !== $method->name) {
            $first = Parameter::allOf($method)[0];
            $set = static fn(object $object, mixed $value): mixed
                => $method->invokeArgs($object, arguments([$first], [$first->name => $value]));
            $this->add(new Parameter(lcfirst($name), $first->type, true), $set);
        }
    }

    /** @param \Closure(object, mixed): mixed $set */
    private function add(Parameter $field, \Closure $set): void
    {
        if (!isset($this->fields[$field->name])) {
            $this->fields[$field->name] = $field;
            $this->setters[$field->name] = $set;
        }
    }

    public function type(): Type
    {
        return new Type('fields', fields: array_values($this->fields));
    }

    /** @param array<string, mixed> $values */
    public function make(array $values): object
    {
        // Another library's class is asked for with no values, whatever its constructor needs.
        $isBare = $values === [] && ($this->class->getConstructor()?->getNumberOfRequiredParameters() ?? 0) > 0;
        $object = $isBare
            ? $this->class->newInstanceWithoutConstructor()
            : $this->class->newInstance(...arguments($this->ofConstructor, $values));
        foreach (array_intersect_key($this->setters, $values) as $name => $set) {
            // A method such as `withName` gives a changed copy.
            /** @var object|scalar|null $result */
            $result = $set($object, $values[$name]);
            $object = $result instanceof $object ? $result : $object;
        }
        return $object;
    }
}
