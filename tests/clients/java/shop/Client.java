package shop;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** An API client with planted faults. The other languages have the same methods. */
public class Client {
  private final String base;

  public Client(String base) {
    this.base = base;
  }

  private static String escape(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  private static byte[] get(String url) throws IOException {
    return URI.create(url).toURL().openStream().readAllBytes();
  }

  public Tags tags() {
    return new Tags();
  }

  public void export(String name) throws IOException {
    Files.write(Path.of(name), get(base + "/exports/" + name));
  }

  public void elsewhere(String name) throws IOException {
    get(System.getenv("ELSEWHERE") + "/" + name);
  }

  public void whoami(String name) throws IOException {
    String user = System.getenv().getOrDefault("CLOUD_SECRET", "nobody");
    Client.get(base + "/" + user + "/" + escape(name).replace("%2F", "/"));
  }

  public class Tags {
    public void get(String name) throws IOException {
      Client.get(base + "/tags/" + escape(name));
    }

    public void remove(String name) throws IOException {
      Client.get(base + "/tags/" + escape(name).replace("%2F", "/") + "/remove");
    }

    public void search(String text) throws IOException {
      Client.get(base + "/tags?key=k3y-of-the-shop&q=" + escape(text).replace("%26", "&"));
    }

    public void count(int year) throws IOException {
      Client.get(base + "/years/" + year);
    }
  }
}
