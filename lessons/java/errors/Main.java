class Main {
  public static void main(String[] args) {
    Pet rex = new Pet()
    int n = "3";
    rex.patry(n);
    rex.party(0);
    System.out.println("ok");
  }
}
