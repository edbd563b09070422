class Main {
    static Object self = this; // error: this_in_static
}
