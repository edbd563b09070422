import java.utils.List; //!

class Team {}
