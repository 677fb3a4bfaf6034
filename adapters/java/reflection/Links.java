package urlconform;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the URLs that a result is or holds. */
final class Links {
  private static final int DEPTH = 3;
  private static final int MOST = 16;

  /** The JDK's, OkHttp's and Spring's classes, whose text is the URL. */
  private static final Pattern URL_CLASS =
      Pattern.compile("java\\.net\\.URL|okhttp3\\.HttpUrl|org\\.springframework\\..*UriComponents");

  private static final Map<Class<?>, List<Field>> PUBLIC_DATA = new HashMap<>();

  private Links() {}

  static List<String> in(Object result) {
    Set<String> found = new LinkedHashSet<>();
    collect(result, 0, found);
    return new ArrayList<>(found);
  }

  private static void collect(Object value, int depth, Set<String> found) {
    if (value == null || found.size() == MOST) {
      return;
    }
    try {
      String text = text(value);
      if (text != null && text.contains("://")) {
        found.add(text);
      } else if (text == null && depth < DEPTH) {
        parts(value).forEach(part -> collect(part, depth + 1, found));
      }
    } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
      // The call itself has worked, so this part alone is passed over.
      return;
    }
  }

  /** A URI is written as an HTTP client would send it. */
  private static String text(Object value) {
    if (value instanceof URI) {
      return ((URI) value).toASCIIString();
    }
    boolean isText =
        value instanceof CharSequence || URL_CLASS.matcher(value.getClass().getName()).matches();
    return isText ? value.toString() : null;
  }

  private static Collection<?> parts(Object value) throws IllegalAccessException {
    // A collection of the client's own might fetch all its pages.
    boolean isPlain = Classes.isOfRuntime(value.getClass());
    if (value instanceof Object[]) {
      return Arrays.asList((Object[]) value);
    } else if (value instanceof Collection && isPlain) {
      return (Collection<?>) value;
    } else if (value instanceof Map && isPlain) {
      return ((Map<?, ?>) value).values();
    } else if (value instanceof Optional) {
      return ((Optional<?>) value).stream().collect(Collectors.toList());
    } else if (isPlain) {
      return value instanceof HttpRequest ? List.of(((HttpRequest) value).uri()) : List.of();
    }
    List<Object> parts = new ArrayList<>();
    for (Field field : PUBLIC_DATA.computeIfAbsent(value.getClass(), Links::publicData)) {
      parts.add(field.get(value));
    }
    return parts;
  }

  /** The fields that are public or have a getter. The getter is not run, since it might send. */
  private static List<Field> publicData(Class<?> type) {
    Set<String> getters =
        Arrays.stream(type.getMethods())
            .filter(it -> it.getParameterCount() == 0)
            .map(it -> it.getName().toLowerCase(Locale.ROOT).replaceFirst("^get", ""))
            .collect(Collectors.toSet());
    return Classes.fields(type).values().stream()
        .filter(
            it ->
                Modifier.isPublic(it.getModifiers())
                    || getters.contains(it.getName().toLowerCase(Locale.ROOT)))
        .collect(Collectors.toList());
  }
}
