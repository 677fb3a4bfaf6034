### What each cause does, and its fix. Where those words are untrue of some code, `-for-` and the name of
### its op or of its side has others. The op's come first.

cause-path-traversal = a value such as "../x" takes the request to another endpoint, so whoever supplies the value chooses what is called
    .fix = escape "/" in an identifier; where a value is a path, refuse one that has ".." as a segment
cause-crashed = the call crashed its process
    .fix = return a result or raise an ordinary error for every input
cause-hung = the call did not return in time
    .fix = look for an endless loop, or raise the adapter's `timeout`
    .effect-for-endpoints = the app does not answer this value in time, though it answers a plain one
    .fix-for-endpoints = look for an error that leaves the request open, or an endless loop; if the app is only slow, raise the adapter's `timeout`
cause-server-error = the app fails on this value, though it answers a plain one
    .fix = make the request and read the app's log. Encode the value before it goes into a URL or a header, and answer a value that is not allowed with 4xx
cause-wrong-type = the call returns something that is no usable result, such as null
    .fix = return the result, or refuse the input with an error
cause-brackets-for-repeat = the list is written in the brackets style, "id[]=1&id[]=2", in place of repeat, "id=1&id=2"
    .fix = write "id=1&id=2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy
cause-indexed-for-repeat = the list is written in the indexed style, "id[0]=1&id[1]=2", in place of repeat, "id=1&id=2"
    .fix = write "id=1&id=2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy
cause-comma-for-repeat = the list is written in the comma style, "id=1,2", in place of repeat, "id=1&id=2"
    .fix = write "id=1&id=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy
cause-repeat-for-brackets = the list is written in the repeat style, "id=1&id=2", in place of brackets, "id[]=1&id[]=2"
    .fix = write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy
cause-indexed-for-brackets = the list is written in the indexed style, "id[0]=1&id[1]=2", in place of brackets, "id[]=1&id[]=2"
    .fix = write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy
cause-comma-for-brackets = the list is written in the comma style, "id=1,2", in place of brackets, "id[]=1&id[]=2"
    .fix = write "id[]=1&id[]=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy
cause-repeat-for-indexed = the list is written in the repeat style, "id=1&id=2", in place of indexed, "id[0]=1&id[1]=2"
    .fix = write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy
cause-brackets-for-indexed = the list is written in the brackets style, "id[]=1&id[]=2", in place of indexed, "id[0]=1&id[1]=2"
    .fix = write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy
cause-comma-for-indexed = the list is written in the comma style, "id=1,2", in place of indexed, "id[0]=1&id[1]=2"
    .fix = write "id[0]=1&id[1]=2" if the receivers read it, which a route shows; if they need "id=1,2", put `lists: comma` in the policy
cause-repeat-for-comma = the list is written in the repeat style, "id=1&id=2", in place of comma, "id=1,2"
    .fix = write "id=1,2" if the receivers read it, which a route shows; if they need "id=1&id=2", put `lists: repeat` in the policy
cause-brackets-for-comma = the list is written in the brackets style, "id[]=1&id[]=2", in place of comma, "id=1,2"
    .fix = write "id=1,2" if the receivers read it, which a route shows; if they need "id[]=1&id[]=2", put `lists: brackets` in the policy
cause-indexed-for-comma = the list is written in the indexed style, "id[0]=1&id[1]=2", in place of comma, "id=1,2"
    .fix = write "id=1,2" if the receivers read it, which a route shows; if they need "id[0]=1&id[1]=2", put `lists: indexed` in the policy
cause-list-printed = the list is turned into text, such as "[1, 2]", and sent as one value
    .fix = encode each item by itself; Python's urlencode does so with doseq=True
cause-separator-escaped = the commas between the items are escaped, so they cannot be told from an item's own
    .fix = encode each item by itself, and only then join them
cause-empty-list-as-blank = an empty list becomes a list of one blank item
    .fix = let an absent parameter stand for the empty list
cause-list-not-read = the receiver does not take this style of list, so the list arrives empty or changed
    .fix = read the style that is sent, or agree on one that this receiver reads
cause-one-item-kept = only one item of the list survives
    .fix = read every value of the name; PHP's $_GET and parse_str do so only for the brackets and indexed styles
