abstract class Size implements Comparable<?> {} // error: wildcard_supertype
