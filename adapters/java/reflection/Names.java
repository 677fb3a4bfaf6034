package urlconform;

import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds what parameters are called. */
final class Names {
  /** The annotations of Retrofit, Feign, Spring and JAX-RS that say where a value goes. */
  private static final Pattern PLACES =
      Pattern.compile(".*(Path|Query|Param|Variable|Header|Field|Part|Url|Body|Map)");

  private static final Pattern NAME = Pattern.compile("[\\w.$\\[\\]-]+");

  private Names() {}

  /** No two are the same. One that has no name is known by its position, as `#2`. */
  static List<String> ofParameters(Executable code) {
    List<String> names = new ArrayList<>();
    for (Parameter parameter : code.getParameters()) {
      int position = names.size();
      String name =
          parameter.isNamePresent()
              ? parameter.getName()
              : DebugInfo.of(code).parameterName(position);
      name = name.isEmpty() ? fromAnnotations(parameter) : name;
      names.add(name.isEmpty() || names.contains(name) ? "#" + (position + 1) : name);
    }
    return names;
  }

  /** An interface's methods have no debug information. */
  private static String fromAnnotations(Parameter parameter) {
    for (Annotation annotation : parameter.getAnnotations()) {
      String place = annotation.annotationType().getSimpleName();
      if (PLACES.matcher(place).matches()) {
        String name = attribute(annotation, "name");
        name = name.isEmpty() ? attribute(annotation, "value") : name;
        return NAME.matcher(name).matches() ? name : uncapitalized(place);
      }
    }
    return "";
  }

  private static String attribute(Annotation annotation, String name) {
    try {
      Method attribute = annotation.annotationType().getMethod(name);
      attribute.trySetAccessible();
      return attribute.getReturnType() == String.class ? (String) attribute.invoke(annotation) : "";
    } catch (ReflectiveOperationException none) {
      return "";
    }
  }

  static String uncapitalized(String name) {
    return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
  }
}
