package urlconform;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Makes functions and listeners that do nothing. */
final class Callbacks {
  private Callbacks() {}

  /** Whether it is an interface with one method to write, or with none that returns anything. */
  static boolean canStandFor(Class<?> type) {
    if (!type.isInterface() || type.getMethods().length == 0) {
      return false;
    }
    List<Method> toWrite =
        Arrays.stream(type.getMethods())
            .filter(it -> Modifier.isAbstract(it.getModifiers()) && !Members.isOfEveryObject(it))
            .collect(Collectors.toList());
    return toWrite.size() == 1 || toWrite.stream().allMatch(it -> it.getReturnType() == void.class);
  }

  static Object make(Declared type) {
    return proxy(
        type.raw,
        (self, method, arguments) -> {
          Declared result = type.resolve(method.getGenericReturnType());
          if (result.raw == void.class) {
            return null;
          }
          boolean canPassOn = arguments != null && result.raw.isInstance(arguments[0]);
          return canPassOn ? arguments[0] : Samples.of(result, 1);
        });
  }

  /** The handler gets every call but those of equals, hashCode and toString. */
  static Object proxy(Class<?> type, InvocationHandler handler) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (self, method, arguments) -> {
          if (method.getDeclaringClass() != Object.class) {
            return handler.invoke(self, method, arguments);
          } else if (method.getName().equals("equals")) {
            return self == arguments[0];
          }
          return method.getName().equals("hashCode") ? System.identityHashCode(self) : "callback";
        });
  }
}
