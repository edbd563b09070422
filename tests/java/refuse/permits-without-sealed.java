class Shape permits Square {} // error: permits_without_sealed

final class Square extends Shape {}
