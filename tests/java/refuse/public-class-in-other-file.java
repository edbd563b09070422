class Main {}

public class Pet {} // error: public_class_in_other_file
