package example;

import org.springframework.context.annotation.Profile;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriComponentsBuilder;

/** Wrong on purpose: the builder leaves "+" bare in a value that is not a template's variable. */
@RestController
@Profile("faulty")
class Faulty {
  @GetMapping("/faulty")
  ResponseEntity<Void> faulty(@RequestParam("q") String q) {
    String next = UriComponentsBuilder.fromPath("/search").queryParam("q", q).toUriString();
    return ResponseEntity.ok().header("Link", "<" + next + ">; rel=\"next\"").build();
  }
}
