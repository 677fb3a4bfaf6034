<?php

// Notes what the sandbox refuses, of which PHP only warns.

declare(strict_types=1);

namespace Urlconform;

function guard(string $recorder): void
{
    $earlier = set_error_handler(null);
    $note = static function (int $level, string $message, string $file, int $line) use ($earlier): mixed {
        if (preg_match('/denied|unreachable|getaddrinfo|Unable to connect/', $message) === 1) {
            file_put_contents((string) getenv('URLCONFORM_NOTES'), "{$message}\n", FILE_APPEND);
        }
        return is_callable($earlier) ? $earlier($level, $message, $file, $line) : false;
    };
    set_error_handler($note);
    // With no sandbox, only the recorder as their proxy keeps HTTP streams from other hosts.
    if (getenv('URLCONFORM_UNCONFINED') !== false) {
        stream_context_set_default(['http' => ['proxy' => "tcp://{$recorder}", 'request_fulluri' => true]]);
    }
}

if (getenv('URLCONFORM_RECORDER') !== false) {
    guard(explode(' ', (string) getenv('URLCONFORM_RECORDER'))[0]);
}
