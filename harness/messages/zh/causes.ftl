### What each cause does, and its fix. Where those words are untrue of some code, `-for-` and the name of
### its op or of its side has others. The op's come first.

cause-path-traversal = “../x”这样的值会把请求带到别的接口，提供该值的人因此可以决定调用什么
    .fix = 标识符中的“/”必须转义；如果值本身就是路径，则拒绝含有“..”路径段的值
cause-crashed = 调用导致进程崩溃
    .fix = 对任何输入都应返回结果或抛出普通异常
cause-hung = 调用未在限定时间内返回
    .fix = 检查是否存在死循环，或调大适配器的 `timeout`
    .effect-for-endpoints = 应用能响应普通的值，却没有在限定时间内响应这个值
    .fix-for-endpoints = 请检查是否有导致请求悬而不答的错误或死循环；若应用只是较慢，请调大适配器的 `timeout`
cause-server-error = 应用能响应普通的值，处理这个值时却出错
    .fix = 请发出该请求并查看应用日志。值写入 URL 或响应头之前先编码；不允许的值应返回 4xx
cause-wrong-type = 调用返回了 null 之类无法使用的结果
    .fix = 要么返回结果，要么以报错的方式拒绝输入
cause-brackets-for-repeat = 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 repeat 风格“id=1&id=2”
    .fix = 如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`
cause-indexed-for-repeat = 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 repeat 风格“id=1&id=2”
    .fix = 如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`
cause-comma-for-repeat = 列表写成了 comma 风格“id=1,2”，而不是 repeat 风格“id=1&id=2”
    .fix = 如果接收方能读取“id=1&id=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`
cause-repeat-for-brackets = 列表写成了 repeat 风格“id=1&id=2”，而不是 brackets 风格“id[]=1&id[]=2”
    .fix = 如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`
cause-indexed-for-brackets = 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 brackets 风格“id[]=1&id[]=2”
    .fix = 如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`
cause-comma-for-brackets = 列表写成了 comma 风格“id=1,2”，而不是 brackets 风格“id[]=1&id[]=2”
    .fix = 如果接收方能读取“id[]=1&id[]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`
cause-repeat-for-indexed = 列表写成了 repeat 风格“id=1&id=2”，而不是 indexed 风格“id[0]=1&id[1]=2”
    .fix = 如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`
cause-brackets-for-indexed = 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 indexed 风格“id[0]=1&id[1]=2”
    .fix = 如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`
cause-comma-for-indexed = 列表写成了 comma 风格“id=1,2”，而不是 indexed 风格“id[0]=1&id[1]=2”
    .fix = 如果接收方能读取“id[0]=1&id[1]=2”（可用链路验证），就改成这种写法；如果接收方需要“id=1,2”，就在约定中写 `lists: comma`
cause-repeat-for-comma = 列表写成了 repeat 风格“id=1&id=2”，而不是 comma 风格“id=1,2”
    .fix = 如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id=1&id=2”，就在约定中写 `lists: repeat`
cause-brackets-for-comma = 列表写成了 brackets 风格“id[]=1&id[]=2”，而不是 comma 风格“id=1,2”
    .fix = 如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id[]=1&id[]=2”，就在约定中写 `lists: brackets`
cause-indexed-for-comma = 列表写成了 indexed 风格“id[0]=1&id[1]=2”，而不是 comma 风格“id=1,2”
    .fix = 如果接收方能读取“id=1,2”（可用链路验证），就改成这种写法；如果接收方需要“id[0]=1&id[1]=2”，就在约定中写 `lists: indexed`
cause-list-printed = 列表被转成“[1, 2]”之类的文本，当作一个值发送
    .fix = 逐个编码列表元素；Python 的 urlencode 需要加上 doseq=True
cause-separator-escaped = 元素之间的逗号被转义，与元素自带的逗号无法区分
    .fix = 先分别编码每个元素，再拼接
cause-empty-list-as-blank = 空列表变成了含有一个空字符串的列表
    .fix = 用不带该参数来表示空列表
cause-list-not-read = 接收方不识别这种列表风格，得到的列表为空或已被改变
    .fix = 按发送方的风格读取，或者约定一种该接收方能读取的风格
