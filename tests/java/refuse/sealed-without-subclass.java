sealed interface Shape {} // error: sealed_without_subclass
