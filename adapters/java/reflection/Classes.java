package urlconform;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where a class comes from, and what it is made of. */
final class Classes {
  private Classes() {}

  static boolean isOfRuntime(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader();
  }

  /** The package, or nothing for the runtime's own library. */
  static String origin(Class<?> type) {
    String name = type.getPackageName();
    return isOfRuntime(type) ? "" : name.isEmpty() ? "unnamed" : name;
  }

  /**
   * The class itself, or for a generated one, such as Feign's or Retrofit's, what it stands for.
   */
  static List<Class<?>> written(Class<?> type) {
    if (Proxy.isProxyClass(type) || type.isSynthetic()) {
      return List.of(type.getInterfaces());
    }
    return List.of(type.getName().contains("CGLIB$$") ? type.getSuperclass() : type);
  }

  /** The class and all that it inherits from, the nearest first. */
  static Set<Class<?>> lineage(Class<?> type) {
    Set<Class<?>> all = new LinkedHashSet<>(List.of(type));
    if (type.getSuperclass() != null) {
      all.addAll(lineage(type.getSuperclass()));
    }
    for (Class<?> parent : type.getInterfaces()) {
      all.addAll(lineage(parent));
    }
    return all;
  }

  /** The instance fields by name, private and inherited ones too. */
  static Map<String, Field> fields(Class<?> type) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Class<?> at = type; at != null && !isOfRuntime(at); at = at.getSuperclass()) {
      Field[] declared = at.getDeclaredFields();
      Arrays.sort(declared, Comparator.comparing(Field::getName));
      for (Field field : declared) {
        boolean isData = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
        if (isData && field.trySetAccessible()) {
          fields.putIfAbsent(field.getName(), field);
        }
      }
    }
    return fields;
  }

  /** The subclasses of a sealed type that is abstract, apart from enums. */
  static List<Class<?>> permitted(Class<?> type) {
    List<Class<?>> subclasses = new ArrayList<>();
    try {
      Object found = Class.class.getMethod("getPermittedSubclasses").invoke(type);
      if (found != null && Modifier.isAbstract(type.getModifiers())) {
        subclasses.addAll(List.of((Class<?>[]) found));
      }
    } catch (ReflectiveOperationException beforeJava17) {
      return List.of();
    }
    subclasses.removeIf(Enum.class::isAssignableFrom);
    subclasses.sort(Comparator.comparing(Class::getName));
    return subclasses;
  }
}
