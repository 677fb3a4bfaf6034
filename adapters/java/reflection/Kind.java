package urlconform;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The sorts of type that are described and made each in a way of their own. */
enum Kind {
  ANY,
  TEXT,
  NUMBER,
  FLAG,
  CHOICE,
  /** It has a sample, and holds no text. */
  OTHER,
  /** An Optional or a Supplier, which stands for what it holds. */
  WRAPPER,
  LIST,
  MAP,
  CALLBACK,
  OBJECT;

  private static final Map<String, Kind> KNOWN = new ConcurrentHashMap<>();

  static Kind of(Declared type) {
    return KNOWN.computeIfAbsent(type.id(), id -> find(type));
  }

  private static Kind find(Declared type) {
    if (type.raw.isAssignableFrom(String.class)) {
      return type.raw == Object.class ? ANY : TEXT;
    } else if (type.boxed() == Boolean.class) {
      return FLAG;
    } else if (Samples.number(type, 1) != null) {
      return NUMBER;
    } else if (type.raw.isEnum() && type.raw.getEnumConstants().length > 0) {
      return CHOICE;
    } else if (type.raw == Optional.class || type.raw == Supplier.class) {
      return WRAPPER;
    } else if (Samples.isReadyMade(type)) {
      return OTHER;
    } else if (Containers.isList(type)) {
      return LIST;
    } else if (Containers.isMap(type)) {
      return MAP;
    }
    boolean isCallback = Callbacks.canStandFor(type.raw) && Shape.of(type) == null;
    return isCallback && Classes.permitted(type.raw).isEmpty() ? CALLBACK : OBJECT;
  }
}
