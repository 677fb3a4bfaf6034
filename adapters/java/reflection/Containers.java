package urlconform;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the list, map or wrapper that a type asks for. */
final class Containers {
  private static final List<Class<?>> USUAL =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          TreeSet.class,
          LinkedList.class,
          LinkedHashMap.class,
          TreeMap.class,
          ConcurrentHashMap.class);

  /** The classes that libraries give for their own interfaces. */
  private static final Map<String, String> OF_LIBRARIES =
      Map.of(
          "org.springframework.util.MultiValueMap", "org.springframework.util.LinkedMultiValueMap",
          "jakarta.ws.rs.core.MultivaluedMap", "jakarta.ws.rs.core.MultivaluedHashMap",
          "javax.ws.rs.core.MultivaluedMap", "javax.ws.rs.core.MultivaluedHashMap");

  private Containers() {}

  static boolean isList(Declared type) {
    return type.raw.isArray()
        || type.raw == Iterable.class
        || type.raw == Stream.class
        || type.is(Collection.class) && maker(type.raw, Collection.class) != null;
  }

  static boolean isMap(Declared type) {
    return type.is(Map.class) && maker(type.raw, Map.class) != null;
  }

  static Declared item(Declared list) {
    return list.is(Iterable.class) ? list.argument(Iterable.class, 0) : list.first();
  }

  /** A constructor without parameters, else a `copyOf` such as Guava's, else null. */
  private static Executable maker(Class<?> type, Class<?> content) {
    Class<?> made = USUAL.stream().filter(type::isAssignableFrom).findFirst().orElse(type);
    try {
      if (OF_LIBRARIES.containsKey(type.getName())) {
        made = Class.forName(OF_LIBRARIES.get(type.getName()));
      }
      boolean isAbstract = Modifier.isAbstract(made.getModifiers());
      Executable maker = isAbstract ? made.getMethod("copyOf", content) : made.getConstructor();
      return maker.trySetAccessible() ? maker : null;
    } catch (ReflectiveOperationException none) {
      return null;
    }
  }

  @SuppressWarnings("unchecked")
  static Object list(Declared type, List<Object> items) throws ReflectiveOperationException {
    if (type.raw.isArray()) {
      Object array = Array.newInstance(type.raw.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, items.get(i));
      }
      return array;
    }
    if (type.raw == Stream.class) {
      return items.stream();
    }
    Executable maker = maker(type.raw, Collection.class);
    if (maker instanceof Method) {
      return ((Method) maker).invoke(null, items);
    }
    Collection<Object> made = (Collection<Object>) ((Constructor<?>) maker).newInstance();
    made.addAll(items);
    return made;
  }

  @SuppressWarnings("unchecked")
  static Object map(Declared type, Map<Object, Object> entries)
      throws ReflectiveOperationException {
    Executable maker = maker(type.raw, Map.class);
    if (maker instanceof Method) {
      return ((Method) maker).invoke(null, entries);
    }
    Map<Object, Object> made = (Map<Object, Object>) ((Constructor<?>) maker).newInstance();
    made.putAll(entries);
    return made;
  }

  static Object wrap(Declared type, Object value) {
    return type.raw == Optional.class ? Optional.ofNullable(value) : (Supplier<?>) () -> value;
  }
}
