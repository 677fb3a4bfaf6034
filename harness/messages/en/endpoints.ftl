### The `endpoints` of a running app.

endpoints_are_for_apps = `endpoints` is for a running app; give the adapter `http` in place of `language` or `command`
endpoint_needs_placeholder = an endpoint is a path of the app with {"{"}s{"}"} where a value goes, such as "/search?q={"{"}s{"}"}"
endpoint_must_be_encoded = an endpoint is sent as it is, so percent-encode what stands around {"{"}s{"}"}, and fill in every other placeholder
endpoint_has_dot_segment = an endpoint has no "." or ".." in its path; write the path that it leads to
endpoint_is_repeated = { $name } is listed twice; remove one
create_needs_start = `create` stores records, so it is only for an app that `start` starts; give that app a store that may be lost
create_needs_one_method = `create` needs either `post` or `put`, with the target after it
create_needs_one_body = `create` takes either `json` or `form`
create_needs_placeholder = `create` needs "{"{"}s{"}"}", in quotes, in its target or its body
form_takes_text = the field `{ $name }` of `form` must be text; write "{"{"}s{"}"}" in quotes
created_and_got = { $request } got { $created }, and the GET got { $got }
upstream_got_no_value = no endpoint sent its value there
add_an_endpoint = list an endpoint that gives its value out in a URL
n_endpoints = { COUNT($n, "endpoint") }:
n_sites = { COUNT($n, "site") }:
or_leave_the_endpoint_out = { $cure }. Or remove the endpoint from the list
untested-nowhere = put its value into no URL
    .cure = list an endpoint whose answer has a redirect or a link with the value, or that sends it to {"{"}upstream{"}"}. A link to the next page needs enough results. If the value is a whole URL, write an example of one, as in "?next=/orders/{"{"}s{"}"}". If a sign-in is in the way, give `headers`
untested-marker-refused = refused a value of plain letters and digits
    .cure = check its path, and give what the app asks for under `headers`. If it needs a record of that name, store one with `create`
untested-marker-only = had a value of plain letters and digits, but none of the hard values
    .cure = if it needs a record of that name, store one with `create`
untested-declined = answered some values with 4xx
untested-unlinked = for some values, lacked a URL that a plain value brings
untested-unsent = was not sent the values that would lead to another path
untested-rewritten = had the app's own form of some values, such as a slug, and that is not judged
untested-unfollowed = keeps the "/" of a record's name, so check by hand that the link works
untested-unread = answered with a body that cannot be read
    .cure = have the app honour "Accept-Encoding: identity", and write valid JSON where it says that it does
site_glob_idle = `{ $key }`, which matches no site; the sites are { $sites }
upstream_in_lower_case = must write {"{"}upstream{"}"} in lower case
redirect_without_location = status { $status } without a Location
