class Main {
  public static void main(String[] args) {
    Pet rex = new Pet()
    int n = "3";
    System.out.println(rex.patry(n));
    System.out.println(rex.party(0));
    System.out.println("ok");
  }
}
