import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Compares our class library with the JDK that runs this, and writes or checks the index of the JDK's names. */
final class Index {
    /** Where we differ on purpose: IO is from a newer JDK, and the machine names enum constants itself. */
    private static final Set<String> OURS_ALONE = Set.of("java.lang.IO", "java.lang.Enum.<init>()");

    private final Api jdk = Api.ofJdk();
    private final Api ours;
    private final Set<String> ourClasses = new TreeSet<>();
    private final Map<String, Collection<String>> gaps = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    private Index(Path library) throws IOException {
        ours = Api.ofSources(library);
        for (Path source : Api.sourcesIn(library.resolve("java"))) {
            String name = library.relativize(source).toString().replaceAll("\\.java$", "").replaceAll("\\W", ".");
            if (ours.find(name) != null && !OURS_ALONE.contains(name)) {
                addWithNested(ours.find(name));
            }
        }
        ourClasses.forEach(this::compareClass);
    }

    /** Takes the library's folder, and then `--check` to write nothing. */
    public static void main(String[] arguments) throws IOException {
        Path library = Path.of(arguments[0]);
        boolean isCheck = List.of(arguments).contains("--check");
        Index index = new Index(library);
        index.save(library.resolve("index/classes.txt"), index.jdkClasses(), isCheck);
        index.save(library.resolve("index/gaps.txt"), index.gaps, isCheck);
        index.faults.forEach(System.err::println);
        System.exit(index.faults.isEmpty() ? 0 : 1);
    }

    private void addWithNested(TypeElement type) {
        ourClasses.add(type.getQualifiedName().toString());
        Api.nestedIn(type).forEach(this::addWithNested);
    }

    private void compareClass(String name) {
        TypeElement mine = ours.find(name);
        TypeElement real = jdk.find(name);
        if (real == null) {
            faults.add(name + ": the JDK has no such public class");
            return;
        }
        compare(name, ours.describe(mine, mine), jdk.describe(real, real));
        Map<String, String> mySupertypes = ours.supertypes(mine);
        Map<String, String> realSupertypes = jdk.supertypes(real);
        realSupertypes.keySet().removeIf(key -> !ourClasses.contains(key) && !mySupertypes.containsKey(key));
        compare(name + "'s supertypes", mySupertypes.values().toString(), realSupertypes.values().toString());
        compareMembers(mine, real);
    }

    private void compareMembers(TypeElement mine, TypeElement real) {
        Map<String, Element> lacking = jdk.members(real);
        List<Element> present = new ArrayList<>();
        ours.members(mine).forEach((key, member) -> {
            Element original = lacking.remove(key);
            String name = mine + "." + key;
            if (original != null) {
                present.add(original);
                compare(name, ours.describe(mine, member), jdk.describe(real, original));
            } else if (!OURS_ALONE.contains(name)) {
                faults.add(name + ": the JDK has no such member");
            }
        });
        gaps.put(jdk.binaryName(real), new TreeSet<>(lacking.values().stream().map(Index::word).toList()));
        findMisleadingOverloads(real, lacking.values(), present);
    }

    /** A call of an overload that we lack must fail to resolve, or it would quietly run another. */
    private void findMisleadingOverloads(TypeElement real, Collection<Element> lacking, List<Element> present) {
        for (Element member : lacking) {
            for (Element other : present) {
                if (member instanceof ExecutableElement meant && other instanceof ExecutableElement taken
                    && jdk.canPassFor(real, taken, meant)) {
                    faults.add(real + "." + meant + " is missing, so its calls would run " + taken);
                }
            }
        }
    }

    private void compare(String name, String mine, String real) {
        if (!mine.equals(real)) {
            faults.add(name + ":\n    ours: " + mine + "\n    JDK's: " + real);
        }
    }

    private static String word(Element member) {
        if (member instanceof ExecutableElement method) {
            int count = method.getParameters().size();
            return method.getSimpleName() + "/" + (method.isVarArgs() ? count - 1 + "+" : count);
        }
        return member.getSimpleName().toString();
    }

    private Map<String, Collection<String>> jdkClasses() {
        Map<String, Collection<String>> packages = new TreeMap<>();
        for (Module module : ModuleLayer.boot().modules()) {
            for (ModuleDescriptor.Exports exported : module.getDescriptor().exports()) {
                if (!exported.isQualified()) {
                    packages.put(exported.source(), jdk.classesIn(module.getName(), exported.source()).toList());
                }
            }
        }
        return packages;
    }

    private void save(Path file, Map<String, Collection<String>> index, boolean isCheck) throws IOException {
        StringBuilder text = new StringBuilder();
        index.forEach((key, words) -> {
            if (!words.isEmpty()) {
                text.append(key).append(' ').append(String.join(" ", words)).append('\n');
            }
        });
        if (!isCheck) {
            Files.writeString(file, text);
        } else if (!Files.readString(file).contentEquals(text)) {
            faults.add(file + " is stale: run scripts/java-index");
        }
    }
}
