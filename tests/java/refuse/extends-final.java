class Name extends String {} // error: extends_final
