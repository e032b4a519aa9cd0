import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Talks to Cardhall. The ideas are in Strategy.java. */
public final class Bot {
    private Bot() {
    }

    public static void main(String[] arguments) throws IOException {
        // Standard output is for answers alone, so System.out is sent to standard error.
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader lines =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Strategy strategy = null;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Json message = Json.parse(line);
            String type = message.get("type").text();
            String answer = "ok";
            if (type.equals("start")) {
                strategy = new Strategy(message);
            } else if (type.equals("move")) {
                answer = strategy.choose(message);
            } else if (type.equals("end")) {
                strategy.gameEnds(message);
            }
            answers.println(answer);
            answers.flush();
        }
    }
}
