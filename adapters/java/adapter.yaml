facts:
  title: Java
  programs: [java]
  compiler: javac
  # This starts no JVM.
  version-argument: -fullversion
  whereabouts: { arguments: ["-XshowSettings:properties", -version], setting: java.home }
  install: { oldest: JDK 11+, apt: default-jdk-headless, brew: openjdk }
  host-files: [Host.java]
  guard-files: [Guard.java, GuardNames.java]
  calls-file: UrlconformCalls.java
  wrapping:
    - ['\.substring\(\d+\)$', '']
    - ['^Helpers\.parts\((.*)\)$', '$1']
  arguments: ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto"]
  # Java reads neither its temporary folder nor its home from a variable.
  sandbox-arguments: ["-Djava.io.tmpdir={home}"]
  client-arguments: ["-Duser.home={home}"]
  # The default collector lets a long sweep's heap grow to gigabytes. The JVM refuses to start with two.
  client-defaults: ["-XX:+UseSerialGC"]
  # The guard takes the place of the resolver, which Java 11 has no public way to do.
  confined-arguments: [--add-opens=java.base/java.net=ALL-UNNAMED]
  built-in-env: { JAVA_TOOL_OPTIONS: "", JDK_JAVA_OPTIONS: "" }
  # As javac, Maven and Kotlin's compiler write it.
  compile-error: '(?m)^(?:\[ERROR\] |e: )?(.+?\.(?:java|kt))(?::\[?|: \()(\d+)(?:: error|[,:] ?\d)'
  cures:
    java.lang.SecurityException: cure-sealed-jar
    class file has wrong version: cure-newer-jdk
    UnsupportedClassVersionError: cure-newer-jdk
  sandbox-variables: [JAVA_HOME, JENV_VERSION]
  cannot-change-folder: true
  packages:
    vendor: '^(\w+\.(?:github|google|apache|eclipse|springframework)\.\w+|\w+(?:\.\w+)?)'
    foreign: '^(javax?|jakarta|jdk|com\.sun|kotlinx?|okhttp3|okio|retrofit2|feign|reactor|io\.reactivex|org\.reactivestreams|org\.apache\.(http|hc)|org\.springframework\.(aop|core|http|web|beans|context))(\.|$)'
  refusals:
    connections: ['(?:Socket|Connect|Bind)Exception: Permission denied']
    writes:
      - 'FileNotFoundException: (.+) \(Permission denied\)'
      - 'java\.nio\.file\.AccessDeniedException: (.+)'
      - 'IOException: Permission denied'
  recipe:
    saved-as: UrlCodec.java
    comment: //
    definitions: ["public static ", "private static "]
    ending: "\n}"
    import: '^import .*\.(\w+);$'

prelude: |
  import java.net.*;
  import urlconform.Helpers;
implementations:
  URLEncoder:
    encode-param: URLEncoder.encode(s, charset)
    encode-segment: URLEncoder.encode(s, charset)
    encode-path: URLEncoder.encode(s, charset)
  URLDecoder:
    decode-param: URLDecoder.decode(s, charset)
    decode-segment: URLDecoder.decode(s, charset)
  # The standard library has nothing for lists, and people mostly join them.
  URLEncoder-join:
    encode-list: name + "=" + URLEncoder.encode(String.join(",", items), charset)
  # The calls cut off the "http://h/?" or "http://h/" that they put in front.
  URI:
    unsupported: [charset]
    encode-param: new URI("http", "h", "/", s, null).toASCIIString().substring(10)
    encode-segment: new URI("http", "h", "/" + s, null).toASCIIString().substring(9)
    encode-path: new URI("http", "h", "/" + s, null).toASCIIString().substring(9)
    split: Helpers.parts(new URI(s))
    resolve: new URI(base).resolve(reference).toString()
    normalize: new URI(s).normalize().toString()
  URI-raw:
    unsupported: [charset]
    encode-param: new URI("http", "h", "/", s, null).toString().substring(10)
    encode-segment: new URI("http", "h", "/" + s, null).toString().substring(9)
    encode-path: new URI("http", "h", "/" + s, null).toString().substring(9)
  URL:
    split: Helpers.parts(new URL(s))
    resolve: new URL(new URL(base), reference).toString()
  IDN:
    to-ascii: IDN.toASCII(s)
  attachment:
    name-download: '"attachment; filename=" + URLEncoder.encode(s, "UTF-8")'
