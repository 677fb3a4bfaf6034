### How parts of a message are put together.

at = { $place }：{ $what }
with_cure = { $cause }；{ $cure }
lines = { $first }{"\u000A"}{ $rest }
with_note = { $first }{"\u000A"}  { $note }
in_brackets = （{ $words }）
cases = { COUNT($n) } 个用例
listed = { $first }、{ $rest }
and_last = { $first }，以及 { $last }
and_more = { $first }，另有 { $n } 个
either = { $one } 或 { $other }
