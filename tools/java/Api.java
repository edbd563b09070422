import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** What a program can see of a class library, as javac reads it, in words that compare across libraries. */
final class Api {
    /** The modifiers that change which programs compile. */
    private static final Set<Modifier> TELLING =
        EnumSet.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.STATIC, Modifier.FINAL, Modifier.ABSTRACT);

    private final Elements elements;
    private final Types types;

    private Api(JavacTask task) {
        elements = task.getElements();
        types = task.getTypes();
    }

    static Api ofJdk() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        return new Api((JavacTask) compiler.getTask(null, null, null, List.of("-proc:none"), null, null));
    }

    static Api ofSources(Path library) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var options = List.of("-proc:none", "--patch-module", "java.base=" + library, "-Xprefer:source");
        var sources = files.getJavaFileObjectsFromPaths(sourcesIn(library));
        return new Api((JavacTask) compiler.getTask(null, files, null, options, null, sources));
    }

    static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(".java")).sorted().toList();
        }
    }

    static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    /** The visible class with this dotted name, or null. */
    TypeElement find(String name) {
        TypeElement type = elements.getTypeElement(elements.getModuleElement("java.base"), name);
        if (type == null) {
            type = elements.getTypeElement(name);
        }
        return type != null && isVisible(type) ? type : null;
    }

    String binaryName(TypeElement type) {
        return elements.getBinaryName(type).toString();
    }

    /** The names of the public top-level classes in a package. */
    Stream<String> classesIn(String module, String name) {
        Element found = elements.getPackageElement(elements.getModuleElement(module), name);
        Stream<? extends Element> classes = found == null ? Stream.of() : found.getEnclosedElements().stream();
        return classes.filter(Api::isVisible).map(type -> type.getSimpleName().toString()).sorted();
    }

    /** The visible members, inherited ones too, by name and erased parameters. */
    Map<String, Element> members(TypeElement type) {
        Map<String, Element> members = new TreeMap<>();
        for (Element member : elements.getAllMembers(type)) {
            if (isVisible(member) && isMember(type, member)) {
                members.merge(key(type, member), member, this::nearer);
            }
        }
        return members;
    }

    /** Javac lists an interface's static methods under its subtypes, which do not inherit them. */
    private static boolean isMember(TypeElement type, Element member) {
        Element owner = member.getEnclosingElement();
        boolean isStaticMethod =
            member.getKind() == ElementKind.METHOD && member.getModifiers().contains(Modifier.STATIC);
        return owner.equals(type) || !(isStaticMethod && owner.getKind().isInterface());
    }

    private Element nearer(Element first, Element second) {
        Element firstOwner = first.getEnclosingElement();
        Element secondOwner = second.getEnclosingElement();
        if (firstOwner.getKind().isInterface() != secondOwner.getKind().isInterface()) {
            return firstOwner.getKind().isInterface() ? second : first;
        }
        boolean isBelow = types.isSubtype(types.erasure(secondOwner.asType()), types.erasure(firstOwner.asType()));
        return isBelow ? second : first;
    }

    private String key(TypeElement type, Element member) {
        if (!(member instanceof ExecutableElement method)) {
            return member.getSimpleName().toString();
        }
        return method.getSimpleName() + "(" + erasedParameters(type, method) + ")";
    }

    private String erasedParameters(TypeElement type, ExecutableElement method) {
        Stream<TypeMirror> erased = signature(type, method).getParameterTypes().stream().map(types::erasure);
        return erased.map(Api::show).collect(Collectors.joining(","));
    }

    private ExecutableType signature(TypeElement type, ExecutableElement method) {
        return (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
    }

    private static String show(TypeMirror type) {
        return type.toString().replace("...", "[]");
    }

    /** Everything about a member that a program can depend on. */
    String describe(TypeElement type, Element member) {
        List<Modifier> modifiers = member.getModifiers().stream().filter(TELLING::contains).toList();
        if (member instanceof ExecutableElement method) {
            ExecutableType signature = signature(type, method);
            List<String> parameters = signature.getParameterTypes().stream().map(Api::show).toList();
            List<String> thrown = signature.getThrownTypes().stream().map(Api::show).sorted().toList();
            String text = modifiers + " " + bounds(method) + " " + signature.getReturnType() + " " + parameters
                + (method.isVarArgs() ? "..." : "") + " throws " + thrown;
            return numberVariables(numberVariables(text, method, "#M"), type, "#C");
        }
        if (member instanceof VariableElement field) {
            String text = modifiers + " " + field.asType() + " = " + field.getConstantValue();
            return numberVariables(text, type, "#C");
        }
        TypeElement nested = (TypeElement) member;
        return numberVariables(modifiers + " " + nested.getKind() + " " + bounds(nested), nested, "#C");
    }

    /** Whether a call meant for one overload would also compile with the other. */
    boolean canPassFor(TypeElement type, ExecutableElement other, ExecutableElement meant) {
        List<? extends TypeMirror> given = signature(type, meant).getParameterTypes();
        List<? extends TypeMirror> taken = signature(type, other).getParameterTypes();
        if (!other.getSimpleName().equals(meant.getSimpleName()) || given.size() != taken.size()) {
            return false;
        }
        return IntStream.range(0, given.size())
            .allMatch(place -> types.isAssignable(types.erasure(given.get(place)), types.erasure(taken.get(place))));
    }

    /** The visible supertypes, direct or not: their names, and then their names with their arguments. */
    Map<String, String> supertypes(TypeElement type) {
        Map<String, String> found = new TreeMap<>();
        List<TypeMirror> waiting = new ArrayList<>(types.directSupertypes(type.asType()));
        while (!waiting.isEmpty()) {
            TypeMirror next = waiting.remove(0);
            if (isVisible(types.asElement(next))) {
                found.put(types.erasure(next).toString(), numberVariables(next.toString(), type, "#C"));
            }
            waiting.addAll(types.directSupertypes(next));
        }
        return found;
    }

    static List<TypeElement> nestedIn(TypeElement type) {
        return ElementFilter.typesIn(type.getEnclosedElements()).stream().filter(Api::isVisible).toList();
    }

    private static List<String> bounds(Parameterizable generic) {
        return generic.getTypeParameters().stream().map(variable -> variable.getBounds().toString()).toList();
    }

    /** A type variable's name is no part of the interface, so it becomes its place in the list. */
    private static String numberVariables(String text, Parameterizable generic, String prefix) {
        int place = 0;
        for (TypeParameterElement variable : generic.getTypeParameters()) {
            text = text.replaceAll("\\b" + variable.getSimpleName() + "\\b", prefix + place++);
        }
        return text;
    }
}
