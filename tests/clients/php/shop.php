<?php

// An API client with planted faults. The other languages have the same methods.

namespace Shop;

class Tags
{
    public function __construct(private string $base)
    {
    }

    public function get(string $name)
    {
        return file_get_contents("$this->base/tags/" . rawurlencode($name));
    }

    public function remove($name)
    {
        return file_get_contents("$this->base/tags/" . str_replace('%2F', '/', rawurlencode($name)) . '/remove');
    }

    public function search(string $text)
    {
        $value = str_replace('%26', '&', rawurlencode($text));
        return file_get_contents("$this->base/tags?key=k3y-of-the-shop&q=$value");
    }

    /** @param int $year */
    public function count($year)
    {
        return file_get_contents("$this->base/years/$year");
    }
}

/** @method Tags tags() */
class Client
{
    public function __construct(private string $base)
    {
    }

    public function __call(string $name, array $arguments)
    {
        return new Tags($this->base);
    }

    public function export(string $name)
    {
        file_put_contents($name, file_get_contents("$this->base/exports/$name"));
    }

    public function elsewhere(string $name)
    {
        return file_get_contents(getenv('ELSEWHERE') . "/$name");
    }

    public function whoami(string $name)
    {
        $user = getenv('CLOUD_SECRET') ?: 'nobody';
        return file_get_contents("$this->base/$user/" . str_replace('%2F', '/', rawurlencode($name)));
    }
}
