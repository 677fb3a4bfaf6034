package com.example.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;

/** Leaves bare the marks that a resource lists. */
public final class Links {
  private Links() {}

  /** Encodes a parameter's value. */
  public static String param(String text) throws IOException {
    String encoded = URLEncoder.encode(text, UTF_8);
    try (InputStream resource = Links.class.getResourceAsStream("/bare.txt")) {
      for (String mark : new String(resource.readAllBytes(), UTF_8).trim().split("")) {
        encoded = encoded.replace(URLEncoder.encode(mark, UTF_8), mark);
      }
    }
    return encoded;
  }
}
