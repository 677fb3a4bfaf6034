package urlconform;

import static java.util.Map.entry;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;

/** Values for where any will do. Each is the same at every call, so that URLs can be compared. */
final class Samples {
  /** How many objects deep a sample may be, since a type may hold itself. */
  private static final int DEPTH = 3;

  /** What a URL object points to: the recorder. */
  static String base;

  private static final Map<Class<?>, Callable<?>> READY_MADE =
      Map.ofEntries(
          entry(Character.class, () -> 'x'),
          entry(char[].class, () -> new char[] {'x'}),
          entry(byte[].class, () -> new byte[] {'x'}),
          entry(ByteBuffer.class, () -> ByteBuffer.wrap(new byte[] {'x'})),
          entry(InputStream.class, () -> new ByteArrayInputStream(new byte[] {'x'})),
          entry(OutputStream.class, ByteArrayOutputStream::new),
          entry(Reader.class, () -> new StringReader("x")),
          entry(Writer.class, StringWriter::new),
          entry(Path.class, Samples::file),
          entry(File.class, () -> file().toFile()),
          entry(URI.class, () -> URI.create(base)),
          entry(URL.class, () -> URI.create(base).toURL()),
          entry(UUID.class, () -> new UUID(1, 1)),
          entry(OptionalInt.class, () -> OptionalInt.of(1)),
          entry(OptionalLong.class, () -> OptionalLong.of(1)),
          entry(OptionalDouble.class, () -> OptionalDouble.of(1)),
          entry(Date.class, () -> new Date(0)),
          entry(Calendar.class, () -> new Calendar.Builder().setInstant(0).build()),
          entry(Instant.class, () -> Instant.EPOCH),
          entry(LocalDate.class, () -> LocalDate.EPOCH),
          entry(LocalTime.class, () -> LocalTime.MIDNIGHT),
          entry(LocalDateTime.class, LocalDate.EPOCH::atStartOfDay),
          entry(OffsetDateTime.class, () -> Instant.EPOCH.atOffset(ZoneOffset.UTC)),
          entry(ZonedDateTime.class, () -> Instant.EPOCH.atZone(ZoneOffset.UTC)),
          entry(YearMonth.class, () -> YearMonth.from(LocalDate.EPOCH)),
          entry(Duration.class, () -> Duration.ofSeconds(1)),
          entry(ZoneId.class, () -> ZoneOffset.UTC),
          entry(TimeZone.class, () -> TimeZone.getTimeZone("UTC")),
          entry(Locale.class, () -> Locale.US),
          entry(Currency.class, () -> Currency.getInstance(Locale.US)),
          entry(Charset.class, () -> StandardCharsets.UTF_8),
          entry(Executor.class, ForkJoinPool::commonPool),
          entry(ExecutorService.class, ForkJoinPool::commonPool),
          entry(HttpResponse.BodyHandler.class, HttpResponse.BodyHandlers::ofString));

  private Samples() {}

  private static Path file() throws IOException {
    return Files.writeString(Path.of("upload"), "x");
  }

  static boolean isReadyMade(Declared type) {
    return type.raw == Class.class || READY_MADE.containsKey(type.boxed());
  }

  /** The value as this type of number, or null if the type is none. */
  static Object number(Declared type, Number value) {
    List<Number> forms =
        List.of(
            value,
            value.intValue(),
            value.longValue(),
            value.shortValue(),
            value.byteValue(),
            value.floatValue(),
            value.doubleValue(),
            BigInteger.valueOf(value.longValue()),
            new BigDecimal(value.toString()));
    for (Number form : forms) {
      if (type.boxed().isInstance(form)) {
        return form;
      }
    }
    return null;
  }

  /** What stands for a value that is left out. */
  static Object absent(Declared type) {
    if (type.raw.isPrimitive()) {
      return Array.get(Array.newInstance(type.raw, 1), 0);
    }
    return Kind.of(type) == Kind.WRAPPER ? Containers.wrap(type, null) : null;
  }

  /** Null where none can be made. The depth is the number of objects that this one is inside. */
  static Object of(Declared type, int depth) throws Exception {
    switch (Kind.of(type)) {
      case ANY:
      case TEXT:
        return "1";
      case NUMBER:
        return number(type, 1);
      case FLAG:
        return false;
      case CHOICE:
        return type.raw.getEnumConstants()[0];
      case OTHER:
        return type.raw == Class.class ? type.first().raw : READY_MADE.get(type.boxed()).call();
      case WRAPPER:
        return Containers.wrap(type, of(type.first(), depth));
      case LIST:
        Object item = depth < DEPTH ? of(Containers.item(type), depth + 1) : null;
        return Containers.list(type, item == null ? List.of() : List.of(item));
      case MAP:
        return Containers.map(type, Map.of());
      case CALLBACK:
        return Callbacks.make(type);
      default:
        Shape shape = depth < DEPTH ? Shape.of(type) : null;
        return shape == null ? null : shape.sample(depth + 1);
    }
  }
}