cause-list-not-split = "id=1,2" arrives as the one item "1,2"
    .fix = split the raw value at its commas, then decode each item
cause-item-split = an item that holds a comma arrives as several
    .fix = never split a value after decoding it
cause-list-cut = a long list is cut short in silence
    .fix = raise the parser's limit (max_input_vars in PHP, maxKeys in querystring, parameterLimit in qs), or send long lists in the body
cause-items-dropped = some items of the list are dropped
    .fix = keep every item, repeated ones too
cause-list-as-string = a list of one item arrives as a string, and a loop over it goes through its characters
    .fix = wrap a lone string in a list
cause-list-as-map = the list arrives as a map from indexes to items
    .fix = take the map's values in the order of their indexes, or raise the parser's limit (arrayLimit in qs)
cause-double-encoded = the value is encoded twice, so the receiver still sees escapes after decoding
    .fix = encode once, where the value is put into the URL
    .effect-for-url = an escape is encoded again, so "%20" becomes "%2520" and the URL names something else
    .effect-for-signer = the text to sign has one round of encoding too many
    .effect-for-hop = the escapes are encoded again on the way, so the receiver still sees them after decoding
    .effect-for-keep-url = { cause-double-encoded }
    .fix-for-url = use a call that takes a finished URL and keeps its escapes
    .fix-for-signer = start from the decoded text, and encode it as often as the scheme says
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-double-decoded = the value is decoded twice, so a literal "%41" or "+" in it changes, and a lone "%" may be refused
    .fix = decode once; most frameworks have already done it
cause-delimiter-left-bare = a delimiter such as "&", "=", "#", "?" or "/" is not escaped, so the value is cut there
    .fix = encode each name, value and segment by itself, then join them
cause-plus-left-bare = "+" is not escaped, so the receiver reads a space
    .fix = write a plus as %2B
cause-percent-left-bare = "%" is not escaped, so the receiver decodes what follows it or refuses the value
    .fix = always write "%" as %25; never guess whether text is already encoded
    .effect-for-signer = "%" is not escaped, or an escape in the value is decoded before signing
cause-escape-unpadded = a byte below 0x10 is written with one hex digit, so the receiver takes the next character for the second
    .fix = write two hex digits for every byte, as in %0A
cause-space-as-plus = a space is written as "+" where that is not undone, so the receiver reads a plus
    .fix = write a space as %20
cause-plus-as-space = "+" is read as a space where it means a plus
    .fix = use a decoder that leaves "+" alone here
    .effect-for-signer = "+" in the path is signed as a space, or a space as "+"
    .fix-for-signer = a "+" in a path is a plus; sign it as %2B, and a space as %20
cause-plus-kept = "+" is kept where it means a space
    .fix = turn "+" into a space before decoding the escapes
cause-html-entity = one side went through HTML, where "&times" in "&timestamp" becomes "×" and "&" is written "&amp;"
    .fix = compare the raw log and not a page, and escape for HTML only when writing a page
cause-wrong-charset = the bytes are written or read in another charset than the policy's, so the text is garbled or refused
    .fix = name the policy's charset in the call: not the platform's default, and not a smaller one such as gb2312 for gbk
cause-percent-u = text is written as %uXXXX, which is no URL escape
    .fix = replace escape() and its ports with a percent-encoder
cause-character-replaced = a character is replaced by "?", U+FFFD or "&#…;", and cannot be restored
    .fix = convert the whole string at once, and refuse text that the charset cannot hold
    .fix-for-reader = undo all escapes first, and then turn the bytes into text at once
cause-not-encoded = a character that is not legal there is left as it is; clients and servers each treat it their own way
    .fix = escape everything but letters, digits and the policy's bare marks
    .effect-for-signer = a character is signed as it is, though the scheme escapes it
    .fix-for-signer = encode by the signing scheme's rules, which may not be those for sending
cause-not-decoded = an escape is left in the decoded value
    .fix = decode each value once, with a decoder for one component, which undoes every escape
cause-slash-escaped = the "/" between segments becomes %2F, so the path is one segment and many servers answer 404
    .fix = split the path at "/", encode each segment, and join them again
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
cause-normalized = the text is Unicode-normalised, so other code points arrive
    .fix = encode the code points as they are
    .effect-for-signer = the text is Unicode-normalised before it is signed
    .fix-for-reader = return the code points as they were sent, and normalise only where the application needs it
    .fix-for-signer = sign each name and value exactly as it is given
