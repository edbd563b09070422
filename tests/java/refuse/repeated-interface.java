class Sheep implements Cloneable, Cloneable {} // error: repeated_interface
