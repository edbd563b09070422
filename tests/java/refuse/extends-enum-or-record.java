record Point(int x) {}

class Pixel extends Point {} // error: extends_enum_or_record
