package urlconform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Speaks the adapter protocol (docs/protocol.md) for calls written in Java. It has no lambda or
 * stream, because the first one adds a third to the JVM's start-up.
 */
public abstract class Host {
  private static final Base64.Encoder ENCODER = Base64.getEncoder();
  private static final Base64.Decoder DECODER = Base64.getDecoder();

  /** Runs the call with this index. */
  protected abstract Object urlconformCall(int index, List<String> fields) throws Exception;

  /** Takes names and values in turn. */
  public static List<Map.Entry<String, String>> urlconformPairs(List<String> fields) {
    List<Map.Entry<String, String>> pairs = new ArrayList<>();
    for (int i = 1; i < fields.size(); i += 2) {
      pairs.add(Map.entry(fields.get(i - 1), fields.get(i)));
    }
    return pairs;
  }

  /** Takes the strings from this position on. */
  public static List<String> urlconformItems(List<String> fields, int first) {
    return new ArrayList<>(fields.subList(first, fields.size()));
  }

  /** The text of a URI as an HTTP client would send it, or of a URL class such as OkHttp's. */
  public static Object urlconformUrlText(Object url) {
    if (url instanceof URI) {
      return ((URI) url).toASCIIString();
    }
    boolean isUrl =
        url != null && !isField(url) && url.getClass().getSimpleName().matches("(?i).*ur[il].*");
    return isUrl ? url.toString() : url;
  }

  /** Answers requests until there are no more. */
  public final void urlconformServe() throws IOException {
    try (InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new BufferedOutputStream(new FileOutputStream("/dev/fd/4", true))) {
      replies.write(("urlconform 1\t" + System.getProperty("java.version") + "\n").getBytes(UTF_8));
      replies.flush();
      byte[] chunk = new byte[1 << 16];
      StringBuilder pending = new StringBuilder();
      for (int length = requests.read(chunk); length > 0; length = requests.read(chunk)) {
        String[] lines = new String(chunk, 0, length, ISO_8859_1).split("\n", -1);
        for (int i = 0; i < lines.length - 1; i++) {
          answerBatch(pending.append(lines[i]).toString().split("\t", -1)).writeTo(replies);
          replies.flush();
          pending.setLength(0);
        }
        pending.append(lines[lines.length - 1]);
      }
    }
    // A thread that the team's code left running must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  private ByteArrayOutputStream answerBatch(String[] cases) {
    ByteArrayOutputStream line = new ByteArrayOutputStream(1 << 14);
    int index = Integer.parseInt(cases[0]);
    for (int i = 3; i < cases.length; i++) {
      answer(index, cases[i], line);
      line.write(i + 1 < cases.length ? '\t' : '\n');
    }
    return line;
  }

  private void answer(int index, String request, ByteArrayOutputStream line) {
    String[] fields = request.indexOf(',') < 0 ? new String[] {request} : request.split(",", -1);
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new String(DECODER.decode(fields[i]), UTF_8);
    }
    Object result;
    try {
      result = urlconformCall(index, Arrays.asList(fields));
    } catch (VirtualMachineError
        | LinkageError
        | AssertionError
        | ClassNotFoundException
        | NoSuchMethodException crash) {
      writeFields('F', List.of(crash.toString()), line);
      return;
    } catch (Exception refusal) {
      writeFields('R', List.of(refusal.toString()), line);
      return;
    }
    if (isField(result)) {
      writeField(result, line);
      return;
    }
    try {
      List<?> entries = items(result instanceof Map ? inOrder((Map<?, ?>) result) : result);
      if (!entries.isEmpty() && areFields(entries)) {
        writeFields('L', entries, line);
      } else {
        writeFields('P', namesAndValues(entries), line);
      }
    } catch (ClassCastException wrongType) {
      writeFields('W', List.of(typeName(result)), line);
    }
  }

  private static boolean isField(Object value) {
    return value == null || value instanceof CharSequence || value instanceof byte[];
  }

  private static boolean areFields(List<?> values) {
    for (Object value : values) {
      if (!isField(value)) {
        return false;
      }
    }
    return true;
  }

  private static String typeName(Object value) {
    if (value instanceof List && !((List<?>) value).isEmpty()) {
      Object first = ((List<?>) value).get(0);
      return "a list of " + (first == null ? "null" : first.getClass().getName());
    }
    return value.getClass().getName();
  }

  private static Iterable<?> inOrder(Map<?, ?> map) {
    boolean unordered = map instanceof HashMap && !(map instanceof LinkedHashMap);
    return (unordered ? new TreeMap<Object, Object>(map) : map).entrySet();
  }

  private static List<Object> namesAndValues(List<?> entries) {
    List<Object> fields = new ArrayList<>();
    for (Object entry : entries) {
      List<?> pair = items(entry);
      if (pair.size() != 2) {
        throw new ClassCastException();
      }
      addFields(pair.get(0), pair.get(1), fields);
    }
    return fields;
  }

  /** The fields of one name: a list repeats it, and a nested map makes "name[key]". */
  private static void addFields(Object name, Object value, List<Object> fields) {
    if (value instanceof Map) {
      for (Object entry : inOrder((Map<?, ?>) value)) {
        List<?> pair = items(entry);
        addFields(name + "[" + pair.get(0) + "]", pair.get(1), fields);
      }
    } else if (value instanceof Iterable || value instanceof Object[]) {
      for (Object item : items(value)) {
        addFields(name, item, fields);
      }
    } else {
      fields.add(name);
      fields.add(value);
    }
  }

  private static List<?> items(Object list) {
    if (list instanceof Map.Entry) {
      return Arrays.asList(((Map.Entry<?, ?>) list).getKey(), ((Map.Entry<?, ?>) list).getValue());
    }
    if (list instanceof Object[]) {
      return Arrays.asList((Object[]) list);
    }
    if (!(list instanceof Iterable)) {
      throw new ClassCastException();
    }
    List<Object> items = new ArrayList<>();
    for (Object item : (Iterable<?>) list) {
      items.add(item);
    }
    return items;
  }

  private static void writeFields(char kind, List<?> fields, ByteArrayOutputStream line) {
    line.write(kind);
    for (Object field : fields) {
      line.write(',');
      writeField(field, line);
    }
  }

  private static void writeField(Object value, ByteArrayOutputStream line) {
    if (value == null) {
      line.write('n');
      return;
    }
    char tag = value instanceof byte[] ? 'b' : 't';
    byte[] bytes = tag == 'b' ? (byte[]) value : value.toString().getBytes(UTF_8);
    // getBytes writes a lone surrogate as "?", so such text goes as UTF-16.
    if (tag == 't' && !new String(bytes, UTF_8).equals(value.toString())) {
      tag = 'u';
      bytes = new byte[2 * value.toString().length()];
      ByteBuffer.wrap(bytes).asCharBuffer().put(value.toString());
    }
    line.write(tag);
    line.writeBytes(ENCODER.encode(bytes));
  }
}