cause-whitespace-changed = white space is trimmed, merged or dropped
    .fix = leave tidying to the application; encode and decode the value as it is
    .fix-for-signer = sign each name and value exactly as it is given
cause-truncated = the end of the value is lost
    .fix = pass the whole value on, or refuse it
    .fix-for-signer = sign each name and value exactly as it is given
cause-characters-dropped = some characters of the value are dropped
    .fix = leave filtering to the application; encode and decode every character
    .fix-for-signer = sign each name and value exactly as it is given
cause-blank-dropped = a pair with an empty name or value is dropped
    .fix = keep blank values
cause-repeat-lost = only one value of a repeated name survives, or the values are merged
    .fix = hold a query as a list of pairs, not as a map
cause-repeats-reordered = the values of a repeated name come in another order, so a list arrives changed
    .fix = keep the pairs in their order, or sort them by name alone with a stable sort
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-pair-dropped = a pair is dropped in silence
    .fix = use a parser that keeps every pair or reports the bad one
    .fix-for-writer = write every pair that is given, and leave filtering to the caller
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
cause-name-changed = a name is rewritten, such as "a.b" to "a_b" or "a[]" to "a[0]"
    .fix = treat a name as plain text
    .fix-for-writer = write each name as it is given, once for each of its values; but keep brackets that a receiver such as PHP needs for a list, and test those with `encode-list` or a route
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
cause-question-mark-added = the query starts with "?", which becomes part of the first name where the caller adds its own
    .fix = leave the "?" to the caller; if the function is meant to add it, cut it off in the config's call
cause-semicolon = ";" is taken for a separator or refused
    .fix = split a query on "&" alone
cause-empty-piece-kept = nothing between two "&" becomes a pair with no name
    .fix = skip empty pieces
cause-charset-table = the runtime's table for this charset differs from the WHATWG one at this character
    .fix = agree with the partner on this character, or move to UTF-8
cause-slash-kept = "/" is not escaped, so the value becomes several segments; an object key means that, and an identifier does not
    .fix = write "/" as %2F; if the value is meant as a path, add `slash-kept` to `accept`
    .fix-for-client = write "/" as %2F; if the value is meant as a path, list it under `paths`
    .fix-for-endpoints = write "/" as %2F; if the value is meant as a path, list the site under `paths`
cause-dot-segment = a value with "." or ".." as a segment is taken. Between slashes, clients and servers remove it even as %2E%2E; in "..%2Fa" it stays until a hop decodes the slash
    .fix = refuse "." and ".." as segments
cause-bad-escape-accepted = a broken escape such as "%zz" or "100%" is taken without an error
    .fix = refuse a "%" that two hex digits do not follow
    .fix-for-url = check a URL where it enters, and refuse a "%" that two hex digits do not follow
cause-bad-bytes-accepted = bytes that are not text in the policy's charset are taken without an error
    .fix = decode the bytes strictly, so that a sender's wrong charset shows at once
cause-bad-bytes-kept = bytes that are not text in the policy's charset are passed on as they are
    .fix = replace bad bytes with U+FFFD
cause-malformed-refused = a broken escape or bad bytes are refused, though the policy keeps them
    .fix = keep a broken escape, and replace bad bytes with U+FFFD
cause-scheme-changed = the scheme is lost or is another one, so the other parts are misread too
    .fix = use a parser that follows the policy's syntax, and always write the scheme
    .effect-for-signer = the scheme is missing from the text to sign, or is another one
    .fix-for-signer = sign the scheme of the URL that is requested, in lower case
cause-host-changed = another host is read, so a request or an allow-list check goes to the wrong place
    .fix = parse once, and check and connect with the host of that one parse
    .effect-for-to-ascii = the name is converted to another host than browsers reach
    .effect-for-signer = the host is missing from the text to sign, or is another one
    .fix-for-to-ascii = convert it with a library for UTS 46
    .fix-for-signer = sign the host of the URL that is requested, in lower case
