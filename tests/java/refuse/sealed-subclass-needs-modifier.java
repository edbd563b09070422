sealed interface Shape {}

class Square implements Shape {} // error: sealed_subclass_needs_modifier
