sealed interface Shape permits Square {}

record Square() implements Shape {}

record Circle() implements Shape {} // error: not_permitted
