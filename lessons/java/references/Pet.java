class Pet {
  private int energy = 20;

  void play() {
    energy -= 2;
  }
}
