import java.util.Map;

class Team {
    Map<String> ages; // error: type_argument_count
}
