class Names {
  public static void main(String[] args) {
    String s = "rex";
    String t = "REX".toLowerCase();
    System.out.println("== " + (s == t));
    System.out.println("equals " + s.equals(t));
  }
}