cause-one-item-kept = 列表只剩下一个元素
    .fix = 读取该参数名的全部值；PHP 的 $_GET 和 parse_str 只有在 brackets 和 indexed 风格下才会这样做
cause-list-not-split = “id=1,2”被读成了一个元素“1,2”
    .fix = 先按逗号切分未解码的值，再逐个解码
cause-item-split = 含有逗号的元素被拆成了多个
    .fix = 不要在解码之后再切分参数值
cause-list-cut = 较长的列表被静默截断
    .fix = 调大解析上限（PHP 的 max_input_vars、querystring 的 maxKeys、qs 的 parameterLimit），或者把长列表放进请求体
cause-items-dropped = 列表中的部分元素被丢弃
    .fix = 保留全部元素，包括重复的元素
cause-list-as-string = 只有一个元素的列表被读成了字符串，遍历时得到的是一个个字符
    .fix = 把单独的字符串包装成列表
cause-list-as-map = 列表被读成了以下标为键的映射
    .fix = 按下标顺序取出映射中的值，或者调大解析上限（qs 的 arrayLimit）
cause-double-encoded = 值被编码了两次，接收方解码后看到的仍是转义序列
    .fix = 只在把值放进 URL 时编码一次
    .effect-for-url = 已有的转义被再次编码，“%20”变成“%2520”，URL 指向了别的内容
    .effect-for-signer = 待签名串多编码了一次
    .effect-for-hop = 转义序列在途中被再次编码，接收方解码后看到的仍是转义序列
    .effect-for-keep-url = { cause-double-encoded }
    .fix-for-url = 改用接受完整 URL 并保留其中转义的调用
    .fix-for-signer = 从解码后的文本出发，按签名方案规定的次数编码
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-double-decoded = 值被解码了两次，其中原有的“%41”或“+”会被改写，单独的“%”还可能导致报错
    .fix = 只解码一次；多数框架已经替你解过码
cause-delimiter-left-bare = “&”“=”“#”“?”“/”等分隔符未转义，值会在此处被截断
    .fix = 先分别编码每个参数名、参数值和路径段，再拼接
cause-plus-left-bare = “+”未转义，接收方会把它读成空格
    .fix = 把加号写成 %2B
cause-percent-left-bare = “%”未转义，接收方会误解码其后的内容，或直接报错
    .fix = 一律把“%”写成 %25，不要猜测文本是否已经编码
    .effect-for-signer = “%”未转义，或值中的转义在签名前被解码
cause-escape-unpadded = 小于 0x10 的字节只写了一位十六进制数，接收方会把下一个字符当成第二位
    .fix = 每个字节都写满两位十六进制数，如 %0A
cause-space-as-plus = 空格被写成“+”，而此处不会还原，接收方读到的是加号
    .fix = 把空格写成 %20
cause-plus-as-space = 本应表示加号的“+”被读成了空格
    .fix = 此处改用不处理“+”的解码函数
    .effect-for-signer = 路径中的“+”被当成空格签名，或空格被当成“+”
    .fix-for-signer = 路径中的“+”就是加号，签名时写成 %2B，空格写成 %20
cause-plus-kept = 本应表示空格的“+”没有被还原
    .fix = 先把“+”换成空格，再解码转义序列
cause-html-entity = 其中一方经过了 HTML 处理：“&timestamp”里的“&times”变成“×”，或者“&”被写成“&amp;”
    .fix = 比对原始日志而不是网页上显示的内容；只在输出网页时才做 HTML 转义
cause-wrong-charset = 编码或解码所用的字符集与约定不一致，文本变成乱码或导致报错
    .fix = 在调用中显式指定约定的字符集：不要依赖平台默认值，也不要用更小的字符集代替，例如用 gb2312 代替 gbk
cause-percent-u = 文本被写成 %uXXXX，这不是合法的 URL 转义
    .fix = 弃用 escape() 及其仿制实现，改用百分号编码函数
cause-character-replaced = 字符被替换成“?”、U+FFFD 或“&#…;”，无法还原
    .fix = 对整个字符串一次性转换；字符集无法表示的文本应直接报错
    .fix-for-reader = 先还原全部转义，再把字节一次性转换成文本
