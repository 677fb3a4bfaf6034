import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The sweep's calls in a plain loop. */
public final class Loop {
  private static int calls;

  private Loop() {}

  private static <T, R> R call(Function<T, R> action, T input) {
    calls++;
    try {
      return action.apply(input);
    } catch (IllegalArgumentException refusal) {
      return null;
    }
  }

  private static List<String> decodeList(String query) {
    return UrlCodec.decodeList(query, "v");
  }

  /** Prints how many calls it made. */
  public static void main(String[] arguments) {
    for (int next = 0; next < 0x110000; next = next == 0xD800 ? 0xE000 : next) {
      StringBuilder codes = new StringBuilder().appendCodePoint(next++);
      while (next > 0x80 && next % 256 != 0) {
        codes.appendCodePoint(next++);
      }
      String text = codes.toString();
      String wire = call(UrlCodec::encodeParam, text);
      call(UrlCodec::decodeParam, wire);
      call(UrlCodec::decodeSegment, wire);
      call(UrlCodec::encodeSegment, text);
      call(UrlCodec::encodePath, text);
      call(UrlCodec::parseQuery, call(UrlCodec::buildQuery, List.of(Map.entry("v", text))));
      call(UrlCodec::signQuery, List.of(Map.entry("v", text)));
      call(Loop::decodeList, call(items -> UrlCodec.encodeList("v", items), List.of(text)));
    }
    for (String form : List.of("%%%02X", "%%%02x")) {
      for (int code = 0; code < 256; code++) {
        String escape = String.format(form, code);
        call(UrlCodec::decodeParam, escape);
        call(UrlCodec::decodeSegment, escape);
        call(UrlCodec::parseQuery, "v=" + escape);
        call(Loop::decodeList, "v=" + escape);
      }
    }
    System.out.println(calls);
  }
}
