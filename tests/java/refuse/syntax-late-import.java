class Main {
}

import java.util.List; // error: misplaced_heading