cause-not-encoded = 此处不允许出现的字符未经编码，各客户端和服务器的处理方式不一
    .fix = 除字母、数字和约定中不转义的标点外，一律转义
    .effect-for-signer = 签名方案要求转义的字符未经编码就参与了签名
    .fix-for-signer = 按签名方案的规则编码；它可能与发送时的规则不同
cause-not-decoded = 解码结果中仍残留转义序列
    .fix = 每个值解码一次，并使用针对单个组成部分、能还原全部转义的解码函数
cause-slash-escaped = 路径段之间的“/”变成 %2F，整条路径成了一段，许多服务器会返回 404
    .fix = 先按“/”拆分，逐段编码后再拼接
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
cause-normalized = 文本经过 Unicode 规范化，收到的码点与发出的不同
    .fix = 按原样编码各码点，不做规范化
    .effect-for-signer = 文本在签名前经过了 Unicode 规范化
    .fix-for-reader = 按发送时的码点原样返回，只在业务需要时才做规范化
    .fix-for-signer = 按传入时的原样对每个参数名和参数值签名
cause-whitespace-changed = 空白字符被去除或合并
    .fix = 编解码时保持原值，清理空白应交给业务代码
    .fix-for-signer = 按传入时的原样对每个参数名和参数值签名
cause-truncated = 值的末尾丢失
    .fix = 完整传递整个值，否则应报错
    .fix-for-signer = 按传入时的原样对每个参数名和参数值签名
cause-characters-dropped = 值里的部分字符被丢掉了
    .fix = 过滤交给业务代码去做；编码和解码时保留每一个字符
    .fix-for-signer = 按传入时的原样对每个参数名和参数值签名
cause-blank-dropped = 名称或值为空的参数被丢弃
    .fix = 保留空值参数
cause-repeat-lost = 同名参数只剩一个值，或多个值被合并
    .fix = 用键值对列表而不是映射来保存查询参数
cause-repeats-reordered = 同名参数的值换了顺序，接收方得到的列表与原来不同
    .fix = 保持参数的原有顺序；如需排序，只按参数名做稳定排序
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-pair-dropped = 有参数被静默丢弃
    .fix = 改用保留全部参数、遇到错误会报告的解析函数
    .fix-for-writer = 写出传入的每一个参数，过滤交给调用方
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
cause-name-changed = 参数名被改写，例如“a.b”变成“a_b”，“a[]”变成“a[0]”
    .fix = 把参数名当作普通文本处理
    .fix-for-writer = 按传入的原样写出参数名，每个值各写一次；但 PHP 等接收方读取列表所需的方括号应保留，并用 `encode-list` 或链路来测试
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
cause-question-mark-added = 查询串以“?”开头；调用方再加一个“?”时，它就成了第一个参数名的一部分
    .fix = “?”交给调用方添加；如果函数本就负责添加，请在配置的调用里把它去掉
cause-semicolon = “;”被当成分隔符，或导致报错
    .fix = 只按“&”拆分查询串
cause-empty-piece-kept = 两个“&”之间的空片段被当成了无名参数
    .fix = 跳过空片段
cause-charset-table = 该运行时的字符集码表在这个字符上与 WHATWG 码表不一致
    .fix = 与对接方确认该字符的处理方式，或改用 UTF-8
cause-slash-kept = “/”未转义，值变成了多个路径段；对象键本就如此，标识符则不应这样
    .fix = 把“/”写成 %2F；如果值本来就是路径，则把 `slash-kept` 加入 `accept`
    .fix-for-client = 把“/”写成 %2F；如果值本来就是路径，则把它列入 `paths`
    .fix-for-endpoints = 把 "/" 写成 %2F；若该值本就是路径，请把该处列入 `paths`
cause-dot-segment = 含“.”或“..”路径段的值未被拒绝。它位于斜杠之间时，即使写成 %2E%2E 也会被客户端和服务器消去；“..%2Fa”则会保留，直到某一跳解码了其中的斜杠
    .fix = 拒绝把“.”和“..”用作路径段
