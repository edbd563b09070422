class Animal {}

class Dog implements Animal {} // error: interface_expected
