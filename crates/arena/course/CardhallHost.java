import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;

/**
 * Speaks the bot protocol for a course bot. Its arguments are the bot's class and a numbering, or
 * {@code probe}. It starts once for each set, so it avoids what a JVM is slow to warm up, and
 * picks the few numbers that it needs straight from each line.
 */
public final class CardhallHost extends HolsDerGeier {
    private final HolsDerGeierSpieler bot;
    private final String numbering;
    private int nummer;
    private boolean playing;
    private boolean readPlain;
    private boolean readOwn;
    private boolean readOther;

    private CardhallHost(HolsDerGeierSpieler bot, String numbering) {
        this.bot = bot;
        this.numbering = numbering;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        // Bots print and read, so the real streams are put out of their way first.
        OutputStream answers = new FileOutputStream(FileDescriptor.out);
        BufferedReader lines =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
        boolean shown = System.getenv("CARDHALL_DEBUG") != null;
        System.setOut(shown ? System.err : new PrintStream(OutputStream.nullOutputStream()));
        System.setIn(new ByteArrayInputStream(new byte[0]));

        CardhallHost host = new CardhallHost(construct(arguments[0]), arguments[1]);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            answers.write((host.answer(line) + "\n").getBytes(StandardCharsets.UTF_8));
        }
        System.exit(0);
    }

    private static HolsDerGeierSpieler construct(String name) throws ReflectiveOperationException {
        try {
            Constructor<?> constructor = Class.forName(name).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (HolsDerGeierSpieler) constructor.newInstance();
        } catch (NoSuchMethodException missing) {
            System.err.println(name + " needs a constructor without arguments");
        } catch (InvocationTargetException failure) {
            System.err.println(describe(failure.getCause()));
        }
        System.exit(1);
        return null;
    }

    private String answer(String line) {
        if (line.startsWith("{\"type\":\"move\"")) {
            return bid(line);
        }
        if (line.startsWith("{\"type\":\"start\"")) {
            int seat = numberAt(line, after(line, "\"seat\":"));
            nummer = "swapped".equals(numbering) ? 1 - seat : seat;
            bot.register(this, nummer);
        } else {
            int winners = after(line, "\"winners\":[");
            if (line.charAt(winners) != ']' && line.charAt(winners + 1) == ']') {
                gamePoints[numberAt(line, winners)]++;
            }
            playing = false;
        }
        return "ok";
    }

    private String bid(String line) {
        String answer;
        // The keys stand near the ends of the line, and are looked for from the nearer one.
        readPair(line, line.lastIndexOf("\"last_bids\":["), lastBids, NO_BID);
        readPair(line, line.lastIndexOf("\"scores\":["), playerPoints, 0);
        try {
            if (!playing) {
                playing = true;
                bot.reset();
            }
            answer = Integer.toString(bot.gibKarte(numberAt(line, after(line, "\"prize\":"))));
        } catch (Exception | StackOverflowError | AssertionError | LinkageError failure) {
            answer = error(describe(failure));
        }
        if ("probe".equals(numbering) && (answer.startsWith("{") || line.contains("_down\":[]"))) {
            return error("reads:" + (readPlain ? " plain" : "") + (readOwn ? " own" : "")
                    + (readOther ? " other" : ""));
        }
        return answer;
    }

    @Override
    public int letzterZug(int seat) {
        readOwn |= seat == nummer;
        readOther |= seat == 1 - nummer;
        return super.letzterZug(seat);
    }

    @Override
    public int letzterZugFuer(int number) {
        readPlain = true;
        return super.letzterZug("mixed".equals(numbering) ? 1 - number : number);
    }

    private static int after(String line, String key) {
        return line.indexOf(key) + key.length();
    }

    private static void readPair(String line, int key, int[] pair, int missing) {
        int first = line.indexOf('[', key) + 1;
        boolean empty = line.charAt(first) == ']';
        pair[0] = empty ? missing : numberAt(line, first);
        pair[1] = empty ? missing : numberAt(line, line.indexOf(',', first) + 1);
    }

    private static int numberAt(String line, int start) {
        int end = start + 1;
        while (Character.isDigit(line.charAt(end))) {
            end++;
        }
        return Integer.parseInt(line, start, end, 10);
    }

    /** The exception, and the calls that led to it within the bot. */
    private static String describe(Throwable failure) {
        StringBuilder text = new StringBuilder(failure.toString());
        for (StackTraceElement call : failure.getStackTrace()) {
            if (call.getClassName().equals("CardhallHost") || text.length() > 1500) {
                break;
            }
            text.append("\n    at ").append(call);
        }
        return text.toString();
    }

    private static String error(String message) {
        StringBuilder json = new StringBuilder("{\"error\":\"");
        for (int index = 0; index < message.length() && index < 2000; index++) {
            char letter = message.charAt(index);
            json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return json.append("\"}").toString();
    }
}
