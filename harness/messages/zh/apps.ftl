### What to tell the team of an app or a gateway, where a cause's own fix is meant for a library call.

app-any-encoded-slash-refused = 把这个值改放到查询参数里；许多路由不接受路径段中的“/”，无论是否转义
app-any-value-missing = 让发送方转义“;”和“+”；如果值仍然丢失，就改放到查询参数里，服务器不会像整理路径那样改动参数
app-any-too-long = 把这个值改放到查询参数或请求体里，或调高上限；有些路由对路径段的长度限制远小于查询串
app-any-bad-escape-accepted = 在过滤器中拒绝这类请求；遵守约定的发送方不会写出它们，因此也可以给适配器加上 `accept: accepts`
app-any-wrong-charset = 让发送方按应用读取 URL 所用的字符集转义全部文本，并在适配器的 `policy` 中用 `charset` 写明
app-any-item-split = 把这类列表放进请求体，或直接读取参数的原始值而不是转换后的列表
app-any-list-cut = 把长列表放进请求体，或分成多次请求发送
app-any-list-not-read = 改用应用能接收的列表写法，并在适配器的 `policy` 中用 `lists` 写明
app-spring-boot-encoded-slash-refused = 把这个值改放到查询参数里，或让 Tomcat 把 %2F 原样交给 Spring
app-spring-boot-encoded-backslash-refused = 把这个值改放到查询参数里，或让 Tomcat 把 %5C 原样交给 Spring
app-spring-boot-item-split = 让 Spring 不再拆分和修剪单独的一项；此后在所有处理函数中，“id=1,2”都只算一项
app-spring-boot-too-many-parameters = 把长列表放进请求体，或在 application.properties 中调高上限
app-spring-boot-too-long = 把长值放进请求体，或在 application.properties 中调高上限
app-express-list-cut = 把长列表放进请求体，或取消查询解析器的上限
app-express-list-as-string = 把单独的字符串包成列表
app-express-too-long = 把长值放进请求体，或在启动 Node 时调高上限
app-django-encoded-slash-refused = 把这个值改放到查询参数里，或让路由的最后一部分接受任意文本；Django 会先解码路径再匹配路由
app-django-too-many-parameters = 把长列表放进请求体，或在 settings 中调高上限
app-fastapi-encoded-slash-refused = 把这个值改放到查询参数里，或让路由的最后一部分接受任意文本；路径会先被解码再匹配路由
app-gin-encoded-slash-refused = 把这个值改放到查询参数里，或按未解码的路径匹配路由，把下面几行写在各路由之前
app-gin-value-missing = Go 会丢弃含有未转义“;”或孤立“%”的参数；让发送方转义它们，并把下面几行写在各路由之前以拒绝这类查询串
app-php-value-missing = 把这个值改放到查询参数里，或从 REQUEST_URI 取路径，因为服务器会在 PATH_INFO 中合并斜杠并去掉点段
app-php-one-item-kept = 把列表写成“id[]=1&id[]=2”，$_GET 会把它读成列表，并给适配器加上下面的约定
app-php-list-cut = 把长列表放进请求体，或在 php.ini 中调高上限
caddy-escapes-marks = Caddy 改写路径时会转义未编码的 ! ' ( ) 和 *。值能正确送达；需要签名的路径应事先转义这些字符。
