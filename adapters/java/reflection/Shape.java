package urlconform;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * How objects of one type are made: a maker with its parameters, properties, and maybe `build()`.
 */
final class Shape {
  private static final Map<String, Optional<Shape>> KNOWN = new ConcurrentHashMap<>();

  final Map<String, Declared> parameters = new LinkedHashMap<>();
  final Map<String, Property> properties;
  private final Class<?> type;

  /** Null for a function that is handed the builder, as in `get(it -> it.key("a"))`. */
  private final Executable maker;

  /** Null where the maker gives the object itself. */
  private final Method build;

  private Shape(Declared type, Executable maker, Map<String, Property> properties, Method build) {
    this.type = type.raw;
    this.maker = maker;
    this.properties = properties;
    this.build = build;
    if (maker != null) {
      List<String> names = Names.ofParameters(maker);
      Parameter[] declared = maker.getParameters();
      for (int i = 0; i < declared.length; i++) {
        parameters.put(names.get(i), type.resolve(declared[i].getParameterizedType(), maker));
      }
      properties.keySet().removeAll(names);
    }
  }

  /** Null for a type that cannot be made. */
  static Shape of(Declared type) {
    try {
      return KNOWN.computeIfAbsent(type.id(), id -> Optional.ofNullable(find(type))).orElse(null);
    } catch (TypeNotPresentException | LinkageError needsMissingClass) {
      KNOWN.put(type.id(), Optional.empty());
      return null;
    }
  }

  /** Whether the type is a function that sets up the builder which it is handed. */
  static boolean configures(Declared type) {
    boolean isFunction = type.raw == Consumer.class || type.is(Function.class);
    if (!isFunction || !Classes.isOfRuntime(type.raw)) {
      return false;
    }
    Class<?> handed = type.first().raw;
    // A callback is handed a result, which may have setters too, but seldom fluent ones.
    return Makers.build(handed) != null
        || !Classes.isOfRuntime(handed)
            && Members.of(handed).methods.values().stream()
                .anyMatch(it -> it.getParameterCount() == 1 && it.getReturnType() == handed);
  }

  private static Shape find(Declared type) {
    if (configures(type)) {
      Method build = Makers.build(type.first().raw);
      Class<?> product = build == null ? Void.class : build.getReturnType();
      return new Shape(type, null, Property.all(type.first(), product), null);
    }
    boolean mayHaveBuilder = !Classes.isOfRuntime(type.raw) && !Makers.isBean(type.raw);
    Executable maker = mayHaveBuilder ? Makers.ofBuilder(type.raw) : null;
    Class<?> builder = maker == null ? null : builderClass(maker);
    if (builder != null && Makers.build(builder) != null) {
      Map<String, Property> properties = Property.all(new Declared(builder), type.raw);
      return new Shape(type, maker, properties, Makers.build(builder));
    }
    Map<String, Property> properties = Property.all(type, type.raw);
    maker = Makers.ofObject(type.raw, properties);
    return maker == null ? null : new Shape(type, maker, properties, null);
  }

  /** A builder with stages is declared as its first stage, but its class has them all. */
  private static Class<?> builderClass(Executable maker) {
    try {
      return maker.getParameterCount() == 0 ? Makers.run(maker).getClass() : Makers.result(maker);
    } catch (ReflectiveOperationException raised) {
      return Makers.result(maker);
    }
  }

  Declared typeOf(String name) {
    return parameters.containsKey(name) ? parameters.get(name) : properties.get(name).type;
  }

  /** What has no value is left out. */
  Object make(Map<String, Object> values) throws ReflectiveOperationException {
    if (maker == null) {
      return Callbacks.proxy(type, (self, method, builder) -> setAll(builder[0], values));
    }
    Object made = setAll(start(values), values);
    return build == null ? made : build.invoke(made);
  }

  private Object start(Map<String, Object> values) throws ReflectiveOperationException {
    return Makers.run(
        maker,
        parameters.entrySet().stream()
            .map(it -> values.getOrDefault(it.getKey(), Samples.absent(it.getValue())))
            .toArray());
  }

  private Object setAll(Object start, Map<String, Object> values)
      throws ReflectiveOperationException {
    Object target = start;
    for (Map.Entry<String, Property> property : properties.entrySet()) {
      Object value = values.get(property.getKey());
      target = value == null ? target : property.getValue().set(target, value);
    }
    return target;
  }

  private Map<String, Object> samples(Set<String> names, int depth) throws Exception {
    Map<String, Object> values = new HashMap<>();
    for (String name : names) {
      values.put(name, Samples.of(typeOf(name), depth));
    }
    return values;
  }

  private Object makeOrNull(Map<String, Object> values) {
    try {
      return make(values);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError refused) {
      return null;
    }
  }

  /** An object that is as empty as it may be, or null. */
  Object sample(int depth) throws Exception {
    Map<String, Object> values = samples(parameters.keySet(), depth);
    Object bare = makeOrNull(values);
    if (bare != null) {
      return bare;
    }
    values.putAll(samples(properties.keySet(), depth));
    return makeOrNull(values);
  }

  /** The bean or builder before any property is set, or null. */
  Object untouched() throws Exception {
    try {
      return maker == null ? null : start(samples(parameters.keySet(), 1));
    } catch (ReflectiveOperationException refused) {
      return null;
    }
  }

  /** The properties without which `build()` raises an error. No declaration says which they are. */
  Set<String> demanded() throws Exception {
    Set<String> demanded = new HashSet<>();
    Map<String, Object> values = build == null ? null : samples(parameters.keySet(), 1);
    if (values == null || makeOrNull(values) != null) {
      return demanded;
    }
    values.putAll(samples(properties.keySet(), 1));
    for (String name : makeOrNull(values) == null ? Set.<String>of() : properties.keySet()) {
      Object value = values.remove(name);
      if (makeOrNull(values) == null) {
        values.put(name, value);
        demanded.add(name);
      }
    }
    return demanded;
  }
}
