package example;

import java.util.Collection;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The settings that urlconform suggests. The others are in application-tuned.properties. */
@Configuration
@Profile("tuned")
class Tuned {
  @Bean
  TomcatConnectorCustomizer encodedSlashes() {
    return connector -> connector.setEncodedSolidusHandling("passthrough");
  }

  @Bean
  TomcatConnectorCustomizer encodedBackslashes() {
    return connector -> connector.setEncodedReverseSolidusHandling("passthrough");
  }

  @Bean
  WebMvcConfigurer wholeListItems() {
    return new WebMvcConfigurer() {
      @Override
      public void addFormatters(FormatterRegistry registry) {
        registry.removeConvertible(String.class, Collection.class);
      }
    };
  }
}
