### The decision, the fixes, and what was not tested. The terminal and the page share them.

policy_holds = the policy holds
policy_holds_but_known = the policy holds, apart from the baseline
survey_only = survey only
policy_violated = the policy is violated
no_decision = no decision
edit_expiry = Some baseline entries have expired: fix the code, or edit their `expires`.
accept_equivalent = Every value arrives. If none is signed or cached, `accept: equivalent` lets these pass.
record_baseline = To accept these for now and fail only on new ones:
sandbox_was_off = The sandbox was off (--no-sandbox): `client` and `request` could change any file.

## Fixes.

fix_in = in { $name }, { $cure }
undo_the_change = undo what changed in { $name } since the baseline
restyle_or_fix_in = { $restyle }. Or, in { $name }, { $cure }
name_the_framework = some frameworks have a setting or code for it; name the app's `framework` under `http` to see it
takes_lists_as = { $to } takes lists as { $styles }
set_lists_in_policy = put `lists: { $first }` in the policy, or in the `policy` of the sender's adapter
write_a_taken_style = { $takes }, not as the policy's { $wanted }; write one of those, and { $set_policy }
write_the_policys_style = { $takes }; in { $from }, write { $wanted }, as the policy does
restyle_the_sender = { $takes }; in { $from }, write { $first }, and { $set_policy }
restyle_either_end = { $takes }; in { $from }, write { $first }, and { $set_policy }. Or make { $to } read { $wanted }

## Gaps.

own_code_idle = your own code: none of it ran
no_own_code = your own code: none of it ran (list it under `adapters`; see `urlconform init`)
no_job_selected = { COUNT($n, "implementation") } that no job selected
left_out_by_only = { COUNT($n, "other implementation") }: { $options } narrows the run and the gate
unrecorded = { $route }: the sender's results lack { COUNT($n, "local vector") }
untested_parts = { $subject } { $names }: { $reason }
reference_has_no_answer = { COUNT($n, "input") } on which the reference has no answer
no_vector_for = no vector has an input for { $ops } of { $names }
no_recipe_in = no recipe for { $charset } in { $languages }
declared_unsupported = cases declared unsupported: { $names }
surveyed_implementations = surveyed implementations ({ $n })
search_narrowed = the rest: --only { $only } narrows the search and the gate
routes_not_searched = routes: fuzz compares single calls with the reference
search_interrupted = whatever was still to come: the search was interrupted
and_list_under_paths = { $fix }, and list it under `paths`
and_accept_slash_kept = { $fix }, and add `slash-kept` to `accept`
url_in_a_parameter = The value stands in a URL that is itself a parameter. Encode the value for that URL, and then that whole URL once more.
