class Pet {
  private int food = 12;

  int share(int pets) {
    return food / pets;
  }

  int party(int guests) {
    return share(guests);
  }
}
