public class Sleeper {
  public static void main(String[] arguments) throws InterruptedException {
    Thread.sleep(900_000);
  }
}
