package dartscore;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a Java solution. `ask/protocol.rs` gives the protocol. */
class Driver {
    static final String SOURCE = "dartscore_input.java";
    static final Path CLASSES = Paths.get(".");
    static final char LOADED = 0x1E;
    static final int MAX_LINE = 300;
    static final Class<?>[] ONE_STRING = {String.class};

    static OutputStream answers;

    public static void main(String[] arguments) throws Exception {
        String name = arguments[2];
        answers = new FileOutputStream(name + ".answers", true);
        Class<?> type = load();
        if (type == null) {
            say("missing");
            return;
        }
        System.out.print(LOADED);
        say("ready");
        serve(type, Files.readAllLines(Paths.get(name + ".games")));
    }

    /** Returns null if there is no class whose method can be called. */
    static Class<?> load() throws IOException {
        try {
            Class<?> type = find();
            if (type != null) {
                // No game is to blame if static code fails, or the class cannot be made.
                Class.forName(type.getName());
                owner(type, solutionOf(type));
            }
            return type;
        } catch (ExceptionInInitializerError | ReflectiveOperationException error) {
            say("broken " + describe(error.getCause() == null ? error : error.getCause()));
            return null;
        }
    }

    static void serve(Class<?> type, List<String> games) throws Exception {
        Method solution = solutionOf(type);
        solution.setAccessible(true);
        for (String game : games) {
            Object owner;
            try {
                owner = owner(type, solution);
            } catch (InvocationTargetException wrapped) {
                say("broken as its class is made for a game, " + describe(wrapped.getCause()));
                return;
            }
            try {
                say(lineFor(solution.invoke(owner, game)));
            } catch (InvocationTargetException wrapped) {
                String tag = tagFor(wrapped.getCause());
                say(tag + " " + describe(wrapped.getCause()));
                if (!tag.equals("raised")) return;
            }
        }
    }

    /** Any class may declare the method. `Solution` comes first, and may also inherit it. */
    static Class<?> find() throws IOException, ClassNotFoundException {
        Class<?> found = null;
        int count = 0;
        for (String name : classNames()) {
            Class<?> type = ClassLoader.getSystemClassLoader().loadClass(name);
            Method method = solutionOf(type);
            if (method == null || Modifier.isAbstract(method.getModifiers())) continue;
            if (rank(type) == 0 && method.getDeclaringClass() != type) continue;
            if (found == null || rank(type) > rank(found)) found = type;
            count++;
        }
        if (count > 1) say("chose " + found.getName().replace('$', '.'));
        return found;
    }

    /** The top-level `Solution` is what a learner submits. A nested one may be an earlier try. */
    static int rank(Class<?> type) {
        if (!type.getSimpleName().equals("Solution")) return 0;
        return type.getEnclosingClass() == null ? 2 : 1;
    }

    /** The class's own method, or else a superclass's, or else an interface's, or else null. */
    static Method solutionOf(Class<?> type) {
        Stream<Method> methods = Stream.empty();
        for (Class<?> parent = type; parent != null; parent = parent.getSuperclass()) {
            methods = Stream.concat(methods, Stream.of(parent.getDeclaredMethods()));
        }
        return Stream.concat(methods, Stream.of(type.getMethods()))
            .filter(method -> method.getName().equals("solution"))
            .filter(method -> Arrays.equals(method.getParameterTypes(), ONE_STRING))
            .findFirst()
            .orElse(null);
    }

    static List<String> classNames() throws IOException {
        try (Stream<Path> files = Files.walk(CLASSES)) {
            return files.sorted()
                .map(file -> CLASSES.relativize(file).toString())
                .filter(path -> path.endsWith(".class"))
                .map(path -> path.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                .collect(Collectors.toList());
        }
    }

    static Object owner(Class<?> type, Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(type);
    }

    /** An inner class is made from an instance of its outer one. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> make =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        make.setAccessible(true);
        return outer == null ? make.newInstance() : make.newInstance(create(outer));
    }

    static String lineFor(Object answer) {
        if (answer instanceof Number) return "number " + answer;
        if (answer == null) return "value null";
        return "value \"" + answer + "\" (" + answer.getClass().getSimpleName() + ")";
    }

    static String tagFor(Throwable error) {
        if (error instanceof StackOverflowError) return "out-of-stack";
        if (error instanceof OutOfMemoryError) return "out-of-memory";
        return "raised";
    }

    static String describe(Throwable error) {
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return error.getClass().getSimpleName() + place(error) + message;
    }

    static String place(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (SOURCE.equals(frame.getFileName())) return " on line " + frame.getLineNumber();
        }
        return "";
    }

    static void say(String line) throws IOException {
        System.out.flush();
        byte[] bytes = (line.replace('\n', ' ') + "\n").getBytes(StandardCharsets.UTF_8);
        int end = Math.min(bytes.length - 1, MAX_LINE);
        bytes[end] = '\n';
        answers.write(bytes, 0, end + 1);
    }
}
