import java.awt.List;
import java.util.List; //!

class Team {}
