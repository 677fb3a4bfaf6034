### Why the reference refuses an input, and the places in a URL.

bad_escape = "%" at position { $position } is not followed by two hex digits
bad_bytes = the escapes from position { $position } are not { $charset } text
unencodable = { $charset } has no { $character } (position { $position })
dot_segment_refused = no escape protects "." or ".." as a segment
illegal_character = { $character } at position { $position } is not allowed in that part of a URL
bad_host = the host is not valid from { $character } at position { $position }
no_host = a host is missing at position { $position }
bad_port = the port is not valid from { $character } at position { $position }
no_scheme = a scheme such as "https:" is missing at position 1
opaque_base = the base has no path that a relative reference could follow
in_base = in the base, { $refusal }
repeated_name = the name { $name } of pair { $pair } is repeated, which the signing scheme does not allow
place_name = a parameter's name
place_value = a parameter's value
place_segment = a path segment
place_fragment = the fragment
place_password = the password
place_user = the user name
place_filename = a download's name
