package shop;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A method for each kind of parameter that the JDK has. */
public class Values extends Base<String> {
  public Values(String base) {
    super(base);
  }

  public enum Order {
    OLDEST,
    NEWEST
  }

  public interface Listener {
    void started();

    void ended(String result);
  }

  public void set(Set<? extends CharSequence> tags) {
    send(tags.iterator().next());
  }

  public void array(long page, String[] tags) {
    send(tags[0]);
  }

  public void variadic(String... tags) {
    send(tags[0]);
  }

  public void optional(Optional<String> tag) {
    send(tag.orElse("all"));
  }

  public void map(Map<String, List<String>> filters) {
    send(filters.values().iterator().next().get(0));
  }

  public void filled(Order order, LocalDate day, Listener listener, byte[] body, String tag) {
    requireNonNull(order);
    requireNonNull(day);
    requireNonNull(body);
    listener.started();
    send(tag);
  }

  public void mapped(Function<String, String> change, String tag) {
    send(change.apply(tag));
  }

  public void find(Object id, int page) {
    send(id);
  }

  public void find(String id) {
    send(id);
  }

  @Override
  public void overridden(String item) {
    send(item);
  }
}
