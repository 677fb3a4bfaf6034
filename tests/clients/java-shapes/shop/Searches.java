package shop;

/** A method whose request depends on a class. */
public class Searches extends Base<String> {
  public Searches(String base) {
    super(base);
  }

  @Override
  public void overridden(String text) {
    send(text);
  }

  public <T> void of(Class<T> type, String text) {
    if (type == Integer.class) {
      send(text);
    }
  }
}
