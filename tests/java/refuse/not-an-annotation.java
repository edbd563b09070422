@String // error: not_an_annotation
class Pet {}
