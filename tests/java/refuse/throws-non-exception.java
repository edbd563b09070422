class Hungry {}

class Pet {
    void play() throws Hungry {} // error: throws_non_exception
}
