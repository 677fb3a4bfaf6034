# Each adapter stands alone: copy its block, and point `classpath`, `runtime` or `dir` at your own
# dependencies. Without `survey: true`, the gate requires it.
version: 1
vectors: [builtin, samples.yaml]
require: []

adapters:
  spring:
    language: java
    survey: true
    classpath: [jars/*.jar]
    prelude: |
      import java.nio.charset.Charset;
      import org.springframework.web.util.UriComponentsBuilder;
      import org.springframework.web.util.UriUtils;
    implementations:
      UriUtils:
        encode-param: UriUtils.encodeQueryParam(s, charset)
        encode-segment: UriUtils.encodePathSegment(s, charset)
        encode-path: UriUtils.encodePath(s, charset)
        decode-param: UriUtils.decode(s, charset)
        decode-segment: UriUtils.decode(s, charset)
      UriUtils.encode:
        encode-param: UriUtils.encode(s, charset)
        encode-segment: UriUtils.encode(s, charset)
      # The calls cut off the "?v=" or "/" that they put in front.
      UriComponentsBuilder:
        encode-param: UriComponentsBuilder.newInstance().queryParam("v", s)
          .build().encode(Charset.forName(charset)).toUriString().substring(3)
        encode-segment: UriComponentsBuilder.newInstance().pathSegment(s)
          .build().encode(Charset.forName(charset)).toUriString().replaceFirst("^/", "")
        parse-query: UriComponentsBuilder.fromUriString("/?" + s).build().getQueryParams()
        encode-list: UriComponentsBuilder.newInstance().queryParam(name, items)
          .build().encode(Charset.forName(charset)).toUriString().replaceFirst("^[?]", "")
      UriComponentsBuilder-variables:
        encode-param: UriComponentsBuilder.fromUriString("?v={v}")
          .encode(Charset.forName(charset)).buildAndExpand(s).toUriString().substring(3)
        encode-segment: UriComponentsBuilder.fromUriString("/{v}")
          .encode(Charset.forName(charset)).buildAndExpand(s).toUriString().substring(1)

  okhttp:
    language: java
    survey: true
    classpath: [jars/*.jar]
    prelude: |
      import java.util.*;
      import okhttp3.HttpUrl;

      class Urls {
        static HttpUrl.Builder root() {
          return HttpUrl.get("http://example.com/").newBuilder();
        }

        static String build(List<Map.Entry<String, String>> pairs) {
          HttpUrl.Builder url = root();
          pairs.forEach(pair -> url.addQueryParameter(pair.getKey(), pair.getValue()));
          return Objects.toString(url.build().encodedQuery(), "");
        }

        static List<String[]> parse(String query) {
          HttpUrl url = root().encodedQuery(query).build();
          List<String[]> pairs = new ArrayList<>();
          for (int i = 0; i < url.querySize(); i++) {
            pairs.add(new String[] {url.queryParameterName(i), url.queryParameterValue(i)});
          }
          return pairs;
        }
      }
    implementations:
      HttpUrl:
        unsupported: [charset]
        encode-param: Urls.root().addQueryParameter("v", s).build().encodedQuery().substring(2)
        encode-segment: Urls.root().addPathSegment(s).build().encodedPath().substring(1)
        decode-param: Urls.root().encodedQuery("v=" + s).build().queryParameter("v")
        decode-segment: Urls.root().addEncodedPathSegment(s).build().pathSegments().get(0)
        build-query: Urls.build(pairs)
        parse-query: Urls.parse(s)
        encode-list: Urls.build(items.stream().map(item -> Map.entry(name, item)).toList())
        decode-list: Urls.root().encodedQuery(s).build().queryParameterValues(name)

  guava:
    language: java
    survey: true
    classpath: [jars/*.jar]
    prelude: import com.google.common.net.UrlEscapers;
    implementations:
      UrlEscapers:
        unsupported: [charset]
        encode-param: UrlEscapers.urlFormParameterEscaper().escape(s)
        encode-segment: UrlEscapers.urlPathSegmentEscaper().escape(s)
      # Meant for fragments, but often given paths and values.
      urlFragmentEscaper:
        unsupported: [charset]
        encode-param: UrlEscapers.urlFragmentEscaper().escape(s)
        encode-path: UrlEscapers.urlFragmentEscaper().escape(s)

  apache:
    language: java
    survey: true
    classpath: [jars/*.jar]
    prelude: |
      import java.net.URISyntaxException;
      import java.nio.charset.Charset;
      import java.util.*;
      import org.apache.hc.core5.net.URIBuilder;

      class Urls {
        static URIBuilder root(String charset) throws URISyntaxException {
          return new URIBuilder("http://example.com/").setCharset(Charset.forName(charset));
        }

        static String build(List<Map.Entry<String, String>> pairs, String charset) throws URISyntaxException {
          URIBuilder url = root(charset);
          pairs.forEach(pair -> url.addParameter(pair.getKey(), pair.getValue()));
          return Objects.toString(url.build().getRawQuery(), "");
        }
      }
    implementations:
      URIBuilder:
        encode-param: Urls.root(charset).addParameter("v", s).build().getRawQuery().substring(2)
        encode-segment: Urls.root(charset).setPathSegments(s).build().getRawPath().substring(1)
        decode-param: new URIBuilder("/?v=" + s, Charset.forName(charset)).getFirstQueryParam("v").getValue()
        build-query: Urls.build(pairs, charset)
        parse-query: new URIBuilder("/?" + s, Charset.forName(charset)).getQueryParams().stream()
          .map(pair -> new String[] {pair.getName(), pair.getValue()}).toArray()

  requests:
    language: python
    survey: true
    runtime: .venv
    prelude: |
      import requests

      def query(params):
          request = requests.Request("GET", "http://example.com/", params=params)
          return request.prepare().url.partition("?")[2]
    implementations:
      params:
        unsupported: [charset]
        encode-param: 'query({"v": s}).removeprefix("v=")'
        build-query: query(pairs)
        encode-list: 'query({name: items})'

  httpx:
    language: python
    survey: true
    runtime: .venv
    prelude: |
      import httpx

      def query(params):
          return httpx.Request("GET", "http://example.com/", params=params).url.query.decode()
    implementations:
      params:
        unsupported: [charset]
        encode-param: 'query({"v": s}).removeprefix("v=")'
        decode-param: httpx.QueryParams("v=" + s)["v"]
        build-query: query(pairs)
        parse-query: httpx.QueryParams(s).multi_items()
        encode-list: 'query({name: items})'
        decode-list: httpx.QueryParams(s).get_list(name)

  qs:
    language: js
    survey: true
    prelude: |
      import qs from "qs";

      // A repeated name becomes an array.
      const toObject = (pairs) => pairs.reduce((all, [name, value]) => {
        all[name] = name in all ? [all[name], value].flat() : value;
        return all;
      }, Object.create(null));
    implementations:
      qs:
        unsupported: [charset]
        encode-param: 'qs.stringify({ v: s }).slice(2)'
        decode-param: qs.parse("v=" + s).v
        build-query: qs.stringify(toObject(pairs))
        parse-query: qs.parse(s)
        encode-list: 'qs.stringify({ [name]: items })'
        decode-list: qs.parse(s)[name]

  axios:
    language: js
    survey: true
    prelude: |
      import axios from "axios";

      const query = (params) => axios.getUri({ url: "/", params }).slice(2);
      // A repeated name becomes an array.
      const toObject = (pairs) => pairs.reduce((all, [name, value]) => {
        all[name] = name in all ? [all[name], value].flat() : value;
        return all;
      }, Object.create(null));
    implementations:
      params:
        unsupported: [charset]
        encode-param: 'query({ v: s }).slice(2)'
        build-query: query(toObject(pairs))
        encode-list: 'query({ [name]: items })'