cause-bad-escape-accepted = “%zz”“100%”这类残缺的转义被接受而未报错
    .fix = “%”之后不是两位十六进制数时应报错
    .fix-for-url = 在入口处校验 URL，“%”之后不是两位十六进制数时应报错
cause-bad-bytes-accepted = 不符合约定字符集的字节被接受而未报错
    .fix = 严格解码字节，让发送方的字符集错误立即暴露
cause-bad-bytes-kept = 不符合约定字符集的字节被原样传出
    .fix = 把非法字节替换为 U+FFFD
cause-malformed-refused = 残缺的转义或非法字节导致报错，而约定要求容忍
    .fix = 保留残缺的转义，并把非法字节替换为 U+FFFD
cause-scheme-changed = 协议名丢失或被改变，其余部分也随之读错
    .fix = 改用符合约定语法的解析器，并始终写明协议名
    .effect-for-signer = 待签名串中的协议名缺失或被改变
    .fix-for-signer = 对实际请求的 URL 的协议名签名，并转为小写
cause-host-changed = 解析出的主机不同，请求或白名单校验会指向错误的地址
    .fix = 只解析一次，校验和连接都使用这一次解析出的主机
    .effect-for-to-ascii = 域名的转换结果与浏览器访问的主机不同
    .effect-for-signer = 待签名串中的主机缺失或被改变
    .fix-for-to-ascii = 改用支持 UTS 46 的库来转换
    .fix-for-signer = 对实际请求的 URL 的主机签名，并转为小写
cause-host-lost = URL 中有主机，却没有解析出来，常见于含“_”或非 ASCII 字符的域名
    .fix = 取不到主机时按错误处理；域名先转为 Punycode，且不要使用“_”
cause-host-assumed = 协议名后没有“//”时本无主机，却像浏览器那样从路径或基准 URL 中取了一个
    .fix = 拒绝协议名后缺少“//”的 http、https URL
cause-idna-2003 = 域名按 IDNA 2003 转换，“ß”“ς”和零宽连接符的结果与浏览器不同
    .fix = 改用支持 UTS 46（非过渡处理）的库，或直接传递 Punycode 形式的域名
cause-not-punycode = 域名中仍有非 ASCII 字符，DNS 和 Host 头无法承载
    .fix = 把域名转为 Punycode
cause-port-changed = 端口丢失或被改变
    .fix = 除协议的默认端口外一律保留，也不要把端口 0 当作没有端口
cause-userinfo-changed = 用户名或密码丢失、被改动，或被带到了别的 URL
    .fix = 对凭据中的“@”“:”“/”做转义，或改用请求头传递
    .effect-for-writer = URL 中缺少用户名或密码
cause-not-resolved = 相对引用被原样返回，没有与基准 URL 合并
    .fix = 改用支持任意协议的合并函数
cause-path-lost = 路径被解析为空，部分解析器对“mailto:”“urn:”会这样处理
    .fix = URL 没有主机时，改读解析器的 opaque（scheme-specific）部分
    .effect-for-resolve = 路径丢失
    .effect-for-normalize = { cause-path-lost.effect-for-resolve }
    .effect-for-signer = 待签名串中缺少路径
    .fix-for-resolve = 改用对任何 URL（包括没有主机的）都保留路径的调用
    .fix-for-normalize = { cause-path-lost.fix-for-resolve }
    .fix-for-signer = 对完整的路径签名
cause-path-parameters-cut = 路径在“;”处被截断
    .fix = 改用保留完整路径的调用
cause-last-segment-lost = 路径的最后一段丢失，常见于按旧的 RFC 2396 合并“?page=2”这类引用
    .fix = 引用中没有路径时，完整保留基准 URL 的路径
    .effect-for-split = 路径的最后一段丢失
    .effect-for-normalize = { cause-last-segment-lost.effect-for-split }
    .fix-for-split = 改用保留完整路径的调用
    .fix-for-normalize = { cause-last-segment-lost.fix-for-split }
cause-empty-segment-lost = 路径中的“//”被合并为“/”，指向了另一个资源
    .fix = 保留空的路径段，或者不要在路径中使用空段
cause-trailing-slash = 路径末尾的斜杠被添加或去掉
    .fix = 路径末尾保持原样，不要用处理文件路径的函数来整理 URL
