### What the commands say besides their findings.

label_error = 错误:
cannot_write_output = 无法写入标准输出
cannot_read_input = 无法读取标准输入
cannot_write_job_summary = 无法写入任务摘要
running_adapters = 正在构建并运行适配器
starting_adapters = 正在构建并启动适配器
running_encoders = 正在运行内置编码函数（可用 --no-encoders 跳过）
searching = 正在搜索
probing = 正在探测
nothing_took_the_string = 没有实现接受这个字符串；请放宽 --only，或用 --as 说明它是什么
one_text_from_input = 只能有一段文本来自标准输入；另一段请直接给出
text_too_long = 文本超过 { $limit } KiB；请只给出有问题的值或 URL，日志请用 --lines
cases_out_of_range = 请写 0 到 { $most } 之间的数；若要搜索更久，请换几个种子分别运行

## `baseline`.

nothing_to_prune = 没有 { $name }，无需清理。
baseline_unchanged = 基线未作改动。
baseline_written = { $name } 现有 { COUNT($entries) } 个条目，共 { COUNT($cases) } 个用例：新增 { $added } 个，变更 { $updated } 个，移除 { $removed } 个。
notes_only_on_new_cases = 负责人、原因和有效期只会写到新增的用例上；其他条目请直接在文件中修改。
faults_not_recorded = { COUNT($n) } 个用例崩溃或卡住。基线不记录这类用例，因此门禁仍不通过。
cases_expired = { COUNT($n) } 个用例已过期，因此门禁仍不通过；请修复代码，或修改文件中的 `expires`。

## `doctor`.

sandbox_holds = { $means }；试运行未能越出沙箱
sandbox_is_missing = { $why }；`client` 和 `request` 只能在 --no-sandbox 下运行
sandbox_is_off = 已关闭，`client` 和 `request` 可以改动任何文件
default_config = 默认值（可用 `urlconform init` 生成配置）
no_baseline = 没有基线
baseline_entries = { COUNT($n) } 个基线条目
config_in_use = 配置：{ $source }{"\u000A"}      { COUNT($vectors) } 个向量，{ $baseline }
builds_folder = 构建：{ $folder }

## `init`.

cannot_find_working_folder = 找不到当前目录
config_exists = 已存在，未作改动；请直接编辑，或先把它移走
wrote_an_example = 此目录下没有 Java、Python、JavaScript、Go 或 PHP 代码，已生成只含示例的 { $file }。
wrote_services = 已生成 { $file }，包含 { COUNT($n) } 个服务：
next_after_init = 下一步：按注释填写每个 { $word }，或删除它所在的一段。像运行测试前那样安装依赖并构建代码，{"\u000A"}然后运行 `urlconform check`。

## `echo` and `probe`.

listening_on = 正在监听 http://{ $address }/ ，按 Ctrl-C 结束
cannot_listen_on = 无法监听 { $address }：{ $error }；请用 --listen 指定空闲的地址，如 127.0.0.1:9000
time_out_of_range = 请写不超过一小时且带单位的时长，如 10s 或 500ms
probe_takes_one_url = probe 只接受一个 URL；每个请求头都要加引号，如 -H "Name: value"
header_number = 第 { $number } 个 --header
cannot_connect = 无法连接：{ $error }
gateway_limits_rate = 网关在限流，或已过载（{ $outage }）
give_pause = 请加上 --pause（如 --pause 250ms），或取消对该路径的限流
give_cacert = 请检查协议和主机名；若使用私有 CA，请用 --cacert 给出 CA 的证书，而不是服务器的证书
check_host_and_port = 请检查主机名和端口
raise_probe_timeout = 请调大 --timeout，或检查是否有防火墙丢弃了请求
give_final_url = 不会跟随重定向，请直接给出最终的 URL
check_host_header = 请检查协议和 Host 头
pass_headers = 请用 -H 提供网关要求的内容
run_echo = 请在网关转发该路径的目标处运行 `urlconform echo`
