class Pet {
    var age = 1; // error: var_not_allowed
}
