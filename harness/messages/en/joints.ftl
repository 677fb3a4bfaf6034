### How parts of a message are put together.

at = { $place }: { $what }
with_cure = { $cause }; { $cure }
lines = { $first }{"\u000A"}{ $rest }
with_note = { $first }{"\u000A"}  { $note }
in_brackets = ({ $words })
cases = { COUNT($n, "case") }
listed = { $first }, { $rest }
and_last = { $first } and { $last }
and_more = { $first } and { $n } more
either = { $one } or { $other }
