class Pet {
    public static String toString() { // error: static_hides_instance
        return "pet";
    }
}
