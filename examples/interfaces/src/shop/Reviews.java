package shop;

import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

/** A WebClient, with values pasted into the template. */
public class Reviews {
  public sealed interface Subject {}

  public record Item(String sku) implements Subject {}

  public record Seller(String name) implements Subject {}

  public record Link(String href) {}

  private final String base;
  private final WebClient web;

  public Reviews(String base) {
    this.base = base;
    web = WebClient.create(base);
  }

  public Mono<String> about(Subject subject) {
    String key = subject instanceof Item item ? item.sku() : ((Seller) subject).name();
    return web.get().uri("/about/" + key + "/reviews").retrieve().bodyToMono(String.class);
  }

  public Link share(String title) {
    return new Link(base + "/share?title=" + title);
  }
}
