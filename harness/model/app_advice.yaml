# What to tell an app's team, where a cause's own fix is meant for a library call.
# `make frameworks` checks that each `code` stands in an example app, and that the app then gets every case right.

- causes: [encoded-slash-refused]
  fix:
    en: 'put the value in a parameter; many routers take no "/" in a segment, escaped or not'
    zh: 把这个值改放到查询参数里；许多路由不接受路径段中的“/”，无论是否转义
- causes: [value-missing, characters-dropped, truncated, path-parameters-cut, plus-as-space]
  ops: [decode-segment]
  fix:
    en: 'have the sender escape ";" and "+"; if the value is still lost, put it in a parameter, which no server tidies as it does a path'
    zh: 让发送方转义“;”和“+”；如果值仍然丢失，就改放到查询参数里，服务器不会像整理路径那样改动参数
- causes: [too-long]
  ops: [decode-segment]
  fix:
    en: 'put the value in a parameter or in the body, or raise the limit; some routers take far less in a segment than in a query'
    zh: 把这个值改放到查询参数或请求体里，或调高上限；有些路由对路径段的长度限制远小于查询串
- causes: [bad-escape-accepted, bad-bytes-accepted, bad-bytes-kept]
  fix:
    en: 'refuse such a target in a filter, or, since no sender that follows the policy writes one, give the adapter `accept: accepts`'
    zh: '在过滤器中拒绝这类请求；遵守约定的发送方不会写出它们，因此也可以给适配器加上 `accept: accepts`'
- causes: [wrong-charset]
  fix:
    en: 'have the sender escape all text, in the charset in which the app reads URLs, and name that as `charset` in the adapter''s `policy`'
    zh: 让发送方按应用读取 URL 所用的字符集转义全部文本，并在适配器的 `policy` 中用 `charset` 写明
- causes: [item-split, blank-dropped, whitespace-changed]
  ops: [decode-list]
  fix:
    en: 'send such a list in the body, or read the parameter''s raw values and not a converted list'
    zh: 把这类列表放进请求体，或直接读取参数的原始值而不是转换后的列表
- causes: [list-cut]
  fix:
    en: 'send a long list in the body, or in several requests'
    zh: 把长列表放进请求体，或分成多次请求发送
- causes: [list-not-read, one-item-kept, list-not-split, list-as-map]
  fix:
    en: 'send the list in a style that the app takes, and name that as `lists` in the adapter''s `policy`'
    zh: 改用应用能接收的列表写法，并在适配器的 `policy` 中用 `lists` 写明

- framework: spring-boot
  causes: [encoded-slash-refused]
  fix:
    en: 'put the value in a parameter, or have Tomcat pass %2F on to Spring'
    zh: 把这个值改放到查询参数里，或让 Tomcat 把 %2F 原样交给 Spring
  code: |
    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
      return connector -> connector.setEncodedSolidusHandling("passthrough");
    }
- framework: spring-boot
  causes: [encoded-backslash-refused]
  fix:
    en: 'put the value in a parameter, or have Tomcat pass %5C on to Spring'
    zh: 把这个值改放到查询参数里，或让 Tomcat 把 %5C 原样交给 Spring
  code: |
    @Bean
    TomcatConnectorCustomizer encodedBackslashes() {
      return connector -> connector.setEncodedReverseSolidusHandling("passthrough");
    }
- framework: spring-boot
  causes: [item-split, blank-dropped, whitespace-changed]
  ops: [decode-list]
  fix:
    en: 'stop Spring from splitting and trimming a lone item; "id=1,2" is then one item in every handler'
    zh: 让 Spring 不再拆分和修剪单独的一项；此后在所有处理函数中，“id=1,2”都只算一项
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
  fix:
    en: 'send a long list in the body, or raise the limit in application.properties'
    zh: 把长列表放进请求体，或在 application.properties 中调高上限
  code: |
    server.tomcat.max-parameter-count=10000
