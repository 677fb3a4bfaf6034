package urlconform;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Makes arguments from their types. Each string among them is a slot, which the harness fills. */
final class Arguments {
  /** Gives the text for the next slot, or null. */
  interface Fill {
    String next(String name, boolean optional);
  }

  private final Fill fill;
  private final Predicate<Class<?>> isHome;

  Arguments(Fill fill, Predicate<Class<?>> isHome) {
    this.fill = fill;
    this.isHome = isHome;
  }

  /** Never null where a value can be made, because most methods check for null first. */
  Object make(Type generic, Class<?> type, String name) throws IOException {
    if (type == String.class || type == CharSequence.class || type == Object.class) {
      String text = fill.next(name, false);
      return text == null ? "1" : text;
    }
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), 1);
      Array.set(array, 0, make(null, type.getComponentType(), name));
      return array;
    }
    if (type == Optional.class) {
      return Optional.ofNullable(item(generic, name));
    }
    if (type.isAssignableFrom(ArrayList.class) || type == Set.class) {
      Collection<Object> items = type == Set.class ? new HashSet<>() : new ArrayList<>();
      Optional.ofNullable(item(generic, name)).ifPresent(items::add);
      return items;
    }
    if (type == Map.class
        && String.valueOf(generic).contains("<java.lang.String, java.lang.String>")) {
      String text = fill.next(name + ".key", true);
      return new HashMap<>(text == null ? Map.of() : Map.of("key", text));
    }
    if (type == File.class || type == Path.class) {
      Path path = Files.writeString(Path.of("upload"), "x");
      return type == File.class ? path.toFile() : path;
    }
    return isHome.test(type) && !type.isEnum() ? bean(type, name) : sample(type);
  }

  private Object item(Type container, String name) throws IOException {
    Type item =
        container instanceof ParameterizedType
            ? ((ParameterizedType) container).getActualTypeArguments()[0]
            : null;
    return item instanceof Class ? make(item, (Class<?>) item, name) : null;
  }

  private static Object sample(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants()).findFirst().orElse(null);
    }
    if (type.isPrimitive()) {
      return type == boolean.class ? (Object) false : type == char.class ? (Object) 'x' : (byte) 1;
    }
    List<Object> samples =
        List.of(
            1,
            1L,
            (short) 1,
            1f,
            1d,
            false,
            BigDecimal.ONE,
            new UUID(1, 1),
            new Date(0),
            Instant.EPOCH,
            LocalDate.EPOCH,
            OffsetDateTime.ofInstant(Instant.EPOCH, ZoneOffset.UTC),
            Duration.ofSeconds(1),
            new HashMap<>(),
            new ByteArrayInputStream(new byte[1]),
            new ByteArrayOutputStream());
    return samples.stream().filter(type::isInstance).findFirst().orElse(null);
  }

  /** One of the client's own classes, with its strings as optional slots. */
  private Object bean(Class<?> type, String name) {
    Object bean = instance(type);
    for (Class<?> at = type; bean != null && isHome.test(at); at = at.getSuperclass()) {
      for (Field field : at.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) {
          continue;
        }
        try {
          if (field.getType() == String.class) {
            String text = fill.next(name + "." + field.getName(), true);
            field.set(bean, text == null ? field.get(bean) : text);
          } else if (Number.class.isAssignableFrom(field.getType()) && field.get(bean) == null) {
            field.set(bean, sample(field.getType()));
          }
        } catch (IllegalAccessException ofRecord) {
          return bean;
        }
      }
    }
    return bean;
  }

  private static Object instance(Class<?> type) {
    Constructor<?>[] constructors = type.getDeclaredConstructors();
    Arrays.sort(
        constructors,
        Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
            .thenComparing(Constructor::toString));
    for (Constructor<?> constructor : constructors) {
      try {
        constructor.setAccessible(true);
        return constructor.newInstance(
            Arrays.stream(constructor.getParameterTypes())
                .map(it -> it == String.class ? "1" : sample(it))
                .toArray());
      } catch (ReflectiveOperationException | RuntimeException | LinkageError unfit) {
        continue;
      }
    }
    return null;
  }
}
