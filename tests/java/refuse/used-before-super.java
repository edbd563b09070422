class Main {
    int energy;
    Main(int energy) {}
    Main() {
        this(energy); // error: used_before_super
    }
}
