package judge;

import java.io.File;
import java.util.*;
import javax.tools.*;

// Compiles each source that standard input names, and prints the name of each that has an error.
//
// One error keeps javac from writing any class, so it must run again without those sources. In a
// JVM that is already warm, that takes a third as long.
public class Compiler {
    // Without the option that starts with -XDshould, a syntax error would hide every other error.
    private static final String OPTIONS = "-encoding UTF-8 -proc:none -Xmaxerrs 99999 -nowarn -g:none "
        + "-XDshould-stop.ifError=FLOW -XDstringConcat=inline -cp . -d copies";

    public static void main(String[] args) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        Set<JavaFileObject> sources = new LinkedHashSet<>();
        for (Scanner names = new Scanner(System.in, "UTF-8"); names.hasNextLine(); ) {
            files.getJavaFileObjects(new File(names.nextLine())).forEach(sources::add);
        }
        List<String> options = Arrays.asList(OPTIONS.split(" "));
        while (true) {
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            if (javac.getTask(null, files, found, options, null, sources).call()) return;
            int before = sources.size();
            for (Diagnostic<? extends JavaFileObject> it : found.getDiagnostics()) {
                if (it.getKind() == Diagnostic.Kind.ERROR && sources.remove(it.getSource())) {
                    System.out.println(it.getSource().getName());
                }
            }
            if (sources.size() == before) System.exit(1);
            if (sources.isEmpty()) return;
        }
    }
}
