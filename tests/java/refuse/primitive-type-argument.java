import java.util.List;

class Team {
    List<int> ages; // error: primitive_type_argument
}
