package urlconform;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** What a class file says of a method's source. Reflection keeps it back, so javap reads it. */
final class DebugInfo {
  private static final Map<Class<?>, String> LISTINGS = new ConcurrentHashMap<>();
  private static final Map<Executable, DebugInfo> KNOWN = new ConcurrentHashMap<>();
  private static final Pattern FILE = Pattern.compile("Compiled from \"(.+)\"");
  private static final Pattern LINE = Pattern.compile("line (\\d+):");

  private final Executable code;
  private final String listing;
  private final String section;

  private DebugInfo(Executable code) {
    this.code = code;
    listing = LISTINGS.computeIfAbsent(code.getDeclaringClass(), DebugInfo::list);
    Class<?> result = code instanceof Method ? ((Method) code).getReturnType() : void.class;
    String descriptor =
        MethodType.methodType(result, code.getParameterTypes()).toMethodDescriptorString();
    String head = " " + code.getName() + "(";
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

  static DebugInfo of(Executable code) {
    return KNOWN.computeIfAbsent(code, DebugInfo::new);
  }

  private static String list(Class<?> type) {
    URL file = type.getResource("/" + type.getName().replace('.', '/') + ".class");
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    if (file != null) {
      // Since Java 24, javap prints these tables only together with the code.
      ToolProvider.findFirst("javap")
          .ifPresent(javap -> javap.run(out, out, "-private", "-s", "-l", "-c", file.toString()));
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
    String folder = code.getDeclaringClass().getPackageName().replace('.', '/');
    return name.isEmpty() || folder.isEmpty() ? name : folder + "/" + name;
  }

  /** The line of the first statement, or null. */
  Integer line() {
    String line = first(LINE, section);
    return line.isEmpty() ? null : Integer.valueOf(line);
  }

  /** The name, or nothing. */
  String parameterName(int position) {
    Class<?>[] types = code.getParameterTypes();
    int slot = Modifier.isStatic(code.getModifiers()) ? 0 : 1;
    for (int i = 0; i < position; i++) {
      slot += types[i] == long.class || types[i] == double.class ? 2 : 1;
    }
    String table = section.substring(Math.max(0, section.indexOf("LocalVariableTable:")));
    return first(Pattern.compile("(?m)^ +0 +\\d+ +" + slot + " +(\\S+) "), table);
  }
}
