abstract final class Shape {} // error: conflicting_modifiers
