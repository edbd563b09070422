abstract class Size implements Comparable<?> {} // error: not_a_supertype
