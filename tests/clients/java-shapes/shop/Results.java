package shop;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.stream.Stream;

/** A method for each kind of result that sends late, holds a URL, or has methods of its own. */
public class Results extends Base<String> {
  public Results(String base) {
    super(base);
  }

  public interface Tags {
    void remove(String name);
  }

  private final class HiddenTags implements Tags {
    @Override
    public void remove(String name) {
      send(name);
    }
  }

  public static final class Signed {
    private final List<String> mirrors;

    Signed(String url) {
      mirrors = List.of(url);
    }

    public List<String> getMirrors() {
      return mirrors;
    }
  }

  public Tags tags() {
    return new HiddenTags();
  }

  public Stream<String> stream(String tag) {
    return Stream.of(tag).map(this::send);
  }

  public CompletionStage<Iterable<String>> pages(String tag) {
    Iterable<String> pages = () -> List.of(send(tag)).iterator();
    return CompletableFuture.completedStage(pages);
  }

  public Flow.Publisher<String> publisher(String tag) {
    return subscriber ->
        subscriber.onSubscribe(
            new Flow.Subscription() {
              @Override
              public void request(long count) {
                subscriber.onNext(send(tag));
              }

              @Override
              public void cancel() {}
            });
  }

  public URI link(String tag) {
    return URI.create(url(tag));
  }

  public Signed signed(String tag) {
    return new Signed(url(tag));
  }

  @Override
  public void overridden(String item) {
    send(item);
  }
}
