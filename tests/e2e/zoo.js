// One small program in both languages, with an override and a shared object.
export const JAVA = {
  "Main.java": `import java.util.*;
public class Main {
    public static void main(String[] args) {
        Animal rex = new Dog("Rex");
        Animal same = rex;
        List<Animal> pack = new ArrayList<>();
        pack.add(new Animal("Tom"));
        rex.play();
        System.out.println("done");
        pack = null;
    }
}
`,
  "Animal.java": `public class Animal {
    static int count;
    private final String name;
    private int energy = 10;
    public Animal(String name) {
        this.name = name;
        count++;
    }
    public int play() {
        energy -= 2;
        return energy;
    }
    public void sleep() { throw new IllegalStateException("awake"); }
}
`,
  "Dog.java": `public class Dog extends Animal {
    Animal friend;
    public Dog(String name) { super(name); }
    public int play() {
        System.out.println("woof");
        return super.play();
    }
}
`,
};

export const JAVASCRIPT = {
  "main.js": `const { Animal, Dog } = require("./animals.js");
function main() {
    const rex = new Dog("Rex");
    const same = rex;
    let pack = [];
    pack.push(new Animal("Tom"));
    rex.play();
    console.log("done");
    pack = null;
}
main();
`,
  "animals.js": `class Animal {
    static count = 0;
    #energy = 10;
    constructor(name) {
        this.name = name;
        Animal.count++;
    }
    play() {
        this.#energy -= 2;
        return this.#energy;
    }
}
class Dog extends Animal {
    friend = null;
    play() {
        console.log("woof");
        return super.play();
    }
}
module.exports = { Animal, Dog };
`,
};
