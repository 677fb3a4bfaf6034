package urlconform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the constructor or static method that an object, or its builder, starts from. */
final class Makers {
  private Makers() {}

  static Object run(Executable maker, Object... arguments) throws ReflectiveOperationException {
    return maker instanceof Method
        ? ((Method) maker).invoke(null, arguments)
        : ((Constructor<?>) maker).newInstance(arguments);
  }

  static Class<?> result(Executable maker) {
    return maker instanceof Method ? ((Method) maker).getReturnType() : maker.getDeclaringClass();
  }

  /** A builder's `build()`, or null. */
  static Method build(Class<?> builder) {
    return Members.of(builder).methods.get("build()");
  }

  /** Such as `Order.builder()`, `new Order.Builder()` or `Order.Builder.create()`, or null. */
  static Executable ofBuilder(Class<?> type) {
    Stream<Executable> named =
        statics(type).filter(it -> it.getName().matches("builder|newBuilder"));
    Stream<Executable> nested =
        Arrays.stream(type.getDeclaredClasses())
            .filter(it -> Modifier.isStatic(it.getModifiers()) && builds(it, type))
            .flatMap(it -> Stream.concat(constructors(it), factories(it)))
            .filter(Makers::isPublic);
    return usable(Stream.concat(named, nested), type).stream().findFirst().orElse(null);
  }

  private static boolean builds(Class<?> builder, Class<?> type) {
    Method build = build(builder);
    return build != null && type.isAssignableFrom(build.getReturnType());
  }

  /** Whether it is a bean: it has a public constructor without parameters, and no final field. */
  static boolean isBean(Class<?> type) {
    return constructors(type).anyMatch(it -> isPublic(it) && it.getParameterCount() == 0)
        && Classes.fields(type).values().stream()
            .noneMatch(it -> Modifier.isFinal(it.getModifiers()) && it.getType() == String.class);
  }

  /** A public constructor, else a factory such as `of`, else any constructor, else null. */
  static Executable ofObject(Class<?> type, Map<String, Property> properties) {
    List<Executable> makers = usable(constructors(type).filter(Makers::isPublic), type);
    if (isBean(type) || Classes.isOfRuntime(type)) {
      // With made-up arguments, the runtime's own classes would open files and sockets.
      return makers.stream().filter(it -> it.getParameterCount() == 0).findAny().orElse(null);
    }
    if (makers.isEmpty()) {
      makers = usable(factories(type), type);
    }
    if (makers.isEmpty()) {
      makers = usable(constructors(type), type);
    }
    Map<String, Field> fields = Classes.fields(type);
    return makers.stream()
        .max(Comparator.comparingInt(it -> countWithoutSetter(it, fields, properties)))
        .orElse(null);
  }

  /** How much of an object's data this maker takes that no setter does. */
  private static int countWithoutSetter(
      Executable maker, Map<String, Field> fields, Map<String, Property> properties) {
    int count = 0;
    List<String> names = Names.ofParameters(maker);
    for (int i = 0; i < names.size(); i++) {
      Property property = properties.get(names.get(i));
      boolean isUnnamedText =
          names.get(i).startsWith("#") && maker.getParameterTypes()[i] == String.class;
      boolean isData = isUnnamedText || fields.containsKey(names.get(i));
      count += isData && (property == null || !property.hasSetter()) ? 1 : 0;
    }
    return count;
  }

  /** Those that need no object of the type itself, the one with the fewest parameters first. */
  private static List<Executable> usable(Stream<Executable> makers, Class<?> type) {
    return makers
        .filter(it -> it.getParameterCount() != 1 || it.getParameterTypes()[0] != type)
        .filter(it -> !it.isSynthetic() && it.trySetAccessible())
        .sorted(
            Comparator.comparingInt(Executable::getParameterCount)
                .thenComparing(Executable::toString))
        .collect(Collectors.toList());
  }

  private static Stream<Executable> constructors(Class<?> type) {
    boolean canBeMade = !Modifier.isAbstract(type.getModifiers()) && !type.isEnum();
    return canBeMade ? Arrays.stream(type.getDeclaredConstructors()) : Stream.empty();
  }

  private static Stream<Executable> factories(Class<?> type) {
    return statics(type).filter(it -> result(it) == type);
  }

  private static Stream<Executable> statics(Class<?> type) {
    return Arrays.<Executable>stream(type.getDeclaredMethods())
        .filter(it -> Modifier.isStatic(it.getModifiers()) && isPublic(it));
  }

  private static boolean isPublic(Executable maker) {
    return Modifier.isPublic(maker.getModifiers());
  }
}
