<?php

// Wrong on purpose: urlencode writes a space as "+", which a path keeps.

declare(strict_types=1);

header('Location: /orders/' . urlencode((string) filter_input(INPUT_GET, 'q')));
