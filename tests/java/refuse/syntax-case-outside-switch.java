class Main {
    void run(int age) {
        case 1: // error: case_outside_switch
    }
}
