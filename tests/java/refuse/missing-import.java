class Team {
    ArrayList<String> names; // error: missing_import
}