cause-host-lost = the URL has a host, but none is reported, often for a name with "_" or outside ASCII
    .fix = treat a missing host as an error; convert names to Punycode first, and keep "_" out of them
cause-host-assumed = a scheme without "//" after it has no host, but one is taken from the path or the base, as browsers do
    .fix = refuse an http or https URL that lacks "//"
cause-idna-2003 = the host is converted by IDNA 2003, which maps "ß", "ς" and joiners to another name than browsers do
    .fix = use a library for UTS 46 without transitional processing, or exchange hosts in Punycode
cause-not-punycode = the host still holds text outside ASCII, which DNS and the Host header cannot carry
    .fix = convert the host to Punycode
cause-port-changed = the port is lost or is another one
    .fix = keep every port but the scheme's default, and do not take port 0 for none
cause-userinfo-changed = the user name or password is lost, altered or carried to another URL
    .fix = escape "@", ":" and "/" in credentials, or send them in a header
    .effect-for-writer = the user name or password is missing from the URL
cause-not-resolved = the reference comes back as it is, without the base
    .fix = use a resolver that takes every scheme
cause-path-lost = the path is reported as empty, as some parsers do for "mailto:" and "urn:"
    .fix = where a URL has no host, read the parser's opaque or scheme-specific part
    .effect-for-resolve = the path is lost
    .effect-for-normalize = { cause-path-lost.effect-for-resolve }
    .effect-for-signer = the path is missing from the text to sign
    .fix-for-resolve = use a call that keeps the path of every URL, also of one without a host
    .fix-for-normalize = { cause-path-lost.fix-for-resolve }
    .fix-for-signer = sign the whole path
cause-path-parameters-cut = the path is cut at ";"
    .fix = use a call that keeps the path whole
cause-last-segment-lost = the last segment of the path is lost, as when "?page=2" is resolved by the older RFC 2396
    .fix = where the reference has no path, keep the whole path of the base
    .effect-for-split = the last segment of the path is lost
    .effect-for-normalize = { cause-last-segment-lost.effect-for-split }
    .fix-for-split = use a call that keeps the path whole
    .fix-for-normalize = { cause-last-segment-lost.fix-for-split }
cause-empty-segment-lost = "//" in a path is merged into "/", which names another resource
    .fix = keep empty segments, or never put them in a path
cause-trailing-slash = the slash at the end of the path is added or dropped
    .fix = leave the end of the path as it is, and do not clean a URL with a function for file paths
cause-escaped-dots = "%2e%2e" is ".." on one side and a name on the other, so a check on the path can be evaded
    .fix = refuse a path with an escaped dot segment before checking or joining it
cause-above-root = ".." above the root is kept on one side and dropped on the other; servers refuse it or disagree on it
    .fix = remove dot segments as RFC 3986 does, or refuse such a path
cause-path-changed = the path is another one
    .fix = join and parse URLs with a call that follows the policy's syntax
    .effect-for-signer = another path is signed than the one that is sent
    .fix-for-signer = take the raw path of the URL that is sent, and apply only the scheme's rule to it
cause-part-decoded = a part is decoded too early, so an escaped delimiter turns into a real one
    .fix = take the raw part, split it, and decode last
cause-base-path-dropped = the path of the base URL is lost, so the request misses an API that is served under a prefix
    .fix = add the method's path to the end of the base URL's; a path that starts with "/" replaces it when it is resolved
cause-not-reached = no value got to a method or an argument of a client, so nothing is known of its URLs
    .fix = put arguments that it takes under `given`, or leave it out with `methods` or `plain`
    .effect-for-endpoints = no value was seen in a URL of an endpoint, so nothing is known of its URLs
    .fix-for-endpoints = list an endpoint that gives its value out in a URL
cause-delimiter-escaped = a delimiter is escaped, so it no longer separates anything
    .fix = encode each value before joining, never the finished URL
    .fix-for-url = use a call that takes a finished URL and keeps its delimiters
    .fix-for-hop = pass a finished URL on as it is; only its values are ever encoded
cause-query-changed = the query is lost, altered, or kept where it should be replaced
    .fix = use a call that follows the policy's syntax, or set the query yourself
    .effect-for-split = the query is lost or altered
    .fix-for-split = read the parser's raw query, or use a parser that follows the policy's syntax
