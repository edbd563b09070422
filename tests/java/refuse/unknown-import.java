import java.util.Arraylist; //!

class Team {}
