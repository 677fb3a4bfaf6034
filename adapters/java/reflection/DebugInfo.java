package urlconform;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** What a class file says of a method's source. Reflection keeps it back, so javap reads it. */
final class DebugInfo {
  private static final Map<Class<?>, String> LISTINGS = new HashMap<>();
  private static final Pattern FILE = Pattern.compile("Compiled from \"(.+)\"");
  private static final Pattern LINE = Pattern.compile("line (\\d+):");

  private final Method method;
  private final String listing;
  private final String section;

  DebugInfo(Method method) {
    this.method = method;
    listing = LISTINGS.computeIfAbsent(method.getDeclaringClass(), DebugInfo::list);
    String descriptor =
        MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .toMethodDescriptorString();
    String head = " " + method.getName() + "(";
    String found = "";
    for (int at = listing.indexOf(head); at >= 0; at = listing.indexOf(head, at + 1)) {
      int start = listing.indexOf("descriptor: ", at) + "descriptor: ".length();
      if (listing.startsWith(descriptor, start)) {
        int next = listing.indexOf("descriptor: ", start);
        found = listing.substring(start, next < 0 ? listing.length() : next);
      }
    }
    section = found;
  }

  private static String list(Class<?> type) {
    URL file = type.getResource("/" + type.getName().replace('.', '/') + ".class");
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    if (file != null) {
      // Since Java 24, javap prints these tables only together with the code.
      ToolProvider.findFirst("javap")
          .ifPresent(javap -> javap.run(out, out, "-public", "-s", "-l", "-c", file.toString()));
    }
    return listing.toString();
  }

  private static String first(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.find() ? found.group(1) : "";
  }

  /** The path from the root of the sources, or nothing. */
  String file() {
    String name = first(FILE, listing);
    String folder = method.getDeclaringClass().getPackageName().replace('.', '/');
    return name.isEmpty() || folder.isEmpty() ? name : folder + "/" + name;
  }

  /** The line of the method's first statement, or nothing. */
  String line() {
    return first(LINE, section);
  }

  String parameterName(int position) {
    Parameter[] parameters = method.getParameters();
    if (parameters[position].isNamePresent()) {
      return parameters[position].getName();
    }
    int slot = 1;
    for (int i = 0; i < position; i++) {
      Class<?> type = parameters[i].getType();
      slot += type == long.class || type == double.class ? 2 : 1;
    }
    String name = first(Pattern.compile("(?m)^ +0 +\\d+ +" + slot + " +(\\S+) "), section);
    return name.isEmpty() ? "#" + (position + 1) : name;
  }
}
