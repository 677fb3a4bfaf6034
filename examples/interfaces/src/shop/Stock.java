package shop;

import feign.Feign;
import feign.Param;
import feign.QueryMap;
import feign.RequestLine;

/** Feign, which leaves a "/" bare unless it is told otherwise. */
public interface Stock {
  record Filter(String colour, int page) {}

  static Stock at(String base) {
    return Feign.builder().target(Stock.class, base);
  }

  @RequestLine("GET /items/{sku}/level")
  String level(@Param("sku") String sku);

  @RequestLine("GET /items")
  String search(@QueryMap Filter filter);
}
