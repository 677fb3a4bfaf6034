package urlconform;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** Makes a lazy result send its first request. The libraries are known by name alone. */
final class Lazy {
  /** For each type, the method that runs it, or that turns it into another of these. */
  private static final Map<String, String> STARTERS =
      Map.ofEntries(
          Map.entry("org.reactivestreams.Publisher", "subscribe"),
          Map.entry("java.util.concurrent.Flow$Publisher", "subscribe"),
          Map.entry("retrofit2.Call", "execute"),
          Map.entry("io.reactivex.Observable", "firstElement"),
          Map.entry("io.reactivex.Single", "toFlowable"),
          Map.entry("io.reactivex.Maybe", "toFlowable"),
          Map.entry("io.reactivex.Completable", "toFlowable"),
          Map.entry("io.reactivex.rxjava3.core.Observable", "firstElement"),
          Map.entry("io.reactivex.rxjava3.core.Single", "toFlowable"),
          Map.entry("io.reactivex.rxjava3.core.Maybe", "toFlowable"),
          Map.entry("io.reactivex.rxjava3.core.Completable", "toFlowable"));

  private static final Map<Class<?>, Optional<Method>> KNOWN = new HashMap<>();

  private Lazy() {}

  /** Gives what a future or a publisher yields first, and any other result as it is. */
  static Object finish(Object result) throws Exception {
    if (result == null) {
      return null;
    } else if (result instanceof CompletionStage) {
      return finish(((CompletionStage<?>) result).toCompletableFuture().get());
    } else if (result instanceof Future) {
      return finish(((Future<?>) result).get());
    } else if (result instanceof Optional) {
      return finish(((Optional<?>) result).orElse(null));
    }
    Method starter = KNOWN.computeIfAbsent(result.getClass(), Lazy::starter).orElse(null);
    if (starter != null) {
      boolean isPublisher = starter.getParameterCount() == 1;
      return finish(isPublisher ? firstItem(result, starter) : starter.invoke(result));
    }
    if (result instanceof BaseStream) {
      ((BaseStream<?, ?>) result).iterator().hasNext();
    } else if (result instanceof Iterable) {
      ((Iterable<?>) result).iterator().hasNext();
    } else if (result instanceof Iterator) {
      ((Iterator<?>) result).hasNext();
    }
    return result;
  }

  private static Optional<Method> starter(Class<?> type) {
    return Classes.lineage(type).stream()
        .filter(it -> STARTERS.containsKey(it.getName()))
        .flatMap(it -> methodsNamed(it, STARTERS.get(it.getName())))
        .findFirst();
  }

  private static Stream<Method> methodsNamed(Class<?> type, String name) {
    return Arrays.stream(type.getMethods()).filter(it -> it.getName().equals(name));
  }

  /** Subscribes as Reactive Streams prescribes, whose interfaces the JDK's Flow repeats. */
  private static Future<Object> firstItem(Object publisher, Method subscribe) throws Exception {
    CompletableFuture<Object> first = new CompletableFuture<>();
    Object subscriber =
        Callbacks.proxy(
            subscribe.getParameterTypes()[0],
            (self, signal, arguments) -> {
              if (signal.getName().equals("onSubscribe")) {
                Class<?> subscription = signal.getParameterTypes()[0];
                Method cancel = subscription.getMethod("cancel");
                first.thenRun(new FutureTask<>(() -> cancel.invoke(arguments[0])));
                subscription.getMethod("request", long.class).invoke(arguments[0], 1L);
              } else if (signal.getName().equals("onError")) {
                first.completeExceptionally((Throwable) arguments[0]);
              } else {
                first.complete(arguments == null ? null : arguments[0]);
              }
              return null;
            });
    subscribe.invoke(publisher, subscriber);
    return first;
  }
}
