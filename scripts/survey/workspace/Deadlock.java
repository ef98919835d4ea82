import java.util.concurrent.Semaphore;

public class Deadlock {
  public static void main(String[] arguments) throws InterruptedException {
    Semaphore lock = new Semaphore(1);
    lock.acquire();
    lock.acquire();
  }
}
