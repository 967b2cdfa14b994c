package judge;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarFile;

// Runs Java or Kotlin many times in one JVM. driver.rs describes what it reads and prints.
public class Driver implements Runnable {
    public static long fuel;

    private static final Thread WAITER = Thread.currentThread();
    private static boolean runsCopies;
    private static URLClassLoader files;
    private static volatile Throwable error;

    private final String className;

    private Driver(String className) {
        this.className = className;
    }

    // A program calls this in place of System.exit. The unedited solution is not confined, so it
    // must get no further than it really does: none of its `catch` or `finally` blocks may run, and
    // none of its other threads may go on.
    public static void exit(int status) {
        if (runsCopies) throw new Exit(status);
        if (Thread.activeCount() > 1) Runtime.getRuntime().halt(1);
        error = new Exit(status);
        WAITER.interrupt();
        while (true) LockSupport.park();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        List<String> lines = new ArrayList<>();
        for (String line; (line = reader.readLine()) != null; ) lines.add(line);
        List<String> tasks = lines.subList(lines.indexOf("") + 1, lines.size());
        runsCopies = args[1].equals("Copies");
        String first = tasks.isEmpty() ? "" : tasks.get(0).split(" ")[0];
        String classInJar = first.endsWith(".jar") ? mainClass(first) : null;
        File place = new File(runsCopies ? "../copies" : classInJar == null ? "." : first);
        files = new URLClassLoader(new URL[] {place.toURI().toURL()});
        PrintStream results = System.out;
        System.setErr(new PrintStream(new Output()));
        for (String task : tasks) {
            String[] words = task.split(" ");
            Driver driver = new Driver(classInJar == null ? words[0] : classInJar);
            String ending = "pass";
            int end = Integer.parseInt(words[2]);
            for (int test = Integer.parseInt(words[1]); ending.startsWith("pass") && test < end; test++) {
                ending = driver.ending(lines.get(test).split("\t", -1));
            }
            results.println(ending);
            results.flush();
            if (args[0].equals(ending.startsWith("pass") ? "APass" : "AFailure")) break;
        }
        // Threads that called `exit` are still waiting.
        Runtime.getRuntime().halt(0);
    }

    private static String mainClass(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private String ending(String[] fields) throws Exception {
        String input = fields[2].replace('/', '\n'), answer = fields[3];
        if (runsCopies) empty(new File("."));
        Output output = new Output();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(output));
        fuel = Long.parseLong(fields[0]);
        error = null;
        long started = System.nanoTime();
        runToItsEnd(Long.parseLong(fields[1]));
        long milliseconds = (System.nanoTime() - started) / 1000000;
        if (fuel < 0) return "fuel";
        if (error instanceof Exit && ((Exit) error).status != 0) return "crash";
        if (error != null && !(error instanceof Exit)) return "crash " + error.getClass().getName();
        if (output.size() >= Output.MOST_BYTES) return "wrong";
        boolean passes = tokens(output.toString()).equals(tokens(answer));
        return (passes ? "pass " : "wrong ") + milliseconds + " " + output.inHexadecimal();
    }

    // The solution may start threads of its own. None can be stopped but with the whole JVM.
    private void runToItsEnd(long milliseconds) {
        ThreadGroup group = new ThreadGroup("main");
        new Thread(group, this, "main", 8 << 20).start();
        try {
            for (Thread thread; (thread = aThreadOf(group)) != null; ) {
                thread.join(milliseconds);
                if (thread.isAlive()) Runtime.getRuntime().halt(1);
            }
        } catch (InterruptedException byExit) {
            // The run is over, though its thread never ends.
        }
    }

    // A new loader gives each run fresh static fields.
    public void run() {
        try {
            Method main = new Loader().loadClass(className).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable thrown) {
            error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        }
    }

    private static void empty(File folder) {
        for (File file : folder.listFiles()) {
            if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) empty(file);
            file.delete();
        }
    }

    private static Thread aThreadOf(ThreadGroup group) {
        Thread[] threads = new Thread[64];
        for (int place = group.enumerate(threads) - 1; place >= 0; place--) {
            if (!threads[place].isDaemon()) return threads[place];
        }
        return null;
    }

    private static String tokens(String text) {
        return String.join(" ", text.trim().split("\\s+"));
    }

    private static class Exit extends Error {
        final int status;

        Exit(int status) {
            this.status = status;
        }
    }

    // It forgets what comes after more than any answer has, so that a flood takes no memory.
    private static class Output extends ByteArrayOutputStream {
        static final int MOST_BYTES = 10000;

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (count < MOST_BYTES) super.write(bytes, start, length);
        }

        String inHexadecimal() {
            StringBuilder digits = new StringBuilder();
            for (byte it : toByteArray()) digits.append(Integer.toHexString(0x100 | it & 0xff), 1, 3);
            return digits.toString();
        }
    }

    private static class Loader extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            // Kotlin's library takes far longer to load than a run does, so all runs share it.
            if (name.startsWith("kotlin.")) return files.loadClass(name);
            try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) throw new ClassNotFoundException(name);
                ByteArrayOutputStream read = new ByteArrayOutputStream();
                byte[] buffer = new byte[4096];
                for (int length; (length = file.read(buffer)) > 0; ) read.write(buffer, 0, length);
                byte[] bytes = new ClassFile(read.toByteArray()).withOurExit();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }
    }

    // The format is in section 4.4 of the Java Virtual Machine Specification.
    private static class ClassFile {
        static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, COUNT_AT = 8;
        // This is the length of each other kind of constant, by its tag.
        static final int[] LENGTHS = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        final ByteBuffer file;
        // This is where each constant starts. They count from 1, and a long or a double counts
        // twice.
        final int[] starts;
        int end = COUNT_AT + 2;

        ClassFile(byte[] bytes) {
            file = ByteBuffer.wrap(bytes);
            starts = new int[file.getChar(COUNT_AT)];
            for (int number = 1; number < starts.length; number++) {
                int tag = file.get(end);
                starts[number] = end;
                end += 1 + (tag == TEXT ? 2 + file.getChar(end + 1) : LENGTHS[tag]);
                if (tag == LONG || tag == DOUBLE) number++;
            }
        }

        // Adds the driver's class to the constants, and makes it the owner of System.exit.
        byte[] withOurExit() throws IOException {
            for (int start : starts) {
                boolean isExit = file.get(start) == METHOD
                    && nameAt(start + 1).equals("java/lang/System") && nameAt(start + 3).equals("exit");
                if (isExit) file.putChar(start + 1, (char) (starts.length + 1));
            }
            file.putChar(COUNT_AT, (char) (starts.length + 2));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.write(file.array(), 0, end);
            out.write(TEXT);
            out.writeUTF("judge/Driver");
            out.write(CLASS);
            out.writeChar(starts.length);
            out.write(file.array(), end, file.limit() - end);
            return bytes.toByteArray();
        }

        // `place` holds the number of a constant, whose first field holds the number of its name.
        String nameAt(int place) throws IOException {
            int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
            return new String(file.array(), text + 3, file.getChar(text + 1), "UTF-8");
        }
    }
}
