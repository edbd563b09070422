class Team {
    String<Integer> name; // error: not_generic
}
