class Pet {
    static Pet() {} // error: modifier_not_allowed
}
