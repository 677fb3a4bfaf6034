package urlconform;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Describes members and types in the protocol's vocabulary, as maps and lists for JSON. */
final class Listing {
  /** The types that answers have named, by id. */
  private static final Map<String, Declared> NAMED = new HashMap<>();

  private Listing() {}

  static List<Object> members(Object service) throws IllegalAccessException {
    List<Object> listed = new ArrayList<>();
    for (Map.Entry<String, Object> field : Services.fields(service).entrySet()) {
      String origins = Services.origins(field.getValue());
      if (!origins.isEmpty()) {
        listed.add(Map.of("name", field.getKey(), "key", field.getKey(), "origin", origins));
      }
    }
    Members members = Members.of(service.getClass());
    members.methods.forEach((key, method) -> listed.add(method(key, method, members)));
    return listed;
  }

  private static Object method(String key, Method method, Members members) {
    String origin = Classes.origin(method.getDeclaringClass());
    Map<String, Object> member =
        new HashMap<>(Map.of("name", method.getName(), "key", key, "origin", origin));
    member.put("parameters", List.of());
    try {
      member.put("file", DebugInfo.of(method).file());
      member.put("line", DebugInfo.of(method).line());
      List<String> names = Names.ofParameters(method);
      List<Declared> types = members.parameters(method);
      List<Object> parameters = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        Map<String, Object> parameter = parameter(names.get(i), types.get(i), false);
        parameter.put("spread", method.getParameters()[i].isVarArgs());
        parameters.add(parameter);
      }
      member.put("parameters", parameters);
    } catch (RuntimeException | LinkageError error) {
      member.put("error", error.toString());
    }
    return member;
  }

  private static Map<String, Object> parameter(String name, Declared type, boolean isOptional) {
    boolean optional = isOptional || type.raw == Optional.class;
    return new HashMap<>(Map.of("name", name, "type", type(type), "optional", optional));
  }

  private static Object type(Declared type) {
    switch (Kind.of(type)) {
      case ANY:
        return "any";
      case TEXT:
        return "text";
      case NUMBER:
        return "number";
      case FLAG:
        return "flag";
      case CHOICE:
        return Map.of("choice", ((Enum<?>) type.raw.getEnumConstants()[0]).name());
      case OTHER:
        return Map.of("other", type.raw == byte[].class ? "bytes" : type.raw.getSimpleName());
      case CALLBACK:
        return Map.of("other", "callback");
      case WRAPPER:
        return type(type.first());
      case LIST:
        return Map.of("list", content(type, Containers.item(type)));
      case MAP:
        return Map.of("map", content(type, type.argument(Map.class, 1)));
      default:
        return object(type);
    }
  }

  /** A class may be a list or a map of its own kind. */
  private static Object content(Declared container, Declared item) {
    return item.id().equals(container.id()) ? "any" : type(item);
  }

  private static Object object(Declared type) {
    List<Object> subtypes =
        Classes.permitted(type.raw).stream()
            .map(it -> object(new Declared(it)))
            .collect(Collectors.toList());
    if (!subtypes.isEmpty()) {
      return Map.of("union", subtypes);
    }
    NAMED.put(type.id(), type);
    String origin = Classes.origin(Shape.configures(type) ? type.first().raw : type.raw);
    return Map.of("object", Map.of("id", type.id(), "origin", origin));
  }

  static Map<String, Object> types(List<String> ids) {
    Map<String, Object> described = new LinkedHashMap<>();
    for (String id : ids) {
      try {
        Shape shape = Shape.of(NAMED.get(id));
        described.put(id, shape == null ? null : fields(shape));
      } catch (Exception | LinkageError unfit) {
        described.put(id, null);
      }
    }
    return described;
  }

  private static List<Object> fields(Shape shape) throws Exception {
    List<Object> fields = new ArrayList<>();
    shape.parameters.forEach((name, type) -> fields.add(parameter(name, type, false)));
    Object untouched = shape.untouched();
    Set<String> demanded = shape.demanded();
    for (Map.Entry<String, Property> entry : shape.properties.entrySet()) {
      Property property = entry.getValue();
      // A number that starts as null may be an id, without which the method has no URL.
      boolean mayBeId = Kind.of(property.type) == Kind.NUMBER && property.holds(untouched, null);
      boolean isOptional = !mayBeId && !demanded.contains(entry.getKey());
      Map<String, Object> field = parameter(entry.getKey(), property.type, isOptional);
      field.put("on", property.holds(untouched, true));
      fields.add(field);
    }
    return fields;
  }
}
