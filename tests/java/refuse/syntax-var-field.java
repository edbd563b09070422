class Main {
    var age = 1; // error: var_not_allowed
}
