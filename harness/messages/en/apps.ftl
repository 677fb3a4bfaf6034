### What to tell the team of an app or a gateway, where a cause's own fix is meant for a library call.

app-any-encoded-slash-refused = put the value in a parameter; many routers take no "/" in a segment, escaped or not
app-any-value-missing = have the sender escape ";" and "+"; if the value is still lost, put it in a parameter, which no server tidies as it does a path
app-any-too-long = put the value in a parameter or in the body, or raise the limit; some routers take far less in a segment than in a query
app-any-bad-escape-accepted = refuse such a target in a filter, or, since no sender that follows the policy writes one, give the adapter `accept: accepts`
app-any-wrong-charset = have the sender escape all text, in the charset in which the app reads URLs, and name that as `charset` in the adapter's `policy`
app-any-item-split = send such a list in the body, or read the parameter's raw values and not a converted list
app-any-list-cut = send a long list in the body, or in several requests
app-any-list-not-read = send the list in a style that the app takes, and name that as `lists` in the adapter's `policy`
app-spring-boot-encoded-slash-refused = put the value in a parameter, or have Tomcat pass %2F on to Spring
app-spring-boot-encoded-backslash-refused = put the value in a parameter, or have Tomcat pass %5C on to Spring
app-spring-boot-item-split = stop Spring from splitting and trimming a lone item; "id=1,2" is then one item in every handler
app-spring-boot-too-many-parameters = send a long list in the body, or raise the limit in application.properties
app-spring-boot-too-long = send long values in the body, or raise the limit in application.properties
app-express-list-cut = send a long list in the body, or lift the limit of the query parser
app-express-list-as-string = wrap a lone string in a list
app-express-too-long = send long values in the body, or start Node with a higher limit
app-django-encoded-slash-refused = put the value in a parameter, or let the route's last part take any text; Django decodes the path before it routes
app-django-too-many-parameters = send a long list in the body, or raise the limit in the settings
app-fastapi-encoded-slash-refused = put the value in a parameter, or let the route's last part take any text; the path is decoded before it is routed
app-gin-encoded-slash-refused = put the value in a parameter, or route on the escaped path, with these lines before the routes
app-gin-value-missing = Go drops a pair that has a bare ";" or a stray "%"; have the sender escape them, and refuse such a query with these lines before the routes
app-php-value-missing = put the value in a parameter, or take the path from REQUEST_URI, since the server merges slashes and removes dots in PATH_INFO
app-php-one-item-kept = send the list as "id[]=1&id[]=2", which $_GET reads as a list, and give the adapter this policy
app-php-list-cut = send a long list in the body, or raise the limit in php.ini
caddy-escapes-marks = Caddy escapes a bare ! ' ( ) or * in a path that it rewrites. The value arrives; sign only paths in which these are escaped.
