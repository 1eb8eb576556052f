package judge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The Java driver. Arguments: the class, the method, the parameter types. */
public final class Driver implements Runnable {
    private static final int REQUESTS = 3, REPLIES = 4, MESSAGE_CHARACTERS = 1000;
    private static final long STACK_BYTES = 16 << 20;
    private static final Map<String, List<Class<?>>> TYPES = Map.of(
        "int", List.of(int.class, Integer.class), "long", List.of(long.class, Long.class),
        "float", List.of(double.class, Double.class), "bool", List.of(boolean.class, Boolean.class),
        "char", List.of(char.class, Character.class), "string", List.of(String.class));

    private final String ownerName, methodName;
    private final List<String> parameters;
    private final BufferedReader requests;
    private final OutputStream replies;
    private final PrintStream prints;
    private Class<?> owner;
    private String line;
    private int at;

    public static void main(String[] arguments) throws Exception {
        new Thread(null, new Driver(arguments), "solution", STACK_BYTES).start();
    }

    private Driver(String[] arguments) throws Exception {
        ownerName = arguments[0].replace('.', '$');
        methodName = arguments[1];
        parameters = List.of(arguments).subList(2, arguments.length);
        requests = new BufferedReader(
            new InputStreamReader(new FileInputStream(descriptor(REQUESTS)), StandardCharsets.UTF_8));
        replies = new FileOutputStream(descriptor(REPLIES));
        prints = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
        System.setOut(prints);
        System.setErr(prints);
    }

    @Override public void run() {
        try {
            send("ready", null);
            requests.readLine();
            Method method = bind();
            if (method == null) send("error", Map.of("kind", "entry", "message", "has the wrong signature"));
            else send("loaded", null);
            while ((line = requests.readLine()) != null) answer(method);
        } catch (Exception error) {
            error.printStackTrace();
            prints.flush();
        }
        Runtime.getRuntime().halt(1);
    }

    /** Returns the overload that takes the problem's types, or null. */
    private Method bind() {
        try {
            owner = Class.forName(ownerName, false, getClass().getClassLoader());
        } catch (ClassNotFoundException absent) {
            return null;
        }
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(methodName) && !method.isSynthetic() && fits(method)) return method;
            }
        }
        return null;
    }

    private boolean fits(Method method) {
        Type[] declared = method.getGenericParameterTypes();
        if (declared.length != parameters.size() || method.getReturnType() == void.class) return false;
        for (int i = 0; i < declared.length; i++) if (!fits(declared[i], parameters.get(i))) return false;
        return true;
    }

    private static boolean fits(Type type, String expected) {
        if (!expected.endsWith("[]")) return TYPES.get(expected).contains(type);
        return element(type) != null && fits(element(type), expected.substring(0, expected.length() - 2));
    }

    /** Returns the element type of an array or List, else null. */
    private static Type element(Type type) {
        if (type instanceof Class) return ((Class<?>) type).getComponentType();
        boolean list = type instanceof ParameterizedType && ((ParameterizedType) type).getRawType() == List.class;
        return list ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    private void answer(Method method) throws IOException {
        try {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            at = 0;
            for (int i = 0; i < types.length; i++) {
                at++;
                arguments[i] = read(types[i]);
            }
            method.setAccessible(true);
            send("value", method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), arguments));
        } catch (Throwable error) {
            send("error", describe(error));
        }
    }

    private static Object create(Class<?> owner) throws ReflectiveOperationException {
        boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        Class<?> outer = owner.getEnclosingClass();
        Constructor<?> constructor = inner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    private Map<String, Object> describe(Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        LinkedList<Object> frames = new LinkedList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()) && frames.size() < 50) {
                frames.addFirst(List.of(frame.getLineNumber(), frame.getMethodName()));
            }
        }
        String advice = error instanceof StackOverflowError ? "\nThe recursion is too deep. Does it ever stop?" : "";
        String kind = error instanceof OutOfMemoryError ? "memory" : "runtime";
        String message = String.valueOf(error);
        message = message.substring(0, Math.min(message.length(), MESSAGE_CHARACTERS));
        return Map.of("kind", kind, "message", message + advice, "frames", frames);
    }

    private Object read(Type type) {
        Type element = element(type);
        if (element != null) {
            List<Object> items = new ArrayList<>();
            for (at++; line.charAt(at) != ']'; items.add(read(element))) if (line.charAt(at) == ',') at++;
            at++;
            if (!(type instanceof Class)) return items;
            Object array = Array.newInstance((Class<?>) element, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        if (line.charAt(at) == '"') return type == String.class ? readText() : (Object) readText().charAt(0);
        int start = at;
        while (line.charAt(at) != ',' && line.charAt(at) != ']') at++;
        String word = line.substring(start, at);
        if (TYPES.get("int").contains(type)) return Integer.valueOf(word);
        if (TYPES.get("long").contains(type)) return Long.valueOf(word);
        return TYPES.get("bool").contains(type) ? (Object) Boolean.valueOf(word) : Double.valueOf(word);
    }

    private String readText() {
        StringBuilder text = new StringBuilder();
        for (at++; line.charAt(at) != '"'; at++) {
            if (line.charAt(at) != '\\') {
                text.append(line.charAt(at));
            } else if (line.charAt(++at) == 'u') {
                text.append((char) Integer.parseInt(line.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                text.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(line.charAt(at))));
            }
        }
        at++;
        return text.toString();
    }

    private void send(String tag, Object value) throws IOException {
        StringBuilder out = new StringBuilder(tag).append(' ');
        write(out, value);
        prints.flush();
        replies.write(out.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof Character || value instanceof String) {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') out.append(String.format("\\u%04x", (int) c));
                else out.append(c);
            }
            out.append('"');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof List || value.getClass().isArray()) {
            Object array = value instanceof List ? ((List<?>) value).toArray() : value;
            out.append('[');
            for (int i = 0; i < Array.getLength(array); i++) write(out.append(i > 0 ? "," : ""), Array.get(array, i));
            out.append(']');
        } else {
            Map<?, ?> fields = value instanceof Map ? (Map<?, ?>) value : Map.of("$type", value.getClass().getSimpleName());
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(out.append(separator), String.valueOf(field.getKey()));
                write(out.append(':'), field.getValue());
                separator = ",";
            }
            out.append('}');
        }
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }
}
