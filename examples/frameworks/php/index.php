<?php

declare(strict_types=1);

$path = $_SERVER['PATH_INFO'] ?? '';
if ($path === '/open') {
    $id = (string) filter_input(INPUT_GET, 'id');
    if (in_array($id, ['', '.', '..'], true)) {
        http_response_code(400);
        exit;
    }
    $order = '/orders/' . rawurlencode($id);
    header('Location: /login?next=' . rawurlencode($order));
    exit;
}
if ($path === '/search') {
    $parameters = ['q' => (string) filter_input(INPUT_GET, 'q'), 'page' => 2];
    $query = http_build_query($parameters, '', '&', PHP_QUERY_RFC3986);
    header("Link: </search?$query>; rel=\"next\"");
    exit;
}

$value = match (true) {
    str_starts_with($path, '/segment/') => substr($path, strlen('/segment/')),
    $path === '/param' => $_GET['q'] ?? null,
    $path === '/list' => $_GET['id'] ?? null,
    default => null,
};
header('Content-Type: application/json');
echo (string) json_encode(['value' => $value], JSON_INVALID_UTF8_SUBSTITUTE);
