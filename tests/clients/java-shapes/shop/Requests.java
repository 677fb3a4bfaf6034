package shop;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.function.Consumer;

/** A method for each way in which a request object is made. */
public class Requests extends Base<String> {
  public Requests(String base) {
    super(base);
  }

  public static class Table {
    private final StringBuilder sort = new StringBuilder();

    public Columns columns() {
      return new Columns();
    }

    public class Columns {
      public Table sort(String column) {
        sort.append(column);
        return Table.this;
      }
    }
  }

  public void inner(Table table) {
    send(table.sort);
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

    public void setConnection(Connection connection) {}

    public Bean getChild(String name) {
      throw new IllegalStateException("this is no setter");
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

  public interface Connection {
    String get(String path);

    String post(String path);
  }

  /** Its public constructor does not take all that its builder does. */
  public static final class Query {
    private final String near;

    public Query(long index) {
      this("all");
    }

    private Query(String near) {
      this.near = near;
    }

    public static final class Draft {
      private String near = "all";

      private Draft() {}

      public static Draft create() {
        return new Draft();
      }

      public Draft setNear(String near) {
        this.near = near;
        return this;
      }

      public Query build() {
        return new Query(near);
      }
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

  public void hidden(Query query) {
    send(query.near);
  }

  public void unmakeable(Unmakeable pair) {
    send(pair.first());
  }

  @Override
  public void overridden(String item) {
    send(item);
  }
}
