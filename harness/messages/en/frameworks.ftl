### How an app in each framework builds the URLs that it gives out. The code follows these words.

fix_with_handlers = { $usual }. For example, { $handlers }
app-spring-boot-links = these handlers pass each value as a variable of a URI template, and a URL that goes into a parameter as one more; `queryParam` and `path` escape too little
app-express-links = these handlers escape each value once, and a URL that goes into a parameter once more; `redirect` and `links` cannot tell a value from the rest of the URL
app-django-links = these views escape each value once, and a URL that goes into a parameter once more; `redirect` and `reverse` escape too little
app-fastapi-links = these handlers escape each value once, and a URL that goes into a parameter once more; `url_for` escapes nothing, and `RedirectResponse` too little
app-gin-links = these handlers escape each value once, and a URL that goes into a parameter once more; `Redirect` escapes no ASCII, and `url.PathEscape` too little for a query
app-php-links = these lines escape each value once, and a URL that goes into a parameter once more; `urlencode` is wrong for a path
