package judge;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The Java driver. Arguments: the class, the in-place parameter, then each name:returns:types. */
public final class Driver implements Runnable {
    private static final int REQUESTS = 3, REPLIES = 4, MESSAGE_CHARACTERS = 1000;
    private static final long STACK_BYTES = System.getenv("JUDGE_DEEP") == null ? 2 << 20 : 128 << 20;

    private final String ownerName;
    private final int inPlace;
    private final List<List<String>> calls = new ArrayList<>();
    private final Reader requests;
    private final OutputStream replies;
    private final PrintStream prints;
    private final Writer answer = new Writer();
    private final List<Executable> targets = new ArrayList<>();
    private final List<Type[]> parameterTypes = new ArrayList<>();
    private Class<?> owner;
    private long nanoseconds;

    private static long firstAsked;

    /** The seconds since this was first called, for the alarms of a debugging build. */
    public static double now() {
        if (firstAsked == 0) firstAsked = System.nanoTime();
        return (System.nanoTime() - firstAsked) / 1e9;
    }

    public static void main(String[] arguments) throws Exception {
        new Thread(null, new Driver(arguments), "solution", STACK_BYTES).start();
    }

    private Driver(String[] arguments) throws Exception {
        ownerName = arguments[0];
        inPlace = Integer.parseInt(arguments[1]);
        for (int i = 2; i < arguments.length; i++) calls.add(List.of(arguments[i].replace("=", "").split(":")));
        requests = new Reader(new FileInputStream(descriptor(REQUESTS)));
        if (arguments[2].contains("=")) answer.given = requests.given;
        replies = new FileOutputStream(descriptor(REPLIES));
        prints = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
        System.setOut(prints);
        System.setErr(prints);
    }

    @Override public void run() {
        try {
            send("ready", null);
            requests.nextLine();
            String fault = bind();
            if (fault == null) send("loaded", null);
            else send("error", Map.of("kind", "entry", "message", fault));
            while (requests.nextLine()) {
                if (requests.isEmpty()) send("value", nanoseconds);
                else answer();
            }
        } catch (Exception error) {
            error.printStackTrace();
            prints.flush();
        }
        Runtime.getRuntime().halt(1);
    }

    /** Finds the overloads that take the problem's types. Returns what is wrong, or null. */
    private String bind() {
        try {
            owner = Class.forName(ownerName, false, getClass().getClassLoader());
        } catch (ClassNotFoundException absent) {
            return "is not a class";
        }
        for (List<String> call : calls) {
            boolean isConstructor = calls.size() > 1 && targets.isEmpty();
            List<Executable> found = new ArrayList<>();
            if (isConstructor) found.addAll(List.of(owner.getDeclaredConstructors()));
            for (Class<?> type = owner; type != null && !isConstructor; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getName().equals(call.get(0)) && !method.isSynthetic()) found.add(method);
                }
            }
            Executable best = null;
            for (Executable each : found) if (fits(each, call) && (best == null || widens(best, call))) best = each;
            if (best == null) return calls.size() == 1 ? "has the wrong signature" : "lacks a fitting " + call.get(0);
            best.setAccessible(true);
            targets.add(best);
            parameterTypes.add(best.getGenericParameterTypes());
        }
        return null;
    }

    private static boolean fits(Executable target, List<String> call) {
        Type[] declared = target.getGenericParameterTypes();
        boolean isVoid = target instanceof Method && ((Method) target).getReturnType() == void.class;
        if (declared.length != call.size() - 2 || (isVoid && !call.get(1).equals("void"))) return false;
        for (int i = 0; i < declared.length; i++) if (!Reader.fits(declared[i], call.get(i + 2))) return false;
        return true;
    }

    private static boolean widens(Executable target, List<String> call) {
        Class<?>[] declared = target.getParameterTypes();
        for (int i = 0; i < declared.length; i++) if (declared[i] == long.class && call.get(i + 2).equals("int")) return true;
        return false;
    }

    private void answer() throws IOException {
        try {
            answer.start("value");
            if (calls.size() == 1) callFunction();
            else callMethods();
            flush();
        } catch (Throwable error) {
            send("error", describe(error));
        }
    }

    private void callFunction() throws ReflectiveOperationException {
        Method method = (Method) targets.get(0);
        Object[] arguments = requests.arguments(parameterTypes.get(0), calls.get(0));
        Object target = Modifier.isStatic(method.getModifiers()) ? null : Reader.create(owner);
        long start = System.nanoTime();
        Object returned = method.invoke(target, arguments);
        nanoseconds = System.nanoTime() - start;
        String returns = calls.get(0).get(1);
        boolean both = inPlace >= 0 && !returns.equals("void");
        if (both) answer.mark('[');
        if (both || inPlace < 0) answer.write(returned, returns);
        if (both) answer.mark(',');
        if (inPlace >= 0) answer.write(arguments[inPlace], calls.get(0).get(inPlace + 2));
        if (both) answer.mark(']');
    }

    private void callMethods() throws ReflectiveOperationException {
        Object target = null;
        nanoseconds = 0;
        for (char separator = '['; requests.hasCall(); separator = ',') {
            int number = requests.callNumber();
            Object[] arguments = requests.arguments(parameterTypes.get(number), calls.get(number));
            long start = System.nanoTime();
            Object returned = number == 0
                ? (target = ((Constructor<?>) targets.get(0)).newInstance(arguments))
                : ((Method) targets.get(number)).invoke(target, arguments);
            nanoseconds += System.nanoTime() - start;
            answer.mark(separator);
            answer.write(returned, calls.get(number).get(1));
        }
        answer.mark(']');
    }

    private Map<String, Object> describe(Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        LinkedList<Object> frames = new LinkedList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = frame.getModuleName() == null && !frame.getClassName().startsWith("judge.");
            if (isOwn && frames.size() < 50) {
                String file = String.valueOf(frame.getFileName());
                frames.addFirst(List.of(frame.getLineNumber(), frame.getMethodName(), file.equals("Solution.java") ? "" : file));
            }
        }
        boolean overflowed = error instanceof StackOverflowError;
        String kind = overflowed ? "stack" : error instanceof OutOfMemoryError ? "memory" : "runtime";
        String message = String.valueOf(error);
        message = message.substring(0, Math.min(message.length(), MESSAGE_CHARACTERS));
        if (overflowed) message += "\nThe recursion is too deep. Does it ever stop?";
        return Map.of("kind", kind, "message", message, "frames", frames);
    }

    private void send(String tag, Object value) throws IOException {
        answer.start(tag);
        answer.write(value);
        flush();
    }

    private void flush() throws IOException {
        prints.flush();
        answer.sendTo(replies);
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }
}
