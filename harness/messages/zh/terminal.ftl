### What `check`, `report`, `try` and `probe` print.

label_policy = 约定
label_ran = 已运行
policy_rules = { $preset }：空格 { $space }，不转义 "{ $bare }"，十六进制 { $hex }，{ $charset }；URL 按 { $syntax }；{ $signatures }
signatures_of = 签名按 { $scheme }
signatures_with_own_rules = 签名按 { $scheme } 加自定规则
overridden_by = 使用单独约定的有:
an_app = { $name }（应用）
cases_on = { COUNT($n) } 个用例，运行环境:
warnings_heading = 警告（不影响门禁）
known_heading = 已知问题（已记入基线）
not_tested = 未测试
label_fixed = 已修复:
fixed_cases = { $names } 的 { COUNT($n) } 个基线用例。将其移出基线：
unused_cases = 已失效：{ $names } 的部分基线用例，其向量或调用已不存在。将其移出基线：
with_some_ops = { $name }（部分操作）
or_accepted = { $name }（放行 { $accept }）
no_config_found = 当前目录及其上级目录都没有 urlconform.yaml，因此没有检查你们的约定。
nothing_gated = 没有必检项，门禁未作任何检查。
label_required = 必检:
findings_and_cases_in = { COUNT($findings) } 个问题，共 { COUNT($cases) } 个用例，涉及
label_report = 报告:
rest_is_in_the_log = … 其余内容见日志

## A finding.

verdict_in = { $n } 个 { $verdict }
tally_of_cases = { COUNT($n) } 个用例中有 { $tally }
label_input = 输入
label_sent = 发出
label_place = 位置
label_wire = 传输中
label_expected = 期望
label_actual = 实际
label_received = 收到
label_fault = 故障
label_call = 调用
label_source = 源码
after_hop = 经 { $hop } 之后
in_sites = 共 { COUNT($n) } 处调用:
fix_label = 修复:
fix_at = { $words }（调用位于 { $place }）
a_tested_way = { $name } 是经过验证的写法：
convention_file = convention.zh.md
or_use_recipe = 或改用 { $recipe }（{ $page }）
or_use_this_recipe = 或改用 { $recipe }（{ $page }），写法如下
also = 另有
also_in_these_sites = 这些调用还有:
also_by_this_mistake = 同一错误还导致:
baseline_has_other_output = 基线记录了这 { COUNT($n) } 个用例，但当时的错误输出与现在不同。
baseline_had_output = { $changed }当时 { $input } 得到的是 { $actual }
on_a_new_vector = 出现在基线之后新增的向量上（{ COUNT($n) } 个用例），代码未必有改动。
entry_expired = 基线条目已过期（有效期至 { $day }）{ $about }。

## The survey.

surveyed_heading = 普查（不计入门禁）
causes = { COUNT($n) } 种原因
most_widespread_causes = { COUNT($n) } 种原因中最常见的 { $shown } 种
gives_not = { $input }  得到  { $actual }  而不是  { $expected }
matrix_heading = 收发矩阵
corrupting_pairs = { $heading }：{ COUNT($pairs) } 种收发组合中，有 { $corrupting } 种会静默改写某些值

## Changes between runs and runtimes.

since_heading = 与上一次运行相比
between_runtimes = 从 { $earlier } { $old } 到 { $later } { $new }
no_output_changed = 输出没有变化。
policy_changed = 约定有变动，因此即使输出未变，判定也可能不同。
runtime_changed = { $name } 从 { $old } 变为 { $now }
got_worse = { $n } 个变差
got_better = { $n } 个变好
otherwise_changed = { $n } 个有其他变化
verdict_then_and_now = { $input }  （原为 { $then }，现为 { $now }）
label_before = 之前
label_after = 之后
only_now = 仅本次有:
only_before = 仅上一次有:
cases_on_new_inputs = { COUNT($n) } 个用例的输入在上一次运行中没有

## `try`.

label_wanted = 约定:
no_reference_output = （约定未给出答案）
declared_unsupported_output = （声明为不支持）

## Clients and gateways.

hops_heading = 客户端与网关
hop_corrupts = 损坏 { $n } 个
hop_refuses = 拒绝 { $n } 个
hop_respells = 改变写法 { $n } 个
hop_changes_none = 全部原样送达
of_legal_targets = { COUNT($n) } 个合法请求目标，{ $tally }
carries_up_to = ；最长 { COUNT($n) } 字节
configure_as_printed = 按 { $name } 配置，写法见 convention-reference.zh.md
configure_with_own_prefixes = 按 { $name } 配置，并使用它自己的前缀：
label_probed = 地址
label_prefix = 前缀
label_length = 长度
prefix_arrives = { $sent } 到达后为 { $received }
prefix_is_lost = { $sent } 丢失了，其下的普通路径段也是如此
targets_arrive_whole = 不超过 { COUNT($n) } 字节的请求目标能完整送达
no_limit_found = 未发现上限
verdict_in_targets = { COUNT($n) } 个请求目标 { $verdict }
advisory_heading = 不影响判定（正常的网关也会如此）
probe_passes = PASS: { $legal } 个合法请求目标全部原样送达
probe_fails = FAIL: { $legal } 个合法请求目标中有 { $changed } 个被改写或拒绝
