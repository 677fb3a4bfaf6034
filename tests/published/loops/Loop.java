import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import org.gitlab4j.api.GitLabApi;

/** Makes the calls of a plan on gitlab4j, one after another, with a new client for each method. */
public final class Loop {
  private Loop() {}

  public static void main(String[] arguments) throws Exception {
    urlconform.Guard.install();
    for (String line : Files.readAllLines(Path.of(arguments[0]))) {
      String[] fields = line.split("\t");
      String[] path = fields[0].split("\\(\\)\\.|\\[|]");
      GitLabApi client = new GitLabApi("http://" + System.getenv("URLCONFORM_RECORDER"), "t");
      for (int i = 1; i < fields.length; i++) {
        try {
          Object service = GitLabApi.class.getMethod(path[0]).invoke(client);
          Method method = find(service.getClass(), path[1], path.length > 2 ? path[2] : null);
          Class<?>[] types = method.getParameterTypes();
          Object[] given = new Object[types.length];
          for (int at = 0; at < types.length; at++) {
            given[at] = argument(types[at], at == 0 ? fields[i] : "x");
          }
          method.invoke(service, given);
        } catch (ReflectiveOperationException | RuntimeException afterTheRequest) {
          continue;
        }
      }
    }
    System.exit(0);
  }

  private static Method find(Class<?> service, String name, String types) {
    return Arrays.stream(service.getMethods())
        .filter(it -> it.getName().equals(name))
        .filter(it -> types == null || it.getParameterCount() == types.split(",").length)
        .min(Comparator.comparingInt(Method::getParameterCount))
        .orElseThrow();
  }

  private static Object argument(Class<?> type, String text) {
    if (type.isAssignableFrom(String.class)) {
      return text;
    } else if (type == int.class || type == Integer.class) {
      return 1;
    } else if (type == long.class || type == Long.class) {
      return 1L;
    } else if (type == boolean.class || type == Boolean.class) {
      return false;
    } else if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException none) {
      return null;
    }
  }
}
