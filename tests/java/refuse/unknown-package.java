import java.utils.List; // error: unknown_package

class Team {}
