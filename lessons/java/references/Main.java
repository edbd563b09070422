class Main {
  public static void main(String[] args) {
    Pet a = new Pet();
    Pet b = a;
    b.play();
    Pet c = new Pet();
    c.play();
    boolean ab = a == b;
    boolean ac = a == c;
    b = null;
    c = a;
    b.play();
  }
}