cause-escaped-dots = “%2e%2e”在一方被当作“..”，在另一方被当作普通名称，路径校验可能因此被绕过
    .fix = 在校验或拼接之前，拒绝含有转义点段的路径
cause-above-root = 越过根目录的“..”在一方被保留、在另一方被去掉；服务器会拒绝，或各有各的理解
    .fix = 按 RFC 3986 去除点段，或直接拒绝这类路径
cause-path-changed = 路径变成了另一个
    .fix = 拼接和解析 URL 时，使用符合约定语法的调用
    .effect-for-signer = 签名的路径与实际发出的不同
    .fix-for-signer = 取实际发出的 URL 的原始路径，只按签名方案的规则处理
cause-part-decoded = URL 的某一部分被过早解码，转义过的分隔符变成了真正的分隔符
    .fix = 先取未解码的原文，拆分之后再解码
cause-base-path-dropped = 基础 URL 的路径丢失，挂在前缀下的 API 收不到请求
    .fix = 把方法的路径接在基础 URL 的路径之后；以“/”开头的路径在解析时会取代它
cause-not-reached = 没有任何值到达客户端的某个方法或参数，因此无从得知它的 URL 是否正确
    .fix = 在 `given` 中给出它能接受的参数，或用 `methods`、`plain` 排除
    .effect-for-endpoints = 某个接口的 URL 中没有出现测试值，因此无从得知它的 URL 是否正确
    .fix-for-endpoints = 请列出会把值写进 URL 的接口
cause-delimiter-escaped = 分隔符被转义，不再起分隔作用
    .fix = 先对各个值编码再拼接，不要对拼好的 URL 编码
    .fix-for-url = 改用接受完整 URL 并保留其中分隔符的调用
    .fix-for-hop = 拼好的 URL 应原样传递；需要编码的只是其中的各个值
cause-query-changed = 查询串丢失、被改动，或在应当替换时被保留
    .fix = 改用符合约定语法的调用，或自行设置查询串
    .effect-for-split = 查询串丢失或被改动
    .fix-for-split = 读取解析器给出的原始查询串，或改用符合约定语法的解析器
cause-fragment-changed = 片段丢失、被改动，或从基准 URL 带了过来
    .fix = 改用符合约定语法的调用，或自行设置片段
    .effect-for-writer = 片段中缺少这个值
    .effect-for-split = 片段丢失或被改动
    .fix-for-writer = 先单独编码该值，再接在“#”之后
    .fix-for-split = 读取解析器给出的原始片段，或改用符合约定语法的解析器
cause-empty-or-absent = “为空”与“不存在”被混为一谈，例如“/a?”与“/a”
    .fix = 需要区分时保留原始文本；不要给空的“?”或“#”赋予含义
cause-bad-syntax-accepted = 含非法字符的 URL 被接受，下一个解析器可能拒绝它，或得出不同的结果
    .fix = 在入口处校验 URL；各个值先编码再拼接
cause-bad-address-accepted = 不合法的主机或端口被接受
    .fix = 解析之后再校验主机和端口
    .effect-for-to-ascii = 不合法的域名被转换而未报错
    .fix-for-to-ascii = 改用支持 UTS 46 的库来转换，它会同时校验域名
cause-repair-refused = 浏览器能够自动修正的 URL 被拒绝
    .fix = 改用遵循 URL 标准的解析器，或在约定中写 `syntax: rfc3986`
    .fix-for-to-ascii = 改用支持 UTS 46 的库来转换
cause-relative-refused = 没有协议名的相对引用被拒绝
    .fix = 先与基准 URL 合并
cause-scheme-refused = 使用不常见协议的 URL 被拒绝
    .fix = 改用支持任意协议的解析器
cause-non-ascii-refused = 含非 ASCII 字符的 URL 或域名被拒绝
    .fix = 先按 UTS 46 转换域名，并对其余部分做转义
    .effect-for-to-ascii = 含非 ASCII 字符的合法域名被拒绝
    .fix-for-to-ascii = 改用支持 UTS 46 的库来转换
cause-limit-refused = 超过 65535 的端口或超过 63 个字符的域名标签被拒绝；语法允许这种写法，但网络无法使用
    .fix = 拒绝是安全的，把这个用例记入基线即可
