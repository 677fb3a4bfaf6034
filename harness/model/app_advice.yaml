# What to tell an app's team, where a cause's own fix is meant for a library call.
# Each `fix` is the id of its words in the catalogues' `apps.ftl` or `frameworks.ftl`.
# `make frameworks` checks that each `code` stands in an example app, and that the app then gets every case right.

- causes: [encoded-slash-refused]
  fix: app-any-encoded-slash-refused
- causes: [value-missing, characters-dropped, truncated, path-parameters-cut, plus-as-space]
  ops: [decode-segment]
  fix: app-any-value-missing
- causes: [too-long]
  ops: [decode-segment]
  fix: app-any-too-long
- causes: [bad-escape-accepted, bad-bytes-accepted, bad-bytes-kept]
  fix: app-any-bad-escape-accepted
- causes: [wrong-charset]
  fix: app-any-wrong-charset
- causes: [item-split, blank-dropped, whitespace-changed]
  ops: [decode-list]
  fix: app-any-item-split
- causes: [list-cut]
  fix: app-any-list-cut
- causes: [list-not-read, one-item-kept, list-not-split, list-as-map]
  fix: app-any-list-not-read

- framework: spring-boot
  causes: [encoded-slash-refused]
  fix: app-spring-boot-encoded-slash-refused
  code: |
    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
      return connector -> connector.setEncodedSolidusHandling("passthrough");
    }
- framework: spring-boot
  causes: [encoded-backslash-refused]
  fix: app-spring-boot-encoded-backslash-refused
  code: |
    @Bean
    TomcatConnectorCustomizer encodedBackslashes() {
      return connector -> connector.setEncodedReverseSolidusHandling("passthrough");
    }
- framework: spring-boot
  causes: [item-split, blank-dropped, whitespace-changed]
  ops: [decode-list]
  fix: app-spring-boot-item-split
  code: |
    @Bean
    WebMvcConfigurer wholeListItems() {
      return new WebMvcConfigurer() {
        @Override
        public void addFormatters(FormatterRegistry registry) {
          registry.removeConvertible(String.class, Collection.class);
        }
      };
    }
- framework: spring-boot
  causes: [too-many-parameters]
  fix: app-spring-boot-too-many-parameters
  code: |
    server.tomcat.max-parameter-count=10000
- framework: spring-boot
  causes: [too-long]
  fix: app-spring-boot-too-long
  code: |
    server.max-http-request-header-size=64KB

- framework: express
  causes: [list-cut]
  fix: app-express-list-cut
  code: |
    import querystring from "node:querystring";
    const parseQuery = (query) => querystring.parse(query, "&", "=", { maxKeys: 0 });
    app.set("query parser", parseQuery);
- framework: express
  causes: [list-as-string]
  fix: app-express-list-as-string
  code: |
    const ids = [request.query.id ?? []].flat();
- framework: express
  causes: [too-long]
  fix: app-express-too-long
  code: |
    --max-http-header-size=65536

- framework: django
  causes: [encoded-slash-refused]
  fix: app-django-encoded-slash-refused
  code: |
    re_path(r"^segment/(?P<value>[\s\S]+)\Z", segment)
- framework: django
  causes: [too-many-parameters]
  fix: app-django-too-many-parameters
  code: |
    DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

- framework: fastapi
  causes: [encoded-slash-refused]
  fix: app-fastapi-encoded-slash-refused
  code: |
    from starlette.convertors import PathConvertor, register_url_convertor
    class AnyText(PathConvertor):
        regex = r"[\s\S]+"
    register_url_convertor("text", AnyText())
    @app.get("/segment/{value:text}")

- framework: gin
  causes: [encoded-slash-refused]
  fix: app-gin-encoded-slash-refused
  code: |
    router.UseEscapedPath = true
    router.UnescapePathValues = false // Gin's own unescaping reads "+" as a space.
    router.Use(func(c *gin.Context) {
        for i, param := range c.Params {
            c.Params[i].Value, _ = url.PathUnescape(param.Value)
        }
    })
- framework: gin
  causes: [value-missing]
  ops: [decode-param]
  fix: app-gin-value-missing
  code: |
    router.Use(func(c *gin.Context) {
        if _, err := url.ParseQuery(c.Request.URL.RawQuery); err != nil {
            c.AbortWithStatus(http.StatusBadRequest)
        }
    })

- framework: php
  causes: [value-missing, characters-dropped, truncated]
  ops: [decode-segment]
  fix: app-php-value-missing
  code: |
    $path = rawurldecode(explode('?', $_SERVER['REQUEST_URI'])[0]);
- framework: php
  causes: [one-item-kept, list-as-string]
  fix: app-php-one-item-kept
  code: |
    policy: { lists: brackets }
