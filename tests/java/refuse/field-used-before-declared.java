class Main {
    int twice = once * 2; // error: field_used_before_declared
    int once = 1;
}
