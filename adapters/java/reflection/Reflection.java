package urlconform;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;

/** Lists and calls the methods of an API client; docs/protocol.md describes the exchange. */
public final class Reflection {
  /** One of the config's expressions, as a function of `base` or of `s`. */
  public interface Expression {
    Object value(String text) throws Exception;
  }

  private static Object client;

  private Reflection() {}

  /** Answers one request of the harness. */
  public static List<String> answer(List<String> items, Expression build, Expression... given) {
    List<String> rest = items.subList(1, items.size());
    try {
      switch (items.get(0)) {
        case "new":
          Samples.base = rest.get(0);
          client = Services.root(build.value(rest.get(0)));
          return returned(client, List.of());
        case "given":
          given[Integer.parseInt(rest.get(0))].value(rest.get(1));
          return returned(null, List.of());
        case "types":
          return returned(null, List.of(Json.write(Listing.types(rest))));
        case "list":
          Object service = follow(rest.iterator(), given);
          List<Object> members = service == null ? List.of() : Listing.members(service);
          return returned(service, List.of(Json.write(members)));
        default:
          Object result = follow(rest.iterator(), given);
          return returned(result, Links.in(result));
      }
    } catch (Exception | LinkageError | AssertionError error) {
      return List.of("raised", unwrapped(error).toString());
    }
  }

  private static List<String> returned(Object result, List<String> more) {
    List<String> answer =
        new ArrayList<>(List.of("returned", Services.typeName(result), Services.origins(result)));
    answer.addAll(more);
    return answer;
  }

  private static Throwable unwrapped(Throwable error) {
    boolean isWrapper =
        error instanceof InvocationTargetException
            || error instanceof UndeclaredThrowableException
            || error instanceof ExecutionException
            || error instanceof ExceptionInInitializerError;
    return isWrapper && error.getCause() != null ? unwrapped(error.getCause()) : error;
  }

  private static Object follow(Iterator<String> words, Expression[] given) throws Exception {
    Arguments arguments = new Arguments(words, given);
    Object reached = client;
    while (words.hasNext()) {
      String key = words.next().substring(1);
      Members members = Members.of(reached.getClass());
      Method method = members.methods.get(key);
      if (method == null) {
        reached = field(reached, key);
      } else {
        List<Object> values = new ArrayList<>();
        for (Declared type : members.parameters(method)) {
          values.add(arguments.next(type));
        }
        reached = Lazy.finish(method.invoke(reached, values.toArray()));
      }
    }
    return reached;
  }

  private static Object field(Object service, String key) throws ReflectiveOperationException {
    Map<String, Object> fields = Services.fields(service);
    if (!fields.containsKey(key)) {
      throw new NoSuchMethodException(service.getClass().getName() + "." + key);
    }
    return fields.get(key);
  }
}
