package urlconform;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Something that can be set on a bean or a builder once it exists. */
final class Property {
  /** Of two setters for one name, the better takes the field's own type, or else text. */
  private static final Comparator<Property> PREFERENCE =
      Comparator.<Property, Boolean>comparing(
              it -> it.field == null || it.field.getType() != it.type.raw)
          .thenComparing(it -> it.type.raw != String.class);

  final Declared type;

  /** Null where the field is written directly. */
  private final Method setter;

  /** Null where no field has the setter's name. */
  private final Field field;

  /** Null, or what gives the inner object that has the setter, as in `query.columns().sort(s)`. */
  private final Method part;

  private Property(Declared type, Method setter, Field field, Method part) {
    this.type = type;
    this.setter = setter;
    this.field = field;
    this.part = part;
  }

  /** By name, in the order in which they are set. The product is what a builder builds. */
  static Map<String, Property> all(Declared owner, Class<?> product) {
    Map<String, Field> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    fields.putAll(Classes.fields(owner.raw));
    Map<String, Property> bySetter = setters(owner, product, fields);
    Map<String, Property> all = new LinkedHashMap<>();
    for (Field field : fields.values()) {
      int modifiers = field.getModifiers();
      // A bean that comes from the server has its id and name in fields that have no setter.
      boolean isServers =
          owner.raw == product
              && (field.getType() == String.class
                  || Number.class.isAssignableFrom(field.getType()));
      boolean isOpen = !Modifier.isFinal(modifiers) && (Modifier.isPublic(modifiers) || isServers);
      if (isOpen && !bySetter.containsKey(field.getName())) {
        Declared type = owner.resolve(field.getGenericType());
        all.put(field.getName(), new Property(type, null, field, null));
      }
    }
    all.putAll(bySetter);
    all.putAll(ofParts(owner));
    all.values().removeIf(it -> isCollaborator(it.type.raw));
    return all;
  }

  /** The setters of inner objects, which write into the object that made them. */
  private static Map<String, Property> ofParts(Declared owner) {
    Map<String, Property> all = new TreeMap<>();
    for (Method part : Members.of(owner.raw).methods.values()) {
      Class<?> inner = part.getReturnType();
      boolean isInner =
          inner.getEnclosingClass() == owner.raw && !Modifier.isStatic(inner.getModifiers());
      if (isInner && part.getParameterCount() == 0) {
        setters(new Declared(inner), inner, Map.of())
            .forEach(
                (name, it) ->
                    all.put(
                        part.getName() + "." + name, new Property(it.type, it.setter, null, part)));
      }
    }
    return all;
  }

  private static Map<String, Property> setters(
      Declared owner, Class<?> product, Map<String, Field> fields) {
    List<Method> methods = new ArrayList<>(Members.of(owner.raw).methods.values());
    methods.removeIf(it -> it.getParameterCount() != 1 || it.getName().matches("get\\p{Lu}.*"));
    Map<String, Property> setters = new TreeMap<>();
    for (Method method : methods) {
      Declared type = owner.resolve(method.getGenericParameterTypes()[0]);
      String name = method.getName().replaceFirst("^(set|with)(?=\\p{Lu})", "");
      Field field = fields.get(name);
      Class<?> result = method.getReturnType();
      boolean isFluent =
          result != Object.class && result.isAssignableFrom(owner.raw)
              || result == owner.raw.getEnclosingClass() && owner.raw == product;
      boolean isNamedSo = field != null || !name.equals(method.getName());
      boolean copies = field == null && (type.is(product) || type.is(owner.raw));
      if (!copies && (isFluent || isNamedSo && result == void.class)) {
        setters.merge(
            field == null ? Names.uncapitalized(name) : field.getName(),
            new Property(type, method, field, null),
            (first, next) -> PREFERENCE.compare(first, next) <= 0 ? first : next);
      }
    }
    return setters;
  }

  /** Whether it is an interface that mostly does things, such as a connection, and is no data. */
  private static boolean isCollaborator(Class<?> type) {
    if (!type.isInterface() || Classes.isOfRuntime(type) || Callbacks.canStandFor(type)) {
      return false;
    }
    Collection<Method> methods = Members.of(type).methods.values();
    long withParameters = methods.stream().filter(it -> it.getParameterCount() > 0).count();
    boolean isContainer = Map.class.isAssignableFrom(type) || Iterable.class.isAssignableFrom(type);
    return 2 * withParameters > methods.size() && !isContainer;
  }

  boolean hasSetter() {
    return setter != null;
  }

  /** Gives the object to go on with, since a setter may return a changed copy. */
  Object set(Object target, Object value) throws ReflectiveOperationException {
    if (setter == null) {
      field.set(target, value);
      return target;
    }
    Object result = setter.invoke(part == null ? target : part.invoke(target), value);
    return target.getClass().isInstance(result) ? result : target;
  }

  /** Whether its field is known to hold this value. No getter is run. */
  boolean holds(Object target, Object value) throws IllegalAccessException {
    return field != null && target != null && Objects.equals(field.get(target), value);
  }
}
