interface Shape {
    private int SIDES = 3; // error: modifier_not_allowed
}
