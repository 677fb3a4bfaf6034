package urlconform;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes JSON, for which the JDK has nothing. */
final class Json {
  private Json() {}

  static String write(Object value) {
    if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(it -> write(it.getKey()) + ":" + write(it.getValue()))
              .collect(Collectors.joining(",", "{", "}"));
    }
    if (value instanceof List) {
      return ((List<?>) value).stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
    }
    return value instanceof String ? quoted((String) value) : String.valueOf(value);
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char it : text.toCharArray()) {
      if (it < ' ' || it == '"' || it == '\\') {
        json.append(String.format("\\u%04x", (int) it));
      } else {
        json.append(it);
      }
    }
    return json.append('"').toString();
  }
}
