package urlconform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.security.Permission;
import java.util.List;
import java.util.stream.Stream;

/** Names and refuses each connection that is not to the recorder; the kernel would name none. */
@SuppressWarnings({"removal", "deprecation"})
public final class Guard {
  private static final String RECORDER = System.getenv("URLCONFORM_RECORDER");

  private Guard() {}

  /** Does nothing in a process that serves the adapter's other calls. */
  public static void install() {
    if (RECORDER == null) {
      return;
    }
    GuardNames.install();
    ProxySelector.setDefault(new Selector());
    try {
      System.setSecurityManager(new Manager());
    } catch (UnsupportedOperationException sinceJava18) {
      System.err.println("This JVM has no security manager, so only its proxy selector guards it.");
    }
  }

  static SecurityException refuse(String name) {
    String message = "urlconform refused " + name;
    try (OutputStream notes = new FileOutputStream(System.getenv("URLCONFORM_NOTES"), true)) {
      notes.write((message + "\n").getBytes(UTF_8));
    } catch (IOException unwritten) {
      return new SecurityException(message, unwritten);
    }
    return new SecurityException(message);
  }

  private static boolean asksForItsOwnName(Stream<StackWalker.StackFrame> frames) {
    return frames.anyMatch(frame -> frame.getMethodName().equals("getLocalHost"));
  }

  private static boolean isRecorder(String host, int port) {
    return List.of(RECORDER.split(" ")).contains(host + ":" + port);
  }

  /** The port is negative where only a name is looked up. */
  private static void check(String host, int port) {
    boolean isOwn = port < 0 ? host.equals("127.0.0.1") : isRecorder(host, port);
    if (!isOwn && !GuardNames.leadsToRecorder(host, port)) {
      throw refuse(port < 0 ? host : GuardNames.nameOf(host) + ":" + port);
    }
  }

  /** Every Socket and most HTTP clients ask the default selector before they connect. */
  private static final class Selector extends ProxySelector {
    @Override
    public List<Proxy> select(URI uri) {
      int usualPort = "https".equals(uri.getScheme()) ? 443 : 80;
      String host = String.valueOf(uri.getHost());
      int port = uri.getPort() < 0 ? usualPort : uri.getPort();
      check(host, port);
      return List.of(isRecorder(host, port) ? Proxy.NO_PROXY : GuardNames.wayTo(uri));
    }

    @Override
    public void connectFailed(URI uri, SocketAddress address, IOException error) {}
  }

  private static final class Manager extends SecurityManager {
    @Override
    public void checkPermission(Permission permission) {
      if (permission.getName().equals("accessUnixDomainSocket")) {
        throw refuse("a local socket");
      }
    }

    @Override
    public void checkPermission(Permission permission, Object context) {}

    @Override
    public void checkConnect(String host, int port) {
      if (port < 0 && StackWalker.getInstance().walk(Guard::asksForItsOwnName)) {
        // Java then answers with the loopback address, so there is nothing to report.
        throw new SecurityException(host);
      }
      check(host, port);
    }
  }
}
