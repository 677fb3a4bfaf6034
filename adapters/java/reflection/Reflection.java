package urlconform;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;

/** Lists and calls the methods of an API client; docs/protocol.md describes the exchange. */
public final class Reflection {
  /** The config's expression. */
  public interface Build {
    Object client(String base) throws Exception;
  }

  private static final Pattern VENDOR =
      Pattern.compile(
          "(\\w+\\.(github|google|apache|eclipse|springframework)\\.\\w+|\\w*(\\.\\w+)?)");

  /** A client may hold or extend these, but their methods take whole URLs. */
  private static final Pattern FOREIGN =
      Pattern.compile("(javax?|jakarta|jdk|com\\.sun|okhttp3|org\\.apache\\.(http|hc))\\..*");

  /** The vendors that the client's classes come from. Only their code is listed. */
  private static final Set<String> HOME = new HashSet<>();

  private static final Map<Class<?>, Map<String, Method>> METHODS = new HashMap<>();
  private static Object client;

  private Reflection() {}

  /** Answers one request of the harness. */
  public static List<String> answer(List<String> items, Build build) {
    List<String> answer = new ArrayList<>(List.of("returned", ""));
    try {
      Iterator<String> words = items.subList(1, items.size()).iterator();
      if (items.get(0).equals("new")) {
        client = build.client(words.next());
        for (Class<?> at = typeOf(client); at != null; at = at.getSuperclass()) {
          if (!FOREIGN.matcher(at.getName()).matches()) {
            HOME.add(vendor(at));
          }
        }
      }
      Object reached = follow(words);
      answer.set(1, isService(reached) ? typeOf(reached).getName() : "");
      if (reached instanceof String || reached instanceof URI || reached instanceof URL) {
        answer.set(0, "text");
        answer.set(
            1, reached instanceof URI ? ((URI) reached).toASCIIString() : reached.toString());
      }
      if (items.get(0).equals("list")) {
        answer.addAll(members(reached));
      }
    } catch (Exception | LinkageError | AssertionError error) {
      Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
      return List.of("raised", cause.toString());
    }
    return answer;
  }

  private static String vendor(Class<?> type) {
    Matcher found = VENDOR.matcher(type.getPackageName());
    return found.lookingAt() ? found.group() : "";
  }

  private static boolean isHome(Class<?> type) {
    return type != null && !type.isPrimitive() && HOME.contains(vendor(type));
  }

  /** For a generated client, such as Feign's or Retrofit's, the interface that it implements. */
  private static Class<?> typeOf(Object object) {
    Class<?> type = object.getClass();
    return Proxy.isProxyClass(type) ? type.getInterfaces()[0] : type;
  }

  private static boolean isService(Object object) {
    return object != null
        && isHome(typeOf(object))
        && !(object instanceof Enum)
        && !object.getClass().isArray();
  }

  /** By signature. Of overloads, the one with the fewest parameters comes first. */
  private static Map<String, Method> methods(Class<?> type) {
    Map<String, Method> methods = new LinkedHashMap<>();
    Method[] all = type.getMethods();
    Arrays.sort(
        all,
        Comparator.comparing(Method::getName)
            .thenComparingInt(Method::getParameterCount)
            .thenComparing(Method::isBridge)
            .thenComparing(Method::toString));
    for (Method method : all) {
      if (!Modifier.isStatic(method.getModifiers())
          && isHome(method.getDeclaringClass())
          && !method.getName().matches("equals|hashCode|toString")
          && method.trySetAccessible()) {
        String types =
            Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(","));
        methods.putIfAbsent(method.getName() + "(" + types + ")", method);
      }
    }
    return methods;
  }

  private static Map<String, Method> methodsOf(Object service) {
    return METHODS.computeIfAbsent(typeOf(service), Reflection::methods);
  }

  private static Object[] arguments(Method method, IntFunction<String> names, Arguments.Fill fill)
      throws IOException {
    Parameter[] parameters = method.getParameters();
    Object[] arguments = new Object[parameters.length];
    Arguments maker = new Arguments(fill, Reflection::isHome);
    for (int i = 0; i < parameters.length; i++) {
      arguments[i] =
          maker.make(parameters[i].getParameterizedType(), parameters[i].getType(), names.apply(i));
    }
    return arguments;
  }

  private static List<String> members(Object service) throws IOException, IllegalAccessException {
    List<String> listed = new ArrayList<>();
    for (Field field : typeOf(service).getFields()) {
      if (!Modifier.isStatic(field.getModifiers())
          && field.trySetAccessible()
          && isService(field.get(service))) {
        listed.add(String.join("\t", "field", field.getName(), field.getName(), "", ""));
      }
    }
    for (Map.Entry<String, Method> entry : methodsOf(service).entrySet()) {
      Method method = entry.getValue();
      DebugInfo source = new DebugInfo(method);
      List<String> fields =
          new ArrayList<>(
              List.of("method", entry.getKey(), method.getName(), source.file(), source.line()));
      arguments(
          method,
          source::parameterName,
          (name, optional) -> {
            fields.add(optional ? name + "?" : name);
            return null;
          });
      listed.add(String.join("\t", fields));
    }
    return listed;
  }

  private static Object follow(Iterator<String> words) throws Exception {
    Arguments.Fill fill =
        (name, optional) -> {
          String word = words.next();
          return word.equals("-") ? null : word.substring(1);
        };
    Object reached = client;
    while (words.hasNext()) {
      String key = words.next().substring(1);
      Method method = methodsOf(reached).get(key);
      if (method == null) {
        Field field = typeOf(reached).getField(key);
        field.setAccessible(true);
        reached = field.get(reached);
      } else {
        reached = finish(method.invoke(reached, arguments(method, position -> "", fill)));
      }
    }
    return reached;
  }

  /** Makes a lazy result send its first request. */
  private static Object finish(Object result) throws Exception {
    if (result instanceof Future) {
      return ((Future<?>) result).get();
    } else if (result instanceof BaseStream) {
      ((BaseStream<?, ?>) result).iterator().hasNext();
    } else if (result instanceof Iterable) {
      ((Iterable<?>) result).iterator().hasNext();
    } else if (result != null && result.getClass().getName().startsWith("retrofit2.")) {
      return Class.forName("retrofit2.Call").getMethod("execute").invoke(result);
    }
    return result;
  }
}