cause-fragment-changed = the fragment is lost, altered, or carried over from the base
    .fix = use a call that follows the policy's syntax, or set the fragment yourself
    .effect-for-writer = the value is missing from the fragment
    .effect-for-split = the fragment is lost or altered
    .fix-for-writer = encode the value by itself, and append it after "#"
    .fix-for-split = read the parser's raw fragment, or use a parser that follows the policy's syntax
cause-empty-or-absent = an empty part and an absent one are confused, as in "/a?" and "/a"
    .fix = keep the original text where it matters, and give an empty "?" or "#" no meaning
cause-bad-syntax-accepted = a URL with an illegal character is taken, and the next parser may refuse it or read it otherwise
    .fix = check a URL where it enters, and encode values before joining them
cause-bad-address-accepted = a host or port that is not valid is taken
    .fix = check the host and the port after parsing
    .effect-for-to-ascii = a name that is no valid host is converted without an error
    .fix-for-to-ascii = convert it with a library for UTS 46, which checks the name too
cause-repair-refused = a URL that browsers repair is refused
    .fix = use a parser for the URL Standard, or write `syntax: rfc3986`
    .fix-for-to-ascii = convert it with a library for UTS 46
cause-relative-refused = a reference without a scheme is refused
    .fix = resolve it against a base first
cause-scheme-refused = a URL with a less common scheme is refused
    .fix = use a parser that takes every scheme
cause-non-ascii-refused = a URL or host with text outside ASCII is refused
    .fix = convert the host by UTS 46 and escape the rest first
    .effect-for-to-ascii = a valid host name with text outside ASCII is refused
    .fix-for-to-ascii = convert it with a library for UTS 46
cause-limit-refused = a port above 65535 or a label above 63 characters is refused, which the syntax allows and no network carries
    .fix = refusing it is safe: record the case in the baseline
cause-letter-case = the scheme or host is in another letter case: the address is the same, but a signature or cache key differs
    .fix = put scheme and host in lower case before signing or comparing
    .effect-for-signer = the scheme or host is not signed in lower case
cause-host-respelled = the same host is spelled otherwise: in Punycode or not, or as another form of its address
    .fix = compare hosts in their ASCII form, and addresses as numbers
cause-default-port = a default or empty port is written on one side only: the address is the same, but a signature or cache key differs
    .fix = drop the scheme's default port before signing or comparing
    .effect-for-signer = a default or empty port is signed
cause-empty-path = an empty path is written otherwise: as "/", as "" or not at all
    .fix = write "/" for an empty path before signing or comparing
cause-dots-respelled = "." and ".." are removed on one side only: the resource is the same, but a signature or cache key differs
    .fix = remove dot segments before signing or comparing
cause-escapes-respelled = a character is escaped on one side only: the URL means the same, but a signature or cache key differs
    .fix = sign or compare the exact text that is sent, or the normal form on both sides
cause-repeat-signed = a repeated name is signed, though the scheme has no order for it and the other side may keep only one
    .fix = refuse a repeated name before signing
cause-pair-not-signed = a pair that the scheme covers is not signed, as when "0" or a space is taken for empty
    .fix = leave out only what the scheme leaves out, and test for "" rather than for a false value
cause-blank-signed = a pair with a blank value is signed, though the scheme leaves it out
    .fix = leave out a pair whose value is the empty string, or under `blanks: drop-whitespace` only white space, and no other
cause-excluded-signed = a name that the scheme excludes, such as the signature itself, is signed
    .fix = remove the excluded names before sorting
cause-extra-signed = the string to sign holds more than the scheme covers
    .fix = sign only the parts that the scheme names, with nothing before or after
cause-equals-dropped = an empty value is signed without its "="
    .fix = write name= for an empty value
cause-equals-added = an empty value is signed as "name=", and the scheme has the name alone
    .fix = leave out the "=" of an empty value
cause-encoded-then-signed = names or values are encoded, though the scheme signs them as they are
    .fix = sign the raw text, and encode only what is sent
cause-repeats-unsorted = the values of a repeated name are not in the scheme's order
    .fix = where names are equal, sort by value, as text
cause-sorted-then-encoded = pairs are sorted before they are encoded, so names with brackets or Chinese land elsewhere
    .fix = encode first, then sort
