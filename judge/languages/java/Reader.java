package judge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Reads the judge's JSON into the types that the solution declares. */
final class Reader {
    private static final Map<String, List<Class<?>>> TYPES = Map.of(
        "int", List.of(int.class, Integer.class, long.class, Long.class), "long", List.of(long.class, Long.class),
        "float", List.of(double.class, Double.class), "bool", List.of(boolean.class, Boolean.class),
        "char", List.of(char.class, Character.class), "string", List.of(String.class));

    /** The links of each kind of node. */
    private static final String[][] LINKS = {
        {"ListNode", "next"}, {"TreeNode", "left", "right"}, {"RandomNode", "next", "random"},
        {"NaryNode", "children"}, {"GraphNode", "neighbors"}, {"DoublyNode", "prev", "next"},
        {"MultilevelNode", "prev", "next", "child"}, {"ParentNode", "left", "right", "parent"},
        {"NextNode", "left", "right", "next"}};

    /** The nodes that this case has made. */
    final List<Object> given = new ArrayList<>();
    private final InputStream input;
    private final Map<String, Field[]> nodeFields = new HashMap<>();
    private byte[] line = new byte[1 << 16];
    private int at;
    private String kind;  // the problem's type of the argument being read

    Reader(InputStream input) { this.input = input; }

    /** The judge sends one line at a time, so a read never runs past its end. */
    boolean nextLine() throws IOException {
        int length = at = 0;
        given.clear();
        while (length == 0 || line[length - 1] != '\n') {
            if (length == line.length) line = Arrays.copyOf(line, 2 * length);
            int count = input.read(line, length, Math.min(line.length - length, 1 << 16));
            if (count < 0) return false;
            length += count;
        }
        return true;
    }

    boolean isEmpty() { return line[0] == '\n'; }

    boolean hasCall() { return line[at++] != ']'; }

    int callNumber() {
        at++;
        return (int) integer();
    }

    Object[] arguments(Type[] types, List<String> call) throws ReflectiveOperationException {
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            at++;
            kind = call.get(i + 2);
            arguments[i] = read(types[i]);
        }
        at++;
        return arguments;
    }

    static boolean fits(Type type, String expected) {
        if (expected.endsWith("[]")) return element(type) != null && fits(element(type), expected.substring(0, expected.length() - 2));
        if (TYPES.containsKey(expected)) return TYPES.get(expected).contains(type);
        return type instanceof Class && fields((Class<?>) type, expected) != null;
    }

    /** Returns a node's value and then its links, or null if the class lacks one of them. */
    static Field[] fields(Class<?> type, String kind) {
        String[] names = null;
        for (String[] each : LINKS) if (each[0].equals(kind)) names = each.clone();
        names[0] = "val";
        Field[] fields = new Field[names.length];
        try {
            for (int i = 0; i < names.length; i++) (fields[i] = type.getDeclaredField(names[i])).setAccessible(true);
            return fields;
        } catch (NoSuchFieldException absent) {
            return type.getSuperclass() == null ? null : fields(type.getSuperclass(), kind);
        }
    }

    /** Calls the constructor with the fewest parameters, giving each its zero or an outer object. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> least = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (least == null || each.getParameterCount() < least.getParameterCount()) least = each;
        }
        Class<?>[] types = least.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            boolean isOuter = i == 0 && types[0] == type.getEnclosingClass();
            arguments[i] = isOuter ? create(types[0]) : Array.get(Array.newInstance(types[i], 1), 0);
        }
        least.setAccessible(true);
        return least.newInstance(arguments);
    }

    /** Returns the element type of an array or list, else null. */
    private static Type element(Type type) {
        if (type instanceof Class) return ((Class<?>) type).getComponentType();
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        boolean isList = type instanceof ParameterizedType && raw(type).isAssignableFrom(ArrayList.class);
        return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    private static Class<?> raw(Type type) {
        if (type instanceof GenericArrayType) return Array.newInstance(raw(element(type)), 0).getClass();
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    private Object read(Type type) throws ReflectiveOperationException {
        if (type == int[].class) return integers();
        if (type == int.class || type == Integer.class) return (int) integer();
        if (type == long.class || type == Long.class) return integer();
        if (line[at] == '"') return type == String.class ? text() : (Object) text().charAt(0);
        if (line[at] != '[') return line[at] >= 'f' ? (Object) word().equals("true") : Double.valueOf(word());
        Type element = element(type);
        if (element == null) return nodes((Class<?>) type);
        List<Object> items = new ArrayList<>();
        while (hasItem()) items.add(read(element));
        if (type instanceof ParameterizedType) return items;
        Object array = Array.newInstance(raw(element), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    /** Steps over the bracket or comma before an item, or over the closing bracket. */
    private boolean hasItem() {
        if (line[at] == '[' && line[at + 1] == ']') at++;
        return line[at++] != ']';
    }

    private int[] integers() {
        int count = line[at + 1] == ']' ? 0 : 1;
        for (int i = at; line[i] != ']'; i++) if (line[i] == ',') count++;
        int[] values = new int[count];
        for (int i = 0; hasItem(); i++) values[i] = (int) integer();
        return values;
    }

    static boolean holdsList(Field link) { return link.getType().isAssignableFrom(ArrayList.class); }

    /** The form is described in judge/values/linked.py. */
    @SuppressWarnings("unchecked")
    private Object nodes(Class<?> type) throws ReflectiveOperationException {
        if (!nodeFields.containsKey(kind)) nodeFields.put(kind, fields(type, kind.replace("[]", "")));
        Field[] fields = nodeFields.get(kind);
        boolean hasList = holdsList(fields[1]);
        Object root = null;
        for (int slot = -1, links = fields.length - 1, first = given.size(); hasItem(); ) {
            if (line[at] == 'n') {
                word();
                slot++;
                continue;
            }
            Object node;
            if (line[at] == '[') {
                node = given.get(given.size() - integers()[0]);
            } else {
                given.add(node = create(type));
                fields[0].set(node, read(fields[0].getType() == long.class ? long.class : int.class));
                if (hasList) fields[1].set(node, new ArrayList<>());
            }
            if (slot < 0) root = node;
            else if (hasList) ((List<Object>) fields[1].get(given.get(first + slot))).add(node);
            else fields[1 + slot % links].set(given.get(first + slot / links), node);
            if (slot < 0 || !hasList) slot++;
        }
        return root;
    }

    private long integer() {
        boolean negative = line[at] == '-';
        long value = 0;
        for (at += negative ? 1 : 0; line[at] >= '0' && line[at] <= '9'; at++) value = 10 * value + line[at] - '0';
        return negative ? -value : value;
    }

    private String word() {
        int start = at;
        while (line[at] != ',' && line[at] != ']') at++;
        return new String(line, start, at - start, StandardCharsets.ISO_8859_1);
    }

    /** Escapes are undone in place. The judge uses the numbered form only for control characters. */
    private String text() {
        int start = ++at, end = start;
        for (; line[at] != '"'; at++) {
            if (line[at] != '\\') {
                line[end++] = line[at];
            } else if (line[++at] == 'u') {
                line[end++] = (byte) (16 * Character.digit(line[at + 3], 16) + Character.digit(line[at += 4], 16));
            } else {
                line[end++] = (byte) "\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(line[at]));
            }
        }
        at++;
        return new String(line, start, end - start, StandardCharsets.UTF_8);
    }
}
