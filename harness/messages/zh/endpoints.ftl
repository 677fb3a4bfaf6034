### 运行中应用的 `endpoints`。

endpoints_are_for_apps = `endpoints` 用于运行中的应用；请为适配器配置 `http`，而不是 `language` 或 `command`
endpoint_needs_placeholder = 接口应写成应用的一个路径，并用 {"{"}s{"}"} 标出值的位置，例如 "/search?q={"{"}s{"}"}"
endpoint_must_be_encoded = 接口会原样发送，请对 {"{"}s{"}"} 前后的内容做百分号编码，并填好其他占位符
endpoint_has_dot_segment = 接口的路径中不能有 "." 或 ".."；请直接写出最终的路径
endpoint_is_repeated = { $name } 列了两次；请删去一个
create_needs_start = `create` 会写入记录，因此只能用于由 `start` 启动的应用；请为该应用配置可以丢弃的存储
create_needs_one_method = `create` 需要 `post` 或 `put` 之一，其后写请求目标
create_needs_one_body = `create` 只能用 `json` 或 `form` 之一
create_needs_placeholder = `create` 的请求目标或请求体中需要有 "{"{"}s{"}"}"（须加引号）
form_takes_text = `form` 的字段 `{ $name }` 必须是文本；"{"{"}s{"}"}" 须加引号
created_and_got = { $request } 得到{ $created }，GET 得到{ $got }
upstream_got_no_value = 没有任何接口把值发到这里
add_an_endpoint = 请列出一个会把值写进 URL 的接口
n_endpoints = { COUNT($n) } 个接口:
n_sites = { COUNT($n) } 处 URL:
or_leave_the_endpoint_out = { $cure }。也可以把该接口从列表中删去
untested-nowhere = 没有把值写进任何 URL
    .cure = 请列出响应中带有含该值的重定向或链接、或会把值发往 {"{"}upstream{"}"} 的接口。要出现翻页链接，结果必须足够多。若该值是完整的 URL，请写出示例，如 "?next=/orders/{"{"}s{"}"}"。若被登录拦截，请配置 `headers`
untested-marker-refused = 拒绝了只含字母和数字的值
    .cure = 请检查路径，并在 `headers` 中提供应用要求的内容。若需要先有同名记录，请用 `create` 写入
untested-marker-only = 只出现了由字母和数字组成的值，没有出现任何测试值
    .cure = 若需要先有同名记录，请用 `create` 写入
untested-declined = 对部分值返回了 4xx
untested-unlinked = 对部分值没有给出普通值会带来的 URL
untested-unsent = 未发送会指向其他路径的值
untested-rewritten = 部分值被应用改写过（如生成 slug），不作判定
untested-unfollowed = 保留了记录名中的“/”，请手动确认该链接可用
untested-unread = 返回的响应体无法读取
    .cure = 请让应用遵守“Accept-Encoding: identity”；声明为 JSON 的响应必须是合法的 JSON
site_glob_idle = `{ $key }` 没有匹配到任何位置；现有的位置是 { $sites }
upstream_in_lower_case = 必须用小写书写 {"{"}upstream{"}"}
redirect_without_location = 状态码 { $status }，但没有 Location