cause-encoded-then-sorted = pairs are sorted by their encoded form, which is not the order of the scheme
    .fix = sort by the name as the scheme has it, then write the pairs
cause-whole-pairs-sorted = joined "name=value" strings are sorted, so "k.mode" comes before "k"
    .fix = sort by name, then by value, and join last
cause-utf16-order = names are sorted by UTF-16 unit, so an emoji comes before a full-width character
    .fix = compare code points or UTF-8 bytes
cause-numeric-order = digits in names are compared as numbers, so "9" comes before "10"
    .fix = compare names as text, and keep pairs in a list, not in an object or array keyed by name
cause-case-blind-order = names are sorted without regard to letter case, or by a locale
    .fix = compare bytes: capitals come before small letters
cause-not-sorted = pairs are signed in the order in which they were given
    .fix = sort the pairs before joining them
cause-wrong-order = pairs are not in the order of the scheme
    .fix = sort by name, then by value, comparing bytes
cause-path-encoded-once = the path is signed with one round of encoding too few
    .fix = encode the path as it is sent, so that "%20" is signed as "%2520"
cause-path-normalized = dot segments or "//" are removed from a path that the scheme signs with them
    .fix = sign every segment of the path, as it is sent
cause-path-not-normalized = dot segments or "//" stay in a path that the scheme signs without them
    .fix = remove dot segments and empty segments before encoding the path
cause-line-break-kept = a line break or another control character goes into the header, so whoever names the file can add headers, or the server fails
    .fix = send the name percent-encoded, as filename*=UTF-8''a%0Ab.txt, or refuse it
cause-header-not-ascii = the header holds text that is not ASCII: servers in Java, Python and Node drop it, garble it or fail, and browsers guess its charset
    .fix = send the name as filename*=UTF-8''%E4%B8%AD.txt, and keep `filename` to ASCII
cause-filename-unquoted = a ";" or a quote ends the file name early, or a "," makes the browser refuse the download
    .fix = escape all but letters, digits and "-._~" in filename*=UTF-8''…, and keep quotes and backslashes out of a quoted `filename`
cause-filename-unread = the browser cannot read the file name, so it takes a stand-in or makes one up from the URL
    .fix = write filename*=UTF-8'' and then the name in UTF-8 escapes, with no quotes around it and "'" as %27
cause-filename-decoded = the browser decodes what looks like an escape in a plain `filename`, so a%20b.txt is saved as "a b.txt"
    .fix = also send filename*=UTF-8''a%2520b.txt for a name that has "%"
cause-filename-changed = the browser saves the download under another name
    .fix = send the whole name in UTF-8 escapes, as filename*=UTF-8''%E4%B8%AD.txt
cause-filename-not-standard = Chromium saves the right name, but the header breaks RFC 6266, so another client may not
    .fix = write attachment; filename*=UTF-8'' and then the name, with all but letters, digits and "-._~" escaped
cause-slash-decoded = %2F becomes "/" on the way, so one segment arrives as two
    .fix = forward the raw request target, not the decoded path
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-delimiter-decoded = an escaped "?", "#" or "&" is decoded on the way, so the value is cut there
    .fix = forward the raw request target, not the decoded path
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-percent-decoded = %25 becomes "%" on the way, so the receiver decodes the value a second time
    .fix = forward the raw request target; only the receiver decodes
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-plus-decoded = %2B becomes "+" on the way, which any form decoder then reads as a space
    .fix = forward the raw request target, not the decoded path
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-escapes-undone = escapes are undone on the way, so the backend gets spaces or other bytes that are not legal in a request
    .fix = forward the raw request target, not the decoded path
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-slashes-merged = "//" becomes "/" on the way, so an empty segment is lost
    .fix = forward the raw request target, not the normalised path
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-dot-segment-removed = a "." or ".." segment is resolved on the way, escaped or not
    .fix = never send "." or ".." as a segment; put such a value in the query
    .fix-for-writer = refuse a value that has "." or ".." as a segment, or put it in the query
