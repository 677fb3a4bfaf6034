package example;

import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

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

  public static void main(String[] args) {
    SpringApplication.run(Echo.class, args);
  }
}
