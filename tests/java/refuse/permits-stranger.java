sealed interface Shape permits Square {} // error: permits_stranger

final class Square {}
