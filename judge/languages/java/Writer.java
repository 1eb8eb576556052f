package judge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Writes one reply as JSON. */
final class Writer {
    /** An answer says which of these nodes it holds. */
    List<Object> given = List.of();
    private byte[] bytes = new byte[1 << 16];
    private int length;

    void start(String tag) {
        length = 0;
        append(tag + " ");
    }

    void mark(int character) {
        if (length == bytes.length) bytes = Arrays.copyOf(bytes, 2 * length);
        bytes[length++] = (byte) character;
    }

    void sendTo(OutputStream replies) throws IOException {
        mark('\n');
        for (int done = 0; done < length; done += 1 << 16) replies.write(bytes, done, Math.min(1 << 16, length - done));
    }

    /** Writes a value that should be of the problem's type `kind`. */
    void write(Object value, String kind) throws IllegalAccessException {
        if (kind.equals("void")) {
            append("null");
        } else if (kind.endsWith("Node")) {
            writeNodes(value, kind);
        } else if (kind.contains("Node") && (value instanceof List || value instanceof Object[])) {
            char separator = '[';
            for (Object item : value instanceof List ? ((List<?>) value).toArray() : (Object[]) value) {
                mark(separator);
                write(item, kind.substring(0, kind.length() - 2));
                separator = ',';
            }
            append(separator == '[' ? "[]" : "]");
        } else {
            write(value);
        }
    }

    void write(Object value) {
        if (value instanceof Character || value instanceof String) {
            mark('"');
            for (byte b : value.toString().getBytes(StandardCharsets.UTF_8)) {
                if (b >= 0 && (b < ' ' || b == '"' || b == '\\')) append(String.format("\\u%04x", b));
                else mark(b);
            }
            mark('"');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            append(String.valueOf(value));
        } else if (value instanceof List || value.getClass().isArray()) {
            Object array = value instanceof List ? ((List<?>) value).toArray() : value;
            mark('[');
            for (int i = 0, count = Array.getLength(array); i < count; i++) {
                if (i > 0) mark(',');
                if (array instanceof int[]) append(Integer.toString(((int[]) array)[i]));
                else write(Array.get(array, i));
            }
            mark(']');
        } else {
            Map<?, ?> fields = value instanceof Map ? (Map<?, ?>) value : Map.of("$type", value.getClass().getSimpleName());
            char separator = '{';
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                mark(separator);
                write(String.valueOf(field.getKey()));
                mark(':');
                write(field.getValue());
                separator = ',';
            }
            append(separator == '{' ? "{}" : "}");
        }
    }

    /** Level by level. A node that comes up again is named by its number, which ends a cycle. */
    private void writeNodes(Object root, String kind) throws IllegalAccessException {
        Field[] fields = root == null ? null : Reader.fields(root.getClass(), kind);
        if (root != null && fields == null) {
            write(Map.of("$type", root.getClass().getSimpleName()));
            return;
        }
        Map<Object, Integer> numbers = new IdentityHashMap<>(), places = new IdentityHashMap<>();
        for (Object node : given) places.put(node, places.size());
        List<Object> nodes = new ArrayList<>(Collections.singletonList(root));
        mark('[');
        int end = length;
        for (int i = 0; i < nodes.size(); i++) {
            Object node = nodes.get(i);
            if (i > 0) mark(',');
            if (node == null) {
                append("null");
                continue;
            }
            if (places.containsKey(node)) {
                write(Map.of("$given", places.get(node), "val", fields[0].get(node)));
            } else if (numbers.putIfAbsent(node, numbers.size()) != null) {
                write(Map.of("$node", numbers.get(node)));
            } else {
                write(fields[0].get(node));
                for (int link = 1; link < fields.length; link++) {
                    Object target = fields[link].get(node);
                    if (target instanceof List) nodes.addAll((List<?>) target);
                    nodes.add(target instanceof List ? null : target);
                }
            }
            end = length;
        }
        length = end;
        mark(']');
    }

    private void append(String ascii) {
        for (int i = 0; i < ascii.length(); i++) mark(ascii.charAt(i));
    }
}
