package dartscore;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a Java solution. `run.rs` gives the protocol. */
class Driver {
    static OutputStream answers;

    public static void main(String[] mode) throws Exception {
        answers = new FileOutputStream(mode[0] + ".answers", true);
        Method solution = null;
        try { solution = load(); }
        catch (ExceptionInInitializerError | ReflectiveOperationException error) {
            say("failed " + describe(error.getCause() == null ? error : error.getCause()));
        }
        System.out.print('\u001e');
        say(solution == null ? "missing" : "ready");
        if (solution == null) return;

        for (String game : Files.readAllLines(Paths.get(mode[0] + ".games"))) {
            try {
                Object answer = solution.invoke(owner(solution), game);
                if (answer instanceof Number) say("number " + answer);
                else if (answer == null) say("value null");
                else say("value \"" + answer + "\" (" + answer.getClass().getSimpleName() + ")");
            } catch (InvocationTargetException error) {
                say("raised " + describe(error.getCause()));
            }
        }
    }

    /** Any class may hold the method, but one that is named `Solution` comes first. */
    static Method load() throws Exception {
        Method found = null;
        Object[] files = Files.walk(Paths.get("classes")).filter(Files::isRegularFile).toArray();
        Arrays.sort(files);
        for (Object file : files) {
            String path = file.toString().replaceAll("^classes.|.class$", "");
            String name = path.replace(File.separatorChar, '.');
            Class<?> type = ClassLoader.getSystemClassLoader().loadClass(name);
            if (found != null && !type.getSimpleName().equals("Solution")) continue;
            try { (found = type.getDeclaredMethod("solution", String.class)).setAccessible(true); }
            catch (NoSuchMethodException inAnotherClass) {}
        }
        if (found == null) return null;
        // No game is to blame if static code fails, or the class cannot be made.
        Class.forName(found.getDeclaringClass().getName());
        owner(found);
        return found;
    }

    static Object owner(Method method) throws Exception {
        return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    }

    /** An inner class is made from an instance of its outer one. */
    static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> make =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        make.setAccessible(true);
        return outer == null ? make.newInstance() : make.newInstance(create(outer));
    }

    static String describe(Throwable error) {
        String place = Arrays.stream(error.getStackTrace())
            .filter(frame -> "dartscore_input.java".equals(frame.getFileName()))
            .map(frame -> " on line " + frame.getLineNumber()).findFirst().orElse("");
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return error.getClass().getSimpleName() + place + message;
    }

    static void say(String line) throws IOException {
        System.out.flush();
        String cut = line.substring(0, Math.min(line.length(), 300));
        answers.write((cut.replace('\n', ' ') + "\n").getBytes("UTF-8"));
    }
}