- framework: php
  causes: [list-cut]
  fix: app-php-list-cut
  code: |
    max_input_vars=10000

# For the URLs that an app gives out. The code is a redirect and a paging link from the app with default settings.
- framework: spring-boot
  causes: &unescaped [path-traversal, double-encoded, delimiter-left-bare, plus-left-bare, percent-left-bare,
    space-as-plus, not-encoded, slash-kept, dot-segment, dot-segment-removed, plus-for-space, mark-left-bare,
    over-escaped]
  ops: [endpoints]
  fix: app-spring-boot-links
  code: |
    @GetMapping("/open")
    ResponseEntity<Void> open(@RequestParam("id") String id) {
      if (List.of("", ".", "..").contains(id)) {
        return ResponseEntity.badRequest().build();
      }
      URI order = UriComponentsBuilder.fromUriString("/orders/{id}").build(id);
      URI login = UriComponentsBuilder.fromUriString("/login?next={next}").build(order);
      return ResponseEntity.status(HttpStatus.FOUND).location(login).build();
    }

    @GetMapping("/search")
    ResponseEntity<Void> search(@RequestParam("q") String q) {
      URI next = UriComponentsBuilder.fromUriString("/search?q={q}&page=2").build(q);
      return ResponseEntity.ok().header("Link", "<" + next + ">; rel=\"next\"").build();
    }
- framework: express
  causes: *unescaped
  ops: [endpoints]
  fix: app-express-links
  code: |
    const encode = (text) =>
      encodeURIComponent(text).replace(
        /[!'()*]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
      );
    app.get("/open", (request, response) => {
      const id = String(request.query.id ?? "");
      if (["", ".", ".."].includes(id)) return response.sendStatus(400);
      const order = `/orders/${encode(id)}`;
      response.redirect(`/login?next=${encode(order)}`);
    });
    app.get("/search", (request, response) => {
      const q = String(request.query.q ?? "");
      response.links({ next: `/search?q=${encode(q)}&page=2` }).end();
    });
- framework: django
  causes: *unescaped
  ops: [endpoints]
  fix: app-django-links
  code: |
    from urllib.parse import quote, urlencode

    def open_order(request: HttpRequest) -> HttpResponse:
        id = request.GET.get("id", "")
        if id in ("", ".", ".."):
            return HttpResponse(status=400)
        order = "/orders/" + quote(id, safe="")
        return redirect("/login?" + urlencode({"next": order}, quote_via=quote))

    def search(request: HttpRequest) -> HttpResponse:
        query = urlencode({"q": request.GET.get("q", ""), "page": 2}, quote_via=quote)
        return HttpResponse(headers={"Link": f'</search?{query}>; rel="next"'})
- framework: fastapi
  causes: *unescaped
  ops: [endpoints]
  fix: app-fastapi-links
  code: |
    from urllib.parse import quote, urlencode

    @app.get("/open")
    async def open_order(id: str) -> Response:
        if id in ("", ".", ".."):
            return Response(status_code=400)
        order = "/orders/" + quote(id, safe="")
        return RedirectResponse("/login?" + urlencode({"next": order}, quote_via=quote))

    @app.get("/search")
    async def search(q: str) -> Response:
        query = urlencode({"q": q, "page": 2}, quote_via=quote)
        return Response(headers={"Link": f'</search?{query}>; rel="next"'})
- framework: gin
  causes: *unescaped
  ops: [endpoints]
  fix: app-gin-links
  code: |
    encode := func(text string) string {
        return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")
    }
    router.GET("/open", func(c *gin.Context) {
        id := c.Query("id")
        if id == "" || id == "." || id == ".." {
            c.Status(http.StatusBadRequest)
            return
        }
        order := "/orders/" + encode(id)
        c.Redirect(http.StatusFound, "/login?next="+encode(order))
    })
    router.GET("/search", func(c *gin.Context) {
        c.Header("Link", "</search?q="+encode(c.Query("q"))+`&page=2>; rel="next"`)
    })
- framework: php
  causes: *unescaped
  ops: [endpoints]
  fix: app-php-links
  code: |
    if ($path === '/open') {
        $id = (string) filter_input(INPUT_GET, 'id');
        if (in_array($id, ['', '.', '..'], true)) {
            http_response_code(400);
            exit;
        }
        $order = '/orders/' . rawurlencode($id);
        header('Location: /login?next=' . rawurlencode($order));
        exit;
    }
    if ($path === '/search') {
        $parameters = ['q' => (string) filter_input(INPUT_GET, 'q'), 'page' => 2];
        $query = http_build_query($parameters, '', '&', PHP_QUERY_RFC3986);
        header("Link: </search?$query>; rel=\"next\"");
        exit;
    }