cause-letter-case = 协议名或主机的大小写不同：地址相同，但签名或缓存键会不同
    .fix = 签名或比对之前，把协议名和主机转为小写
    .effect-for-signer = 协议名或主机没有转为小写就参与了签名
cause-host-respelled = 主机相同但写法不同：是否使用 Punycode，或 IP 地址的形式不同
    .fix = 域名按 ASCII 形式比对，IP 地址按数值比对
cause-default-port = 默认端口或空端口只在一方写出：地址相同，但签名或缓存键会不同
    .fix = 签名或比对之前，去掉协议的默认端口
    .effect-for-signer = 默认端口或空端口参与了签名
cause-empty-path = 空路径的写法不同：写成“/”、空串，或干脆没有
    .fix = 签名或比对之前，把空路径写成“/”
cause-dots-respelled = “.”和“..”只在一方被去除：资源相同，但签名或缓存键会不同
    .fix = 签名或比对之前，先去除点段
cause-escapes-respelled = 某个字符只在一方被转义：URL 含义相同，但签名或缓存键会不同
    .fix = 对实际发出的原文做签名或比对，或者双方都使用规范形式
cause-repeat-signed = 重复的参数名参与了签名，但签名方案没有规定它们的顺序，对方也可能只保留一个
    .fix = 签名之前拒绝重复的参数名
cause-pair-not-signed = 应当参与签名的参数被漏掉，例如把“0”或空格当成了空值
    .fix = 只跳过签名方案规定跳过的参数；判空时与空串比较，不要依赖真假值判断
cause-blank-signed = 值为空的参数参与了签名，而签名方案要求跳过
    .fix = 跳过值为空串的参数（`blanks: drop-whitespace` 时还包括只有空白字符的），其余都不跳过
cause-excluded-signed = 签名方案排除的参数（例如签名本身）参与了签名
    .fix = 排序之前先去掉被排除的参数
cause-extra-signed = 待签名串中含有签名方案之外的内容
    .fix = 只对签名方案规定的部分签名，前后不要附加内容
cause-equals-dropped = 空值在签名时少了“=”
    .fix = 空值也要写成 name=
cause-equals-added = 空值在签名时写成了“name=”，而签名方案要求只写参数名
    .fix = 值为空时不要写“=”
cause-encoded-then-signed = 参数名或值被编码，而签名方案要求使用原文
    .fix = 用原文签名，只在发送时编码
cause-repeats-unsorted = 同名参数的各个值没有按签名方案排序
    .fix = 参数名相同时，再按值的文本排序
cause-sorted-then-encoded = 参数先排序后编码，含方括号或中文的参数名位置不同
    .fix = 先编码，再排序
cause-encoded-then-sorted = 参数按编码后的形式排序，与签名方案的顺序不同
    .fix = 先按签名方案规定的参数名形式排序，再拼接
cause-whole-pairs-sorted = 对拼好的“name=value”整体排序，导致“k.mode”排在“k”之前
    .fix = 先按参数名、再按值排序，最后拼接
cause-utf16-order = 参数名按 UTF-16 码元排序，导致表情符号排在全角字符之前
    .fix = 按码点或 UTF-8 字节比较
cause-numeric-order = 参数名中的数字按数值比较，导致“9”排在“10”之前
    .fix = 参数名按文本比较，并用列表而不是以参数名为键的对象或数组来保存
cause-case-blind-order = 参数名排序时忽略了大小写，或使用了区域设置的规则
    .fix = 按字节比较：大写字母排在小写字母之前
cause-not-sorted = 参数按传入的顺序签名，没有排序
    .fix = 拼接之前先排序
cause-wrong-order = 参数顺序与签名方案不符
    .fix = 先按参数名、再按值，逐字节比较排序
cause-path-encoded-once = 签名用的路径少编码了一次
    .fix = 对实际发出的路径再编码一次，“%20”在签名中应为“%2520”
cause-path-normalized = 路径中的点段或“//”被去掉，而签名方案要求保留
    .fix = 按实际发出的路径签名，保留每一个路径段