cause-query-dropped = the query is dropped on the way
    .fix = forward the raw request target, which includes the query
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-target-cut = the end of the request target is lost on the way
    .fix = forward the whole request target or refuse it, and have the sender escape "#"
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-target-changed = the request target is rewritten on the way, so another value arrives
    .fix = forward the raw request target, and change nothing but its prefix
    .effect-for-writer = the value does not arrive in its place, or it changes another part of the URL
    .fix-for-writer = encode the value by itself and put it in last, without parsing or tidying the URL afterwards
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-encoded-slash-refused = a path that holds %2F is refused
    .fix = let encoded slashes through undecoded, or send the value in the query
    .fix-for-reader = split the path at "/" first and then decode %2F in each segment, or send the value in the query
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-illegal-target = the request is refused because its target holds a space, raw text or a stray "%"
    .fix = encode every value before it goes into the URL
cause-too-long = the request target is longer than a hop takes
    .fix = send long values in the body, or raise the limit; a Chinese character takes nine bytes
cause-target-refused = a legal request target is refused on the way
    .fix = forward the raw request target, and look for a rule that filters it
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-target-respelled = the request target is spelled another way: the value arrives, but a signature over the raw target breaks
    .fix = forward the raw request target, or sign decoded values in one fixed encoding
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-value-missing = the app answers with success, but its handler never got the value
    .fix = have the sender escape all but letters, digits and "-._~", and make the parameter required, so that a lost one is refused
cause-encoded-backslash-refused = a path that holds %5C, an escaped backslash, is refused
    .fix = put the value in a parameter
cause-too-many-parameters = a query of more than 1,000 parameters is refused
    .fix = send a long list in the body, or in several requests
cause-value-refused = the app refuses a value that is legally encoded
    .fix = look for the filter, route pattern or validation that refuses it, or send such values in the body
cause-invalid-address = the host or the port is missing or not valid, so no request can be sent
    .fix = write a host name or address, then at most one ":" and a port in digits
cause-value-changed = another value arrives than the one that was sent
    .fix = compare the bytes, and remove whatever else the call does to the value
    .effect-for-signer = other text is signed than the one that was given
cause-valid-refused = valid input is refused
    .fix = use a call that takes every valid input
    .effect-for-client = the method sends nothing for this value
    .fix-for-client = encode the value before it goes into the URL; if the argument is rightly strict, list it under `plain`
cause-invalid-accepted = input that the policy refuses is taken
    .fix = check the input before using it
cause-plus-for-space = a space is written as "+": it arrives, but a signature or cache key differs
    .fix = write a space as %20
    .effect-for-signer = a space is signed as "+", and the scheme has %20
cause-space-as-percent = a space is written as %20: it arrives, but a signature or cache key differs
    .fix = write a space in a parameter as "+"
    .effect-for-signer = a space is signed as %20, and the scheme has "+"
cause-mark-left-bare = punctuation that the policy escapes is left bare: it arrives, but a signature or cache key differs
    .fix = escape every mark that the policy does not list as bare
    .effect-for-signer = punctuation that the scheme escapes is signed bare
    .fix-for-signer = encode by the signing scheme's rules, which may not be those for sending
cause-over-escaped = a character that the policy leaves bare is escaped: it arrives, but a signature or cache key differs
    .fix = leave the policy's bare marks as they are
    .effect-for-signer = a character that the scheme leaves bare is signed as an escape
    .fix-for-signer = encode by the signing scheme's rules, which may not be those for sending
cause-hex-case = escapes are in the other letter case: the value arrives, but a signature or cache key differs
    .fix = write hex digits in the policy's letter case
    .effect-for-signer = escapes are signed in the other letter case
    .fix-for-url = sign or compare the exact text that is sent, or the normal form on both sides
    .fix-for-signer = encode by the signing scheme's rules, which may not be those for sending
cause-reordered = pairs come in another order
    .fix = hold a query as a list of pairs, not as a map
    .effect-for-hop = pairs come in another order: every value arrives, but a signature over the raw target breaks
    .effect-for-keep-url = { cause-reordered }
    .fix-for-hop = forward the raw request target, and change nothing but its prefix
    .fix-for-keep-url = take any legal URL, and append your parameters to its text; never decode its path or query and build them again
cause-respelled = the same value is spelled with other bytes
    .fix = write the policy's spelling wherever the text is signed or compared
    .fix-for-signer = encode by the signing scheme's rules, which may not be those for sending
