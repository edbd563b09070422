import java.io.*;
import java.util.logging.*;

/** The logging that NetBeans puts in the catch blocks that it writes. */
class Main {
    static final Logger LOG = Logger.getLogger(Main.class.getName());

    public static void main(String[] args) {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        System.setErr(new PrintStream(report));
        LOG.log(Level.SEVERE, null, new IOException("sem disco"));
        LOG.info("pronto");
        LOG.fine("oculto");
        warn();
        System.out.println(report.toString().replaceAll("\\w{3} \\d\\d, \\d{4} \\d+:\\d\\d:\\d\\d [AP]M", "TIME"));
        System.out.println(LOG.getName() + " " + (LOG == Logger.getLogger("Main")) + " " + Level.INFO.intValue());
    }

    static void warn() {
        LOG.log(Level.WARNING, "cuidado {0}");
    }
}
