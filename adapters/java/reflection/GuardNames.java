package urlconform;

import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** In the sandbox, leads each name on port 80 or 443 to the recorder, and trusts its authority. */
final class GuardNames {
  /** The address that every name gets. Null outside the sandbox. */
  private static final String ADDRESS = System.getenv("URLCONFORM_NAMES");

  private static final String NAME = "(?!localhost$)([\\w.-]*\\.)?[A-Za-z][\\w-]*\\.?";

  private static volatile String lastName = ADDRESS;

  private GuardNames() {}

  static void install() {
    if (ADDRESS == null) {
      return;
    }
    try {
      trust(System.getenv("URLCONFORM_AUTHORITY"));
      replaceResolver();
    } catch (IOException | ReflectiveOperationException | RuntimeException failure) {
      System.err.println("Not every name leads to the recorder: " + failure);
    }
  }

  /** The port is negative where only a name is looked up. */
  static boolean leadsToRecorder(String host, int port) {
    if (ADDRESS == null || !(host.equals(ADDRESS) || host.matches(NAME))) {
      return false;
    }
    lastName = host.equals(ADDRESS) ? lastName : host;
    return port < 0 || port == 80 || port == 443;
  }

  static String nameOf(String host) {
    return host.equals(ADDRESS) ? lastName : host;
  }

  /** Only in a private network does the recorder listen at the address. Elsewhere it is a proxy. */
  static Proxy wayTo(URI uri) {
    if (System.getenv("URLCONFORM_PRIVATE_NETWORK") != null) {
      return Proxy.NO_PROXY;
    }
    String[] proxy = System.getenv("URLCONFORM_PROXY").split(":");
    InetSocketAddress address = new InetSocketAddress(proxy[0], Integer.parseInt(proxy[1]));
    if ("https".equals(uri.getScheme())) {
      return new Proxy(Proxy.Type.HTTP, address);
    }
    // HttpClient knows no SOCKS, and for an HTTP proxy it would write the target differently.
    if (StackWalker.getInstance().walk(GuardNames::isInHttpClient)) {
      throw Guard.refuse(uri.getHost() + ":80");
    }
    return new Proxy(Proxy.Type.SOCKS, address);
  }

  private static boolean isInHttpClient(Stream<StackWalker.StackFrame> frames) {
    return frames.anyMatch(frame -> frame.getClassName().startsWith("jdk.internal.net.http."));
  }

  /** Writes a JKS file by hand, since KeyStore would make every host load the security classes. */
  private static void trust(String authority) throws IOException {
    byte[] certificate = Files.readAllBytes(Path.of(authority));
    try (DataOutputStream store = new DataOutputStream(new FileOutputStream(authority + ".jks"))) {
      // The format's mark and version, the number of entries, and the tag of a trusted certificate.
      for (int field : new int[] {0xFEEDFEED, 2, 1, 2}) {
        store.writeInt(field);
      }
      store.writeUTF("urlconform");
      store.writeLong(0);
      store.writeUTF("X.509");
      store.writeInt(certificate.length);
      store.write(certificate);
    }
    System.setProperty("javax.net.ssl.trustStore", authority + ".jks");
    System.setProperty("javax.net.ssl.trustStoreType", "JKS");
    // With no password, the digest that would end the file is not read.
    System.clearProperty("javax.net.ssl.trustStorePassword");
  }

  private static void replaceResolver() throws ReflectiveOperationException {
    String name = Runtime.version().feature() < 18 ? "nameService" : "resolver";
    Field field = InetAddress.class.getDeclaredField(name);
    field.setAccessible(true);
    Class<?>[] types = {field.getType()};
    field.set(null, java.lang.reflect.Proxy.newProxyInstance(null, types, GuardNames::resolve));
  }

  private static Object resolve(Object resolver, Method method, Object[] given)
      throws UnknownHostException {
    if (!(given[0] instanceof String)) {
      throw new UnknownHostException();
    }
    String name = (String) given[0];
    InetAddress literal = InetAddress.getByName(leadsToRecorder(name, -1) ? ADDRESS : "127.0.0.1");
    InetAddress address = InetAddress.getByAddress(name, literal.getAddress());
    return method.getReturnType().isArray() ? new InetAddress[] {address} : Stream.of(address);
  }
}
