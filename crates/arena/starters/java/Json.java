import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A part of a message. Java has no JSON reader of its own; this one reads what Cardhall writes. */
public final class Json {
    private final Map<String, Json> fields = new LinkedHashMap<>();
    private final List<Json> items = new ArrayList<>();
    private final String line;
    private final int start;
    private int end;

    private Json(String line, int start) {
        this.line = line;
        this.start = start;
        char first = line.charAt(start);
        end = start + 1;
        if (first == '{' || first == '[') {
            while ("]}".indexOf(line.charAt(end)) < 0) {
                Json part = next();
                if (first == '{') {
                    fields.put(part.text(), next());
                } else {
                    items.add(part);
                }
            }
            end++;
        } else if (first == '"') {
            while (line.charAt(end) != '"') {
                end += line.charAt(end) == '\\' ? 2 : 1;
            }
            end++;
        } else {
            while (",]}".indexOf(line.charAt(end)) < 0) {
                end++;
            }
        }
    }

    private Json next() {
        Json part = new Json(line, ",:".indexOf(line.charAt(end)) < 0 ? end : end + 1);
        end = part.end;
        return part;
    }

    public static Json parse(String line) {
        return new Json(line, 0);
    }

    /** The value of a key, or null if there is none. */
    public Json get(String key) {
        return fields.get(key);
    }

    public Json get(int index) {
        return items.get(index);
    }

    public List<Json> items() {
        return items;
    }

    public int number() {
        return Integer.parseInt(toString());
    }

    public boolean isTrue() {
        return toString().equals("true");
    }

    public String text() {
        return line.substring(start + 1, end - 1).replace("\\\"", "\"").replace("\\\\", "\\");
    }

    @Override
    public String toString() {
        return line.substring(start, end);
    }
}
