### How an app in each framework builds the URLs that it gives out. The code follows these words.

fix_with_handlers = { $usual }。例如，{ $handlers }
app-spring-boot-links = 下面的处理函数把每个值作为 URI 模板的变量传入，放进查询参数的 URL 也整体作为一个变量；`queryParam` 和 `path` 转义得不够
app-express-links = 下面的处理函数把每个值转义一次，放进查询参数的 URL 再整体转义一次；`redirect` 和 `links` 分不清值和 URL 的其余部分
app-django-links = 下面的视图把每个值转义一次，放进查询参数的 URL 再整体转义一次；`redirect` 和 `reverse` 转义得不够
app-fastapi-links = 下面的处理函数把每个值转义一次，放进查询参数的 URL 再整体转义一次；`url_for` 完全不转义，`RedirectResponse` 转义得不够
app-gin-links = 下面的处理函数把每个值转义一次，放进查询参数的 URL 再整体转义一次；`Redirect` 不转义任何 ASCII 字符，`url.PathEscape` 用于查询串时转义得不够
app-php-links = 下面几行把每个值转义一次，放进查询参数的 URL 再整体转义一次；`urlencode` 不能用于路径
