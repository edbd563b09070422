private class Pet {} // error: modifier_not_allowed
