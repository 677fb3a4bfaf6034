<?php

// Sends PHP's HTTP streams through the recorder, which refuses what is not meant for it. The proxy
// variables do the same for cURL, and the harness disables the functions that start programs.

declare(strict_types=1);

namespace Urlconform;

function recorder(): string
{
    return (string) getenv('URLCONFORM_RECORDER');
}

/** Leaves the adapter's folder, once the prelude has loaded what it needs from there. */
function enterScratch(): void
{
    chdir((string) getenv('URLCONFORM_SCRATCH'));
}

if (recorder() !== '') {
    putenv('HOME=' . (string) getenv('URLCONFORM_HOME'));
    stream_context_set_default(['http' => ['proxy' => 'tcp://' . recorder(), 'request_fulluri' => true]]);
    // An autoloader may name its files from the adapter's folder.
    putenv('URLCONFORM_DIR=' . (string) getcwd());
    $absolute = static fn(string $folder): string => (string) realpath($folder);
    $folders = array_map($absolute, ['.', ...explode(PATH_SEPARATOR, (string) get_include_path())]);
    set_include_path(implode(PATH_SEPARATOR, array_filter($folders)));
}
