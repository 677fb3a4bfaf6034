### The decision, the fixes, and what was not tested. The terminal and the page share them.

policy_holds = 符合约定
policy_holds_but_known = 除基线中的已知问题外，符合约定
survey_only = 仅作普查
policy_violated = 违反约定
no_decision = 无法判定
edit_expiry = 部分基线条目已过期：请修复代码，或修改条目的 `expires`。
accept_equivalent = 所有值都能送达。如果它们不参与签名或缓存，可以用 `accept: equivalent` 放行。
record_baseline = 若要暂时记为已知问题，此后只让新增违规导致失败:
sandbox_was_off = 本次运行关闭了沙箱（--no-sandbox），`client` 和 `request` 可以改动任何文件。

## Fixes.

fix_in = 在 { $name } 中：{ $cure }
undo_the_change = 撤销 { $name } 自记录基线以来的改动
restyle_or_fix_in = { $restyle }。或者，在 { $name } 中：{ $cure }
name_the_framework = 有些框架有相应的设置或代码；在 `http` 下写明应用的 `framework` 即可看到
takes_lists_as = { $to } 能读取的列表风格是 { $styles }
set_lists_in_policy = 在约定或发送方适配器的 `policy` 中写上 `lists: { $first }`
write_a_taken_style = { $takes }，不是约定的 { $wanted }；请采用其中一种，并{ $set_policy }
write_the_policys_style = { $takes }；请在 { $from } 中按约定写成 { $wanted }
restyle_the_sender = { $takes }；请在 { $from } 中写成 { $first }，并{ $set_policy }
restyle_either_end = { $takes }；请在 { $from } 中写成 { $first }，并{ $set_policy }。也可以让 { $to } 改为读取 { $wanted }

## Gaps.

own_code_idle = 你们自己的代码：全部未能运行
no_own_code = 你们自己的代码：尚未接入（请在 `adapters` 中列出，参见 `urlconform init`）
no_job_selected = { COUNT($n) } 个没有任何任务选中的实现
left_out_by_only = 其余 { COUNT($n) } 个实现：{ $options } 缩小了运行范围和门禁
unrecorded = { $route }：发送方的结果中缺少本地的 { COUNT($n) } 个向量
untested_parts = { $subject } { $names }：{ $reason }
reference_has_no_answer = 约定未给出答案的 { COUNT($n) } 个输入
no_vector_for = 没有向量能为 { $names } 的 { $ops } 提供输入
no_recipe_in = { $languages } 没有适用于 { $charset } 的推荐写法
declared_unsupported = 声明为不支持的用例：{ $names }
surveyed_implementations = 仅作普查的实现 ({ $n })
search_narrowed = 其余内容：--only { $only } 缩小了搜索范围和门禁
routes_not_searched = 链路：fuzz 只将单个调用与约定对比
search_interrupted = 尚未进行的部分：搜索被中断
and_list_under_paths = { $fix }，并把它列入 `paths`
and_accept_slash_kept = { $fix }，并把 `slash-kept` 加入 `accept`
url_in_a_parameter = 该值所在的 URL 本身又是一个参数。应先按该 URL 对值编码，再把整个 URL 编码一次。
