package shop;

import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.support.WebClientAdapter;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import org.springframework.web.util.DefaultUriBuilderFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Spring's HTTP interface, in the encoding mode that leaves reserved characters bare. */
public interface Users {
  static Users at(String base) {
    DefaultUriBuilderFactory urls = new DefaultUriBuilderFactory(base);
    urls.setEncodingMode(DefaultUriBuilderFactory.EncodingMode.URI_COMPONENT);
    WebClient web = WebClient.builder().uriBuilderFactory(urls).build();
    return HttpServiceProxyFactory.builderFor(WebClientAdapter.create(web))
        .build()
        .createClient(Users.class);
  }

  @GetExchange("/users/{name}/profile")
  Mono<String> profile(@PathVariable("name") String name);

  @GetExchange("/users")
  Flux<String> search(@RequestParam(name = "phone") String phone);
}