cause-path-not-normalized = 路径中仍有点段或“//”，而签名方案要求去掉
    .fix = 编码路径之前，先去掉点段和空段
cause-line-break-kept = 换行符或其他控制字符被原样写进响应头，能决定文件名的人就能注入响应头，或者服务器直接报错
    .fix = 用 filename*=UTF-8''a%0Ab.txt 的形式发送百分号编码后的文件名，或者直接拒绝
cause-header-not-ascii = 响应头里含有非 ASCII 文本：Java、Python 和 Node 的服务器会丢弃它、写成乱码或直接报错，浏览器也只能猜测字符集
    .fix = 用 filename*=UTF-8''%E4%B8%AD.txt 的形式发送文件名，`filename` 里只写 ASCII 字符
cause-filename-unquoted = “;”或引号让文件名提前结束，或者“,”导致浏览器拒绝下载
    .fix = 在 filename*=UTF-8''… 里转义字母、数字和“-._~”以外的所有字符；`filename` 要加引号，且其中不含引号和反斜杠
cause-filename-unread = 浏览器读不出文件名，只好改用备用名，或者根据 URL 另起一个
    .fix = 先写 filename*=UTF-8''，再写按 UTF-8 转义的文件名；两边不加引号，“'”要写成 %27
cause-filename-decoded = 浏览器会解码普通 `filename` 里形似转义序列的内容，a%20b.txt 会被保存为“a b.txt”
    .fix = 文件名含“%”时，同时发送 filename*=UTF-8''a%2520b.txt
cause-filename-changed = 浏览器保存下载时用的是另一个文件名
    .fix = 把完整的文件名按 UTF-8 转义后发送，如 filename*=UTF-8''%E4%B8%AD.txt
cause-filename-not-standard = Chromium 保存的文件名是对的，但响应头不符合 RFC 6266，其他客户端未必如此
    .fix = 先写 attachment; filename*=UTF-8''，再写文件名，并转义字母、数字和“-._~”以外的所有字符
cause-slash-decoded = %2F 在途中变成“/”，一个路径段到达时成了两个
    .fix = 转发原始请求目标，不要转发解码后的路径
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-delimiter-decoded = 已转义的“?”“#”或“&”在途中被解码，值从该处被截断
    .fix = 转发原始请求目标，不要转发解码后的路径
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-percent-decoded = %25 在途中变成“%”，接收方因此把值再解码一次
    .fix = 转发原始请求目标，只由接收方解码
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-plus-decoded = %2B 在途中变成“+”，表单解码器会把它读成空格
    .fix = 转发原始请求目标，不要转发解码后的路径
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-escapes-undone = 转义在途中被还原，后端收到的请求里含有空格等非法字节
    .fix = 转发原始请求目标，不要转发解码后的路径
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-slashes-merged = “//”在途中被合并为“/”，空路径段丢失
    .fix = 转发原始请求目标，不要转发规范化后的路径
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-dot-segment-removed = “.”或“..”路径段在途中被消去，转义与否都一样
    .fix = 不要把“.”或“..”用作路径段；这类值应放在查询参数中
    .fix-for-writer = 拒绝含“.”或“..”路径段的值，或改放在查询参数中
cause-query-dropped = 查询串在途中被丢弃
    .fix = 转发包含查询串的原始请求目标
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-target-cut = 请求目标的末尾在途中丢失
    .fix = 完整转发请求目标，否则应拒绝；并让发送方转义“#”
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-target-changed = 请求目标在途中被改写，到达的是另一个值
    .fix = 转发原始请求目标，除前缀外不作任何改动
    .effect-for-writer = 值没有出现在它应在的位置，或改变了 URL 的其他部分
    .fix-for-writer = 先单独编码该值，最后再放入 URL，之后不要再解析或整理 URL
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-encoded-slash-refused = 含有 %2F 的路径被拒绝
    .fix = 让编码后的斜杠不经解码直接通过，或改用查询参数传值
    .fix-for-reader = 先按“/”拆分路径，再解码各段中的 %2F；或改用查询参数传值
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-illegal-target = 请求目标含有空格、未编码的文字或孤立的“%”，请求因此被拒绝
    .fix = 每个值都先编码再放入 URL
