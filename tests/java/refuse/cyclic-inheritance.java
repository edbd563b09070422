class Egg extends Hen {} // error: cyclic_inheritance

class Hen extends Egg {}