- framework: spring-boot
  causes: [too-long]
  fix:
    en: 'send long values in the body, or raise the limit in application.properties'
    zh: 把长值放进请求体，或在 application.properties 中调高上限
  code: |
    server.max-http-request-header-size=64KB

- framework: express
  causes: [list-cut]
  fix:
    en: 'send a long list in the body, or lift the limit of the query parser'
    zh: 把长列表放进请求体，或取消查询解析器的上限
  code: |
    import querystring from "node:querystring";
    const parseQuery = (query) => querystring.parse(query, "&", "=", { maxKeys: 0 });
    app.set("query parser", parseQuery);
- framework: express
  causes: [list-as-string]
  fix:
    en: 'wrap a lone string in a list'
    zh: 把单独的字符串包成列表
  code: |
    const ids = [request.query.id ?? []].flat();
- framework: express
  causes: [too-long]
  fix:
    en: 'send long values in the body, or start Node with a higher limit'
    zh: 把长值放进请求体，或在启动 Node 时调高上限
  code: |
    --max-http-header-size=65536

- framework: django
  causes: [encoded-slash-refused]
  fix:
    en: 'put the value in a parameter, or let the route''s last part take any text; Django decodes the path before it routes'
    zh: 把这个值改放到查询参数里，或让路由的最后一部分接受任意文本；Django 会先解码路径再匹配路由
  code: |
    re_path(r"^segment/(?P<value>[\s\S]+)\Z", segment)
- framework: django
  causes: [too-many-parameters]
  fix:
    en: 'send a long list in the body, or raise the limit in the settings'
    zh: 把长列表放进请求体，或在 settings 中调高上限
  code: |
    DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

- framework: fastapi
  causes: [encoded-slash-refused]
  fix:
    en: 'put the value in a parameter, or let the route''s last part take any text; the path is decoded before it is routed'
    zh: 把这个值改放到查询参数里，或让路由的最后一部分接受任意文本；路径会先被解码再匹配路由
  code: |
    from starlette.convertors import PathConvertor, register_url_convertor
    class AnyText(PathConvertor):
        regex = r"[\s\S]+"
    register_url_convertor("text", AnyText())
    @app.get("/segment/{value:text}")

- framework: gin
  causes: [encoded-slash-refused]
  fix:
    en: 'put the value in a parameter, or route on the escaped path, with these lines before the routes'
    zh: 把这个值改放到查询参数里，或按未解码的路径匹配路由，把下面几行写在各路由之前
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
  fix:
    en: 'Go drops a pair that has a bare ";" or a stray "%"; have the sender escape them, and refuse such a query with these lines before the routes'
    zh: Go 会丢弃含有未转义“;”或孤立“%”的参数；让发送方转义它们，并把下面几行写在各路由之前以拒绝这类查询串
  code: |
    router.Use(func(c *gin.Context) {
        if _, err := url.ParseQuery(c.Request.URL.RawQuery); err != nil {
            c.AbortWithStatus(http.StatusBadRequest)
        }
    })

- framework: php
  causes: [value-missing, characters-dropped, truncated]
  ops: [decode-segment]
  fix:
    en: 'put the value in a parameter, or take the path from REQUEST_URI, since the server merges slashes and removes dots in PATH_INFO'
    zh: 把这个值改放到查询参数里，或从 REQUEST_URI 取路径，因为服务器会在 PATH_INFO 中合并斜杠并去掉点段
  code: |
    $path = rawurldecode(explode('?', $_SERVER['REQUEST_URI'])[0]);
- framework: php
  causes: [one-item-kept, list-as-string]
  fix:
    en: 'send the list as "id[]=1&id[]=2", which $_GET reads as a list, and give the adapter this policy'
    zh: 把列表写成“id[]=1&id[]=2”，$_GET 会把它读成列表，并给适配器加上下面的约定
  code: |
    policy: { lists: brackets }
- framework: php
  causes: [list-cut]
  fix:
    en: 'send a long list in the body, or raise the limit in php.ini'
    zh: 把长列表放进请求体，或在 php.ini 中调高上限
  code: |
    max_input_vars=10000
