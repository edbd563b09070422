import java.util.Arraylist; // error: unknown_import

class Team {}
