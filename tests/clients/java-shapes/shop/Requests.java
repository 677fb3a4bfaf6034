package shop;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.function.Consumer;

/** A method for each way in which a request object is made. */
public class Requests extends Base<String> {
  public Requests(String base) {
    super(base);
  }

  public static class Bean {
    public String open;
    private Long id;
    private String label;
    private String etag;
    private Fixed inner;

    public void setId(Long id) {
      this.id = id;
    }

    public Bean withLabel(String label) {
      this.label = label;
      return this;
    }

    public void setInner(Fixed inner) {
      this.inner = inner;
    }
  }

  public static final class Fixed {
    private final String name;

    public Fixed() {
      this("all", 0);
    }

    public Fixed(String name, int page) {
      this.name = name;
    }
  }

  public static final class Box<T> {
    private final T content;

    private Box(T content) {
      this.content = content;
    }

    public static <T> Box<T> of(T content) {
      return new Box<>(content);
    }
  }

  public interface Built {
    String key();

    static Builder builder() {
      return new Builder();
    }
  }

  public static final class Builder {
    private String key = "all";
    private Instant since;

    public Builder key(String key) {
      this.key = key;
      return this;
    }

    public Builder since(Instant since) {
      this.since = since;
      return this;
    }

    public Built build() {
      requireNonNull(since);
      return () -> key;
    }
  }

  public interface Unmakeable {
    String first();

    String second();
  }

  public void bean(Bean bean) {
    requireNonNull(bean.id);
    for (String text : new String[] {bean.open, bean.label, bean.etag}) {
      send(String.valueOf(text));
    }
  }

  public void nested(Bean bean) {
    send(bean.inner.name);
  }

  public void fixed(Fixed fixed) {
    send(fixed.name);
  }

  public void boxed(Box<Fixed> box) {
    send(box.content.name);
  }

  public void built(Built request) {
    send(request.key());
  }

  public void configured(Consumer<Builder> request) {
    Builder builder = Built.builder();
    request.accept(builder);
    send(builder.key);
  }

  public void unmakeable(Unmakeable pair) {
    send(pair.first());
  }

  @Override
  public void overridden(String item) {
    send(item);
  }
}
