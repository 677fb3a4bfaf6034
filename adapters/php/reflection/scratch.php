<?php

// A client's calls run in a scratch folder, with a scratch home.

declare(strict_types=1);

namespace Urlconform;

/** Leaves the adapter's folder, once the prelude has loaded what it needs from there. */
function enterScratch(): void
{
    chdir((string) getenv('URLCONFORM_SCRATCH'));
}

if (getenv('URLCONFORM_SCRATCH') !== false) {
    putenv('HOME=' . (string) getenv('URLCONFORM_HOME'));
    // An autoloader may name its files from the adapter's folder.
    putenv('URLCONFORM_DIR=' . (string) getcwd());
    $absolute = static fn(string $folder): string => (string) realpath($folder);
    $folders = array_map($absolute, ['.', ...explode(PATH_SEPARATOR, (string) get_include_path())]);
    set_include_path(implode(PATH_SEPARATOR, array_filter($folders)));
}
