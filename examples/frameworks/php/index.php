<?php

declare(strict_types=1);

$path = $_SERVER['PATH_INFO'] ?? '';
$value = match (true) {
    str_starts_with($path, '/segment/') => substr($path, strlen('/segment/')),
    $path === '/param' => $_GET['q'] ?? null,
    $path === '/list' => $_GET['id'] ?? null,
    default => null,
};
header('Content-Type: application/json');
echo (string) json_encode(['value' => $value], JSON_INVALID_UTF8_SUBSTITUTE);
