package urlconform;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The public methods and fields of a class, by the keys that steps use. */
final class Members {
  private static final Map<Class<?>, Members> KNOWN = new ConcurrentHashMap<>();

  /** Reflection promises no order, and the names of overloads in reports depend on this one. */
  private static final Comparator<Method> ORDER =
      Comparator.comparing(Method::getName)
          .thenComparingInt(Method::getParameterCount)
          .thenComparing(Method::isBridge)
          .thenComparing(Method::toString);

  final Map<String, Method> methods = new LinkedHashMap<>();
  final Map<String, Field> fields = new TreeMap<>();

  /** What gives the type variables in the methods' signatures their meaning. */
  private final Declared owner;

  private Members(Class<?> type) {
    List<Class<?>> written = Classes.written(type);
    owner = new Declared(written.isEmpty() ? type : written.get(0));
    List<Method> all = new ArrayList<>();
    written.forEach(it -> all.addAll(List.of(it.getMethods())));
    all.removeIf(it -> Classes.isOfRuntime(it.getDeclaringClass()) || isOfEveryObject(it));
    all.removeIf(it -> Modifier.isStatic(it.getModifiers()));
    all.sort(ORDER);
    Set<String> signatures = new HashSet<>();
    for (Method listed : all) {
      Method method = listed.isBridge() ? behind(listed) : listed;
      if (method != null && signatures.add(signature(method))) {
        method.trySetAccessible();
        String key = key(method, Class::getSimpleName);
        methods.put(methods.containsKey(key) ? key(method, Class::getTypeName) : key, method);
      }
    }
    for (Field field : type.getFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        fields.putIfAbsent(field.getName(), field);
      }
    }
  }

  static Members of(Class<?> type) {
    return KNOWN.computeIfAbsent(type, Members::new);
  }

  static boolean isOfEveryObject(Method method) {
    return method.getParameterCount() == 0
        ? method.getName().equals("hashCode") || method.getName().equals("toString")
        : method.getName().equals("equals");
  }

  /**
   * A public class has a bridge to each method that it inherits from a class that is not public.
   */
  private static Method behind(Method bridge) {
    for (Class<?> at = bridge.getDeclaringClass(); at != null; at = at.getSuperclass()) {
      for (Method method : at.getDeclaredMethods()) {
        if (!method.isBridge()
            && method.getName().equals(bridge.getName())
            && Arrays.equals(method.getParameterTypes(), bridge.getParameterTypes())) {
          return Modifier.isPublic(at.getModifiers()) ? null : method;
        }
      }
    }
    return null;
  }

  private static String key(Method method, Function<Class<?>, String> name) {
    return Arrays.stream(method.getParameterTypes())
        .map(name)
        .collect(Collectors.joining(",", method.getName() + "(", ")"));
  }

  /** It is the same for a method and for one that overrides it. */
  private String signature(Method method) {
    try {
      return parameters(method).stream()
          .map(it -> it.raw.getTypeName())
          .collect(Collectors.joining(",", method.getName() + "(", ")"));
    } catch (TypeNotPresentException | LinkageError missing) {
      return key(method, Class::getTypeName);
    }
  }

  List<Declared> parameters(Method method) {
    return Arrays.stream(method.getGenericParameterTypes())
        .map(owner::resolve)
        .collect(Collectors.toList());
  }
}
