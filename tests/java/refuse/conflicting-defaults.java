interface Swimmer {
    default void move() {}
}

interface Walker {
    default void move() {}
}

class Duck implements Swimmer, Walker {} // error: conflicting_defaults
