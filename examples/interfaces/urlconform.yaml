require: []
survey: []
accept: [equivalent, accepts]
adapters:
  shop:
    language: java
    classpath: [src, jars/*.jar]
    prelude: import shop.*;
    implementations:
      api:
        client: java.util.List.of(Orders.at(base), Stock.at(base), Users.at(base), new Reviews(base))
