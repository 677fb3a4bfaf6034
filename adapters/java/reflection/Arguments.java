package urlconform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the values of a step, and makes each as the type that is declared for it. */
final class Arguments {
  private final Iterator<String> words;
  private final Reflection.Expression[] given;

  Arguments(Iterator<String> words, Reflection.Expression[] given) {
    this.words = words;
    this.given = given;
  }

  Object next(Declared type) throws Exception {
    return make(words.next(), type);
  }

  private Object make(String word, Declared type) throws Exception {
    char mark = word.charAt(0);
    String rest = word.substring(1);
    if (mark == '-') {
      return Samples.absent(type);
    } else if (mark == '$') {
      return fitted(given[Integer.parseInt(rest)].value(words.next().substring(1)), type);
    } else if (Kind.of(type) == Kind.WRAPPER) {
      return Containers.wrap(type, make(word, type.first()));
    }
    switch (mark) {
      case '=':
        return rest;
      case '#':
        return Kind.of(type) == Kind.TEXT ? "1" : Samples.number(type, 1);
      case '+':
      case '!':
        return mark == '+';
      case '?':
        return Samples.of(Kind.of(type) == Kind.ANY ? typeOfToken(rest) : type, 0);
      case '[':
        return list(Integer.parseInt(rest), orElse(type, List.class));
      default:
        String[] countAndId = rest.split(" ", 2);
        int count = Integer.parseInt(countAndId[0]);
        return countAndId.length == 1
            ? map(count, orElse(type, Map.class))
            : object(count, named(countAndId[1], type));
    }
  }

  private static Declared typeOfToken(String token) {
    return new Declared(token.equals("bytes") ? byte[].class : Runnable.class);
  }

  private static Declared orElse(Declared type, Class<?> plain) {
    return Kind.of(type) == Kind.ANY ? new Declared(plain) : type;
  }

  /** An id that is not the declared type's is that of a subclass of a sealed type. */
  private static Declared named(String id, Declared type) throws ClassNotFoundException {
    return id.equals(type.id())
        ? type
        : new Declared(Class.forName(id, true, type.raw.getClassLoader()));
  }

  private Object list(int count, Declared type) throws Exception {
    List<Object> items = new ArrayList<>();
    while (items.size() < count) {
      items.add(next(Containers.item(type)));
    }
    return Containers.list(type, items);
  }

  private Object map(int count, Declared type) throws Exception {
    Declared keyType = type.argument(Map.class, 0);
    Map<Object, Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      String name = words.next();
      Object key = keyType.raw.isInstance(name) ? name : Samples.of(keyType, 0);
      Object value = next(type.argument(Map.class, 1));
      if (value != null) {
        entries.put(key, value);
      }
    }
    return Containers.map(type, entries);
  }

  private Object object(int count, Declared type) throws Exception {
    if (count == 0) {
      return Samples.of(type, 0);
    }
    Shape shape = Shape.of(type);
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < count; i++) {
      String name = words.next();
      String word = words.next();
      if (!word.equals("-")) {
        values.put(name, make(word, shape.typeOf(name)));
      }
    }
    return shape.make(values);
  }

  /** A given value has no declared type, so it may be an item for a list, or an int for a Long. */
  private static Object fitted(Object value, Declared type) throws ReflectiveOperationException {
    if (value == null || type.boxed().isInstance(value)) {
      return value;
    }
    switch (Kind.of(type)) {
      case NUMBER:
        return value instanceof Number ? Samples.number(type, (Number) value) : value;
      case WRAPPER:
        return Containers.wrap(type, fitted(value, type.first()));
      case LIST:
        List<Object> items = new ArrayList<>();
        for (Object item : itemsOf(value)) {
          items.add(fitted(item, Containers.item(type)));
        }
        return Containers.list(type, items);
      default:
        return value;
    }
  }

  private static Iterable<?> itemsOf(Object value) {
    if (value instanceof Object[]) {
      return Arrays.asList((Object[]) value);
    }
    return value instanceof Collection ? (Collection<?>) value : List.of(value);
  }
}
