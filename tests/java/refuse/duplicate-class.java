class Pet {}

class Pet {} // error: duplicate_class
