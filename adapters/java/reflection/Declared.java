package urlconform;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A declared type, with each type variable and wildcard replaced by what it stands for. */
final class Declared {
  static final Declared ANYTHING = new Declared(Object.class);

  final Class<?> raw;

  /** The type arguments, or the type of an array's items. */
  private final List<Declared> arguments;

  private Map<Type, Declared> variables;

  Declared(Class<?> raw) {
    this(raw, raw.isArray() ? List.of(new Declared(raw.getComponentType())) : List.of());
  }

  private Declared(Class<?> raw, List<Declared> arguments) {
    this.raw = raw;
    this.arguments = arguments;
  }

  /** What a type in the signature of one of this type's members stands for. */
  Declared resolve(Type type) {
    return type instanceof Class ? new Declared((Class<?>) type) : resolve(type, variables());
  }

  /** The same in the signature of a maker, which may be static and have variables of its own. */
  Declared resolve(Type type, Executable maker) {
    Map<Type, Declared> known = new HashMap<>(variables());
    Type result = maker.getAnnotatedReturnType().getType();
    if (result instanceof ParameterizedType && ((ParameterizedType) result).getRawType() == raw) {
      Type[] own = ((ParameterizedType) result).getActualTypeArguments();
      for (int i = 0; i < arguments.size(); i++) {
        known.put(own[i], arguments.get(i));
      }
    }
    return resolve(type, known);
  }

  private static Declared resolve(Type type, Map<Type, Declared> known) {
    if (type instanceof ParameterizedType) {
      List<Declared> arguments = new ArrayList<>();
      for (Type argument : ((ParameterizedType) type).getActualTypeArguments()) {
        arguments.add(resolve(argument, known));
      }
      return new Declared((Class<?>) ((ParameterizedType) type).getRawType(), arguments);
    }
    if (type instanceof GenericArrayType) {
      Declared item = resolve(((GenericArrayType) type).getGenericComponentType(), known);
      return new Declared(Array.newInstance(item.raw, 0).getClass(), List.of(item));
    }
    if (type instanceof WildcardType) {
      Type[] lower = ((WildcardType) type).getLowerBounds();
      return resolve(
          lower.length > 0 ? lower[0] : ((WildcardType) type).getUpperBounds()[0], known);
    }
    if (type instanceof TypeVariable && !known.containsKey(type)) {
      // A bound may name its own variable, as in `T extends Comparable<T>`.
      Map<Type, Declared> inBound = new HashMap<>(known);
      inBound.put(type, ANYTHING);
      return resolve(((TypeVariable<?>) type).getBounds()[0], inBound);
    }
    return type instanceof Class ? new Declared((Class<?>) type) : known.get(type);
  }

  private Map<Type, Declared> variables() {
    if (variables == null) {
      Map<Type, Declared> found = new HashMap<>();
      TypeVariable<?>[] own = raw.getTypeParameters();
      for (int i = 0; i < Math.min(own.length, arguments.size()); i++) {
        found.put(own[i], arguments.get(i));
      }
      List<Type> parents = new ArrayList<>(List.of(raw.getGenericInterfaces()));
      if (raw.getGenericSuperclass() != null) {
        parents.add(raw.getGenericSuperclass());
      }
      for (Type parent : parents) {
        found.putAll(resolve(parent, found).variables());
      }
      variables = found;
    }
    return variables;
  }

  /** The type argument that this type gives to a generic type which it is or inherits from. */
  Declared argument(Class<?> generic, int position) {
    return resolve(generic.getTypeParameters()[position]);
  }

  /** The first type argument, or the type of an array's items. */
  Declared first() {
    return arguments.isEmpty() ? ANYTHING : arguments.get(0);
  }

  boolean is(Class<?> parent) {
    return parent.isAssignableFrom(raw);
  }

  Class<?> boxed() {
    return raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
  }

  /** Such as {@code shop.Page<java.lang.String>}. */
  String id() {
    return arguments.isEmpty()
        ? raw.getName()
        : arguments.stream()
            .map(Declared::id)
            .collect(Collectors.joining(",", raw.getName() + "<", ">"));
  }
}
