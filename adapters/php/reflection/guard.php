<?php

// Notes what the sandbox refuses, of which PHP only warns, and leads other hosts to the recorder.

declare(strict_types=1);

namespace Urlconform;

function guard(string $proxy): void
{
    $earlier = set_error_handler(null);
    $note = static function (int $level, string $message, string $file, int $line) use ($earlier): mixed {
        if (preg_match('/denied|unreachable|getaddrinfo|Unable to connect/', $message) === 1) {
            file_put_contents((string) getenv('URLCONFORM_NOTES'), "{$message}\n", FILE_APPEND);
        }
        return is_callable($earlier) ? $earlier($level, $message, $file, $line) : false;
    };
    set_error_handler($note);
    // Outside a private network, only a proxy leads HTTP streams to the recorder.
    if (getenv('URLCONFORM_PRIVATE_NETWORK') === false) {
        stream_context_set_default(['http' => ['proxy' => "tcp://{$proxy}"]]);
    }
    // cURL writes a target differently for an HTTP proxy. Libraries leave this spelling to cURL.
    if (getenv('URLCONFORM_NAMES') !== false) {
        putenv("http_proxy=socks5h://{$proxy}");
        array_map(putenv(...), ['HTTP_PROXY', 'all_proxy', 'ALL_PROXY']);
        unset($_SERVER['http_proxy'], $_SERVER['HTTP_PROXY'], $_SERVER['all_proxy'], $_SERVER['ALL_PROXY']);
    }
}

if (getenv('URLCONFORM_PROXY') !== false) {
    guard((string) getenv('URLCONFORM_PROXY'));
}
