non-sealed class Square {} // error: non_sealed_without_sealed
