package example;

import java.net.URI;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriComponentsBuilder;

@SpringBootApplication
@RestController
public class Echo {
  record Received(Object value) {}

  @GetMapping("/segment/{value}")
  Received segment(@PathVariable("value") String value) {
    return new Received(value);
  }

  @GetMapping("/param")
  Received param(@RequestParam(name = "q", required = false) String q) {
    return new Received(q);
  }

  @GetMapping("/list")
  Received list(@RequestParam(name = "id", required = false) List<String> ids) {
    return new Received(ids);
  }

  @GetMapping("/open")
  ResponseEntity<Void> open(@RequestParam("id") String id) {
    if (List.of("", ".", "..").contains(id)) {
      return ResponseEntity.badRequest().build();
    }
    URI order = UriComponentsBuilder.fromUriString("/orders/{id}").build(id);
    URI login = UriComponentsBuilder.fromUriString("/login?next={next}").build(order);
    return ResponseEntity.status(HttpStatus.FOUND).location(login).build();
  }

  @GetMapping("/search")
  ResponseEntity<Void> search(@RequestParam("q") String q) {
    URI next = UriComponentsBuilder.fromUriString("/search?q={q}&page=2").build(q);
    return ResponseEntity.ok().header("Link", "<" + next + ">; rel=\"next\"").build();
  }

  public static void main(String[] args) {
    SpringApplication.run(Echo.class, args);
  }
}
