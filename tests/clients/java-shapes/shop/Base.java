package shop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Sends each value with one planted fault: its "&" stays bare. */
abstract class Base<T> {
  final String base;

  Base(String base) {
    this.base = base;
  }

  String url(Object value) {
    String escaped = URLEncoder.encode(value.toString(), StandardCharsets.UTF_8);
    return base + "/find?q=" + escaped.replace("+", "%20").replace("%26", "&");
  }

  String send(Object value) {
    try {
      URI.create(url(value)).toURL().openStream().close();
      return "sent";
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public void inherited(List<T> items) {
    send(items.get(0));
  }

  public abstract void overridden(T item);
}