cause-too-long = 请求目标超过了某一跳允许的长度
    .fix = 长值改放请求体，或调高长度上限；一个汉字编码后占九个字节
cause-target-refused = 合法的请求目标在途中被拒绝
    .fix = 转发原始请求目标，并检查是否有规则将其拦截
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-target-respelled = 请求目标的写法被改变：值能正确送达，但对原始请求目标的签名会失效
    .fix = 转发原始请求目标，或对解码后的值按固定编码签名
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-value-missing = 应用返回了成功，但处理函数根本没有收到这个值
    .fix = 让发送方转义字母、数字和“-._~”以外的所有字符，并把该参数设为必填，使丢失的值被明确拒绝
cause-encoded-backslash-refused = 含有 %5C（转义的反斜杠）的路径被拒绝
    .fix = 把这个值改放到查询参数里
cause-too-many-parameters = 超过 1,000 个参数的查询串被拒绝
    .fix = 把长列表放进请求体，或分成多次请求发送
cause-value-refused = 应用拒绝了编码完全合法的值
    .fix = 找出拒绝它的过滤器、路由模式或校验规则，或把这类值放进请求体
cause-invalid-address = 主机或端口缺失或不合法，请求无法发出
    .fix = 写出合法的主机名或地址；如需端口，用一个“:”加数字
cause-value-changed = 收到的值与发出的不同
    .fix = 逐字节比对，去掉调用中对值的额外处理
    .effect-for-signer = 参与签名的文本与传入的不同
cause-valid-refused = 合法输入被拒绝
    .fix = 改用能接受全部合法输入的调用
    .effect-for-client = 传入这个值时，该方法没有发出任何请求
    .fix-for-client = 把值放进 URL 之前先编码；如果该参数本就只接受特定字符，则把它列入 `plain`
cause-invalid-accepted = 约定要求拒绝的输入被接受
    .fix = 使用前先校验输入
cause-plus-for-space = 空格被写成“+”：值能正确送达，但签名或缓存键会不同
    .fix = 把空格写成 %20
    .effect-for-signer = 空格在签名时写成了“+”，而签名方案要求 %20
cause-space-as-percent = 空格被写成 %20：值能正确送达，但签名或缓存键会不同
    .fix = 把参数中的空格写成“+”
    .effect-for-signer = 空格在签名时写成了 %20，而签名方案要求“+”
cause-mark-left-bare = 约定要求转义的标点未转义：值能正确送达，但签名或缓存键会不同
    .fix = 除约定中不转义的标点外，其余一律转义
    .effect-for-signer = 签名方案要求转义的标点未经转义就参与了签名
    .fix-for-signer = 按签名方案的规则编码；它可能与发送时的规则不同
cause-over-escaped = 约定不转义的字符被转义：值能正确送达，但签名或缓存键会不同
    .fix = 约定中不转义的标点保持原样
    .effect-for-signer = 签名方案不转义的字符在签名时被转义
    .fix-for-signer = 按签名方案的规则编码；它可能与发送时的规则不同
cause-hex-case = 转义序列的大小写与约定不同：值能正确送达，但签名或缓存键会不同
    .fix = 按约定的大小写书写十六进制数字
    .effect-for-signer = 签名时转义序列的大小写与签名方案不同
    .fix-for-url = 对实际发出的原文做签名或比对，或者双方都使用规范形式
    .fix-for-signer = 按签名方案的规则编码；它可能与发送时的规则不同
cause-reordered = 参数顺序发生变化
    .fix = 用键值对列表而不是映射来保存查询参数
    .effect-for-hop = 参数顺序发生变化：值都能正确送达，但对原始请求目标的签名会失效
    .effect-for-keep-url = { cause-reordered }
    .fix-for-hop = 转发原始请求目标，除前缀外不作任何改动
    .fix-for-keep-url = 接受任何合法的 URL，把要加的参数直接追加到原文之后；不要先解码路径或查询串再重新拼装
cause-respelled = 值相同，但字节写法不同
    .fix = 凡是要签名或比对的文本，都采用约定的写法
    .fix-for-signer = 按签名方案的规则编码；它可能与发送时的规则不同
