class Main {
    public public int age; // error: repeated_modifier
    int energy
}
