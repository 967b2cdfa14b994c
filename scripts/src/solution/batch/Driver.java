package judge;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.List;
import java.util.stream.Collectors;

// Runs many copies of a solution in one JVM. batch/mod.rs describes the tasks that it reads.
public class Driver implements Runnable {
    public static long fuel;

    private static boolean savesOutputs;

    private final String className;
    private volatile Throwable error;

    private Driver(String className) {
        this.className = className;
    }

    // A copy calls this in place of System.exit.
    public static void exit(int status) {
        throw new Exit(status);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        List<String> lines = reader.lines().collect(Collectors.toList());
        savesOutputs = args[0].equals("TheEndWithOutputs");
        PrintStream results = System.out;
        System.setErr(new PrintStream(new Output()));
        for (String task : lines.subList(lines.indexOf("") + 1, lines.size())) {
            String[] words = task.split(" ");
            String ending = "pass";
            int end = Integer.parseInt(words[2]);
            for (int test = Integer.parseInt(words[1]); ending.equals("pass") && test < end; test++) {
                ending = new Driver(words[0]).ending(test, lines.get(test).split("\t", -1));
            }
            results.println(ending);
            results.flush();
            if (ending.equals("pass") && args[0].equals("APass")) break;
        }
    }

    private String ending(int test, String[] fields) throws Exception {
        String input = fields[2].replace('/', '\n'), answer = fields[3];
        empty(new File("."));
        Output output = new Output();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(output));
        fuel = Long.parseLong(fields[0]);
        Thread thread = new Thread(null, this, "main", 8 << 20);
        thread.start();
        // The solution may start threads of its own. None can be stopped but with the whole JVM.
        for (Thread other; (other = anotherThread()) != null; ) {
            other.join(Long.parseLong(fields[1]));
            if (other.isAlive()) Runtime.getRuntime().halt(1);
        }
        if (fuel < 0) return "fuel";
        if (error instanceof Exit && ((Exit) error).status != 0) return "crash";
        if (error != null && !(error instanceof Exit)) return "crash " + error.getClass().getName();
        if (output.size() >= Output.MOST_BYTES) return "wrong";
        if (savesOutputs) Files.write(Paths.get("..", test + ".printed"), output.toByteArray());
        return tokens(output.toString()).equals(tokens(answer)) ? "pass" : "wrong";
    }

    // A new loader gives each run fresh static fields.
    public void run() {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File("../copies").toURI().toURL()})) {
            Method main = loader.loadClass(className).getMethod("main", String[].class);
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

    private static Thread anotherThread() {
        Thread[] threads = new Thread[64];
        for (int place = Thread.enumerate(threads) - 1; place >= 0; place--) {
            if (threads[place] != Thread.currentThread() && !threads[place].isDaemon()) return threads[place];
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
    }
}
