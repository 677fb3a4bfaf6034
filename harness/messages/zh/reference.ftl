### Why the reference refuses an input, and the places in a URL.

bad_escape = 第 { $position } 个字符“%”后面不是两位十六进制数字
bad_bytes = 从第 { $position } 个字符起的转义不是合法的 { $charset } 文本
unencodable = { $charset } 无法表示 { $character }（第 { $position } 个字符）
dot_segment_refused = “.”或“..”作为路径段时，任何转义都保护不了
illegal_character = 第 { $position } 个字符 { $character } 不能出现在 URL 的这一部分
bad_host = 主机名从第 { $position } 个字符 { $character } 起不合法
no_host = 第 { $position } 个字符处缺少主机名
bad_port = 端口从第 { $position } 个字符 { $character } 起不合法
no_scheme = 开头缺少“https:”之类的协议名
opaque_base = 基准 URL 没有可供相对引用参照的路径
in_base = 基准 URL 中，{ $refusal }
repeated_name = 第 { $pair } 个参数的名称 { $name } 重复了，签名方案不允许同名参数
place_name = 参数名
place_value = 参数值
place_segment = 路径段
place_fragment = 片段（# 之后）
place_password = 密码
place_user = 用户名
place_filename = 下载文件名
