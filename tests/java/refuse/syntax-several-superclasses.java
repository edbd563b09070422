class Main extends Exception, Error { // error: several_superclasses
}
