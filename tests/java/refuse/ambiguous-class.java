import java.awt.List;
import java.util.List; // error: ambiguous_class

class Team {}
