### What a team sees in production, and the sign by which they would recognise it.

symptom-garbled = 出现乱码
    .sign = `中文` 到了对方那里变成 `??`、`��` 或 `锟斤拷`。
symptom-cut-short = 值被截断
    .sign = 发出的是 `R&D`，收到的只有 `R`；发出 `C#`，只剩 `C`。
symptom-space-plus = 空格与加号混淆
    .sign = `a b` 变成了 `a+b`，或者 base64、电话号码里的 `+` 变成了空格。
symptom-signature = 验签失败
    .sign = 多数请求正常，一旦带有空格、`*` 或 `~` 就验签失败，或无法命中缓存。
symptom-not-found = 编码后的斜杠导致 404
    .sign = 路径中带有 `a/b` 这类名称时，找不到资源。
symptom-double-encoding = 重复编码
    .sign = 日志里出现 `%2520`，或者用户看到的文本里夹着 `%20`。
symptom-data-lost = 数据悄悄丢失
    .sign = 值为空的参数不见了，或者 `id=1&id=2` 只剩下一个 id。
symptom-refused = 正常请求被拒绝
    .sign = 输入是合法的，却抛出异常或返回 400。
symptom-bad-input-accepted = 非法输入被接受
    .sign = 同一个 `%zz`，有的服务接受、有的报错，出错的位置离源头很远。
symptom-wrong-address = 访问了错误的地址
    .sign = 一个服务校验过的 URL，被另一个服务解析成了别的地址。
