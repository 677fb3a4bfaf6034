package shop;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Proxy;

/** An interface that is implemented at run time, as Retrofit and Feign do it. */
public interface Generated {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Query {
    String value();
  }

  static Object at(String base) {
    return Proxy.newProxyInstance(
        Generated.class.getClassLoader(),
        new Class<?>[] {Generated.class},
        (self, method, arguments) -> new Values(base).send(arguments[0]));
  }

  String named(@Query("order-id") String id);

  String bare(String id);
}
