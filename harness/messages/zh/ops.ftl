### What people call each op.

op-encode-param = 编码查询参数
op-encode-segment = 编码路径段
op-encode-path = 编码整条路径
op-decode-param = 解码查询参数
op-decode-segment = 解码路径段
op-build-query = 构造查询串
op-parse-query = 解析查询串
op-encode-list = 编码列表参数
op-decode-list = 解码列表参数
op-build-url = 构造 URL
op-request = 发送带值的请求
op-client = 调用 API 客户端
op-split = 拆分 URL
op-resolve = 解析相对引用
op-normalize = 规范化 URL
op-to-ascii = 域名转 ASCII
op-sign-query = 生成参数签名串
op-sign-url = 生成 URL 签名串
op-keep-url = 原样保留完整 URL
op-name-download = 指定下载文件名
op-send = 发送请求
op-endpoints = 应用给出的 URL
