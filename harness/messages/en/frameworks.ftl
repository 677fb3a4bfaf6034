### How an app in each framework builds the URLs that it gives out. The code follows these words.

app-spring-boot-links = pass each value as a variable of a URI template, and a URL that goes into a parameter as one more, as these handlers do; `queryParam` and `path` escape too little
app-express-links = escape each value once, and a URL that goes into a parameter once more, as these handlers do; `redirect` and `links` cannot tell a value from the rest of the URL
app-django-links = escape each value once, and a URL that goes into a parameter once more, as these views do; `redirect` and `reverse` escape too little
app-fastapi-links = escape each value once, and a URL that goes into a parameter once more, as these handlers do; `url_for` escapes nothing, and `RedirectResponse` too little
app-gin-links = escape each value once, and a URL that goes into a parameter once more, as these handlers do; `Redirect` escapes no ASCII, and `url.PathEscape` too little for a query
app-php-links = escape each value once, and a URL that goes into a parameter once more, as these lines do; `urlencode` is wrong for a path
