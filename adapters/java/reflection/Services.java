package urlconform;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says what an object is that a step has reached. */
final class Services {
  private static final Map<Class<?>, String> ORIGINS = new HashMap<>();

  /** A client that is a list, with each item under the name of its class. */
  private static final class Several {
    final Map<String, Object> items = new LinkedHashMap<>();
  }

  private Services() {}

  /** What steps start from, given the value of the config's expression. */
  static Object root(Object client) {
    Object items = client instanceof Object[] ? Arrays.asList((Object[]) client) : client;
    if (!(items instanceof List)) {
      return client;
    }
    Several several = new Several();
    for (Object item : (List<?>) items) {
      String name = simpleName(Classes.written(item.getClass()).get(0));
      String free = name;
      for (int count = 2; several.items.containsKey(free); count++) {
        free = name + count;
      }
      several.items.put(free, item);
    }
    return several;
  }

  private static String simpleName(Class<?> type) {
    if (!type.isAnonymousClass()) {
      return type.getSimpleName();
    }
    Class<?>[] interfaces = type.getInterfaces();
    return (interfaces.length > 0 ? interfaces[0] : type.getSuperclass()).getSimpleName();
  }

  /** Nothing for what can have no members. */
  static String typeName(Object object) {
    return origins(object).isEmpty() ? "" : Classes.written(object.getClass()).get(0).getName();
  }

  /** One on a line. */
  static String origins(Object object) {
    if (object instanceof Several) {
      return ((Several) object)
          .items.values().stream()
              .flatMap(it -> origins(it).lines())
              .distinct()
              .collect(Collectors.joining("\n"));
    }
    boolean hasNone = object == null || object instanceof Enum || object.getClass().isArray();
    return hasNone ? "" : ORIGINS.computeIfAbsent(object.getClass(), Services::originsOfClass);
  }

  private static String originsOfClass(Class<?> type) {
    return Classes.written(type).stream()
        .flatMap(it -> Classes.lineage(it).stream())
        .map(Classes::origin)
        .filter(it -> !it.isEmpty())
        .distinct()
        .collect(Collectors.joining("\n"));
  }

  /** The values of the public fields, by name. */
  static Map<String, Object> fields(Object service) throws IllegalAccessException {
    if (service instanceof Several) {
      return ((Several) service).items;
    }
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field field : Members.of(service.getClass()).fields.values()) {
      values.put(field.getName(), field.get(service));
    }
    return values;
  }
}
