class Team {
    private static class Node {}
}

class League {
    Team.Node first; // error: private_class
}
