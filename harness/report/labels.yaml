# What people call each op and symptom.
ops:
  encode-param: { en: Encode a parameter, zh: 编码查询参数 }
  encode-segment: { en: Encode a segment, zh: 编码路径段 }
  encode-path: { en: Encode a path, zh: 编码整条路径 }
  decode-param: { en: Decode a parameter, zh: 解码查询参数 }
  decode-segment: { en: Decode a segment, zh: 解码路径段 }
  build-query: { en: Build a query, zh: 构造查询串 }
  parse-query: { en: Parse a query, zh: 解析查询串 }
  encode-list: { en: Encode a list, zh: 编码列表参数 }
  decode-list: { en: Decode a list, zh: 解码列表参数 }
  build-url: { en: Build a URL, zh: 构造 URL }
  request: { en: Request a URL with a value, zh: 发送带值的请求 }
  client: { en: Call an API client, zh: 调用 API 客户端 }
  split: { en: Split a URL, zh: 拆分 URL }
  resolve: { en: Resolve a reference, zh: 解析相对引用 }
  normalize: { en: Normalise a URL, zh: 规范化 URL }
  to-ascii: { en: Write a host in ASCII, zh: 域名转 ASCII }
  sign-query: { en: Sign parameters, zh: 生成参数签名串 }
  sign-url: { en: Sign a URL, zh: 生成 URL 签名串 }
  keep-url: { en: Keep a finished URL, zh: 原样保留完整 URL }
  name-download: { en: Name a download, zh: 指定下载文件名 }
  send: { en: Send a request, zh: 发送请求 }
symptoms:
  garbled:
    title: { en: Garbled text, zh: 出现乱码 }
    sign:
      en: '`中文` arrives as `??`, `��` or `锟斤拷`.'
      zh: '`中文` 到了对方那里变成 `??`、`��` 或 `锟斤拷`。'
  cut-short:
    title: { en: A value cut short, zh: 值被截断 }
    sign:
      en: '`R&D` arrives as `R`, or `C#` as `C`.'
      zh: '发出的是 `R&D`，收到的只有 `R`；发出 `C#`，只剩 `C`。'
  space-plus:
    title: { en: Space and plus swapped, zh: 空格与加号混淆 }
    sign:
      en: '`a b` arrives as `a+b`, or base64 and phone numbers get a space for their `+`.'
      zh: '`a b` 变成了 `a+b`，或者 base64、电话号码里的 `+` 变成了空格。'
  signature:
    title: { en: Signature mismatch, zh: 验签失败 }
    sign:
      en: 'Most requests pass, but one with a space, `*` or `~` is refused, or misses the cache.'
      zh: '多数请求正常，一旦带有空格、`*` 或 `~` 就验签失败，或无法命中缓存。'
  not-found:
    title: { en: 404 on an encoded slash, zh: 编码后的斜杠导致 404 }
    sign:
      en: 'A path that holds a name such as `a/b` is not found.'
      zh: '路径中带有 `a/b` 这类名称时，找不到资源。'
  double-encoding:
    title: { en: Double encoding, zh: 重复编码 }
    sign:
      en: 'Logs show `%2520`, or users see `%20` in their text.'
      zh: '日志里出现 `%2520`，或者用户看到的文本里夹着 `%20`。'
  data-lost:
    title: { en: Data lost in silence, zh: 数据悄悄丢失 }
    sign:
      en: 'A blank parameter vanishes, or `id=1&id=2` yields one id.'
      zh: '值为空的参数不见了，或者 `id=1&id=2` 只剩下一个 id。'
  refused:
    title: { en: Good requests refused, zh: 正常请求被拒绝 }
    sign:
      en: 'An exception or a 400 for input that is legal.'
      zh: '输入是合法的，却抛出异常或返回 400。'
  bad-input-accepted:
    title: { en: Bad input accepted, zh: 非法输入被接受 }
    sign:
      en: 'One service takes `%zz` and another refuses it, so the fault shows far from its source.'
      zh: '同一个 `%zz`，有的服务接受、有的报错，出错的位置离源头很远。'
  wrong-address:
    title: { en: The wrong host or path, zh: 访问了错误的地址 }
    sign:
      en: 'One service checks a URL, and another reads it as a different address.'
      zh: '一个服务校验过的 URL，被另一个服务解析成了别的地址。'
