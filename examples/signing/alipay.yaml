adapters:
  requests:
    language: java
    policy: { signature: alipay }
    classpath: [jars/*.jar]
    prelude: &imports |
      import com.alipay.api.internal.util.AlipaySignature;
      import static java.util.stream.Collectors.toMap;
    implementations:
      AlipaySignature:
        sign-query: AlipaySignature.getSignCheckContentV2(pairs.stream().collect(toMap(p -> p.getKey(), p -> p.getValue())))
  notifications:
    language: java
    policy: { signature: alipay-notify }
    classpath: [jars/*.jar]
    prelude: *imports
    implementations:
      AlipaySignature:
        sign-query: AlipaySignature.getSignCheckContentV1(pairs.stream().collect(toMap(p -> p.getKey(), p -> p.getValue())))
