<?php

// The same app with the setting that urlconform suggests.

declare(strict_types=1);

$path = rawurldecode(explode('?', $_SERVER['REQUEST_URI'])[0]);
$_SERVER['PATH_INFO'] = $path;
require __DIR__ . '/index.php';
