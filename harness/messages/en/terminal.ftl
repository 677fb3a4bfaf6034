### What `check`, `report`, `try` and `probe` print.

label_policy = Policy
label_ran = Ran
policy_rules = { $preset }: space { $space }, bare "{ $bare }", { $hex } hex, { $charset }; { $syntax } URLs; { $signatures }
signatures_of = { $scheme } signatures
signatures_with_own_rules = { $scheme } signatures with own rules
overridden_by = overridden by
an_app = { $name } (app)
cases_on = { COUNT($n, "case") } on
warnings_heading = Warnings, which do not fail the gate
known_heading = Known, in the baseline
not_tested = Not tested
label_fixed = Fixed:
fixed_cases = { COUNT($n, "baseline case") } of { $names }. To remove them:
unused_cases = Unused: baseline cases of { $names } whose vector or call is gone. To remove them:
with_some_ops = { $name } (some ops)
or_accepted = { $name } (or { $accept })
no_config_found = There is no urlconform.yaml here or above, so no policy of yours was checked.
nothing_gated = Nothing is required, so nothing was gated.
label_required = required:
findings_and_cases_in = { COUNT($findings, "finding") }, { COUNT($cases, "case") } in
label_report = report:
rest_is_in_the_log = … the rest is in the log

## A finding.

verdict_in = { $verdict } in { $n }
tally_of_cases = { $tally } of { COUNT($n, "case") }
label_input = input
label_sent = sent
label_place = place
label_wire = wire
label_expected = expected
label_actual = actual
label_received = received
label_fault = fault
label_call = call
label_source = source
after_hop = after { $hop }
in_sites = in { COUNT($n, "site") }:
fix_label = fix:
fix_at = { $words } (the call is at { $place })
a_tested_way = { $name } is a tested way:
convention_file = convention.md
or_use_recipe = or use { $recipe } ({ $page })
or_use_this_recipe = or use { $recipe } ({ $page }), which has
also = also
also_in_these_sites = also, in the same sites:
also_by_this_mistake = also, by the same mistake:
baseline_has_other_output = The baseline has { COUNT($n, "case") } with another wrong output than this.
baseline_had_output = { $changed } Then, { $input } gave { $actual }
on_a_new_vector = On a vector that is newer than the baseline ({ COUNT($n, "case") }): the code may not have changed.
entry_expired = The baseline's entry expired after { $day }{ $about }.

## The survey.

surveyed_heading = Surveyed, not gated
causes = { COUNT($n, "cause") }
most_widespread_causes = the { $shown } most widespread of { COUNT($n, "cause") }
gives_not = { $input }  gives  { $actual }  not  { $expected }
matrix_heading = Senders and receivers
corrupting_pairs = { $heading }: { $corrupting } of { COUNT($pairs, "pair") } change some value in silence

## Changes between runs and runtimes.

since_heading = Since the earlier run
between_runtimes = From { $earlier } { $old } to { $later } { $new }
no_output_changed = No output changed.
policy_changed = The policy changed, so a verdict may change where the output did not.
runtime_changed = { $name } went from { $old } to { $now }
got_worse = { $n } worse
got_better = { $n } better
otherwise_changed = { $n } otherwise changed
verdict_then_and_now = { $input }  ({ $then }, now { $now })
label_before = before
label_after = after
only_now = only now:
only_before = only before:
cases_on_new_inputs = { COUNT($n, "case") } on inputs that the earlier run lacked

## `try`.

label_wanted = policy:
no_reference_output = (the reference has no answer)
declared_unsupported_output = (declared unsupported)

## Clients and gateways.

hops_heading = Clients and gateways
hop_corrupts = corrupts { $n }
hop_refuses = refuses { $n }
hop_respells = respells { $n }
hop_changes_none = changes none
of_legal_targets = { $tally } of { COUNT($n, "legal target") }
carries_up_to = ; carries up to { COUNT($n, "byte") }
configure_as_printed = configure it as { $name }, which convention-reference.md prints
configure_with_own_prefixes = configure it as { $name }, with its own prefixes:
label_probed = Probed
label_prefix = Prefix
label_length = Length
prefix_arrives = { $sent } arrives as { $received }
prefix_is_lost = { $sent } is lost, and so is a plain segment under it
targets_arrive_whole = targets of up to { COUNT($n, "byte") } arrive whole
no_limit_found = no limit found
verdict_in_targets = { $verdict } in { COUNT($n, "target") }
advisory_heading = Not decisive, since sound gateways do this too
probe_passes = PASS: all { $legal } legal targets arrived unchanged
probe_fails = FAIL: { $changed } of { $legal } legal targets were changed or refused
