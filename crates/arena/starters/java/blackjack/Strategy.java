/**
 * A bot for Blackjack: it stakes the least, and lets a weak dealer go bust.
 * It lives for a whole set of games, so it can learn from one for the next.
 */
public final class Strategy {
    private final Json rules;

    Strategy(Json start) {
        rules = start.get("rules");
    }

    /** Gives one of the turn's "moves". Printing the turn shows all that the bot knows. */
    String choose(Json turn) {
        Json moves = turn.get("moves");
        Json table = turn.get("view").get("open");
        if (moves.items().stream().noneMatch(move -> move.text().equals("hit"))) {
            return moves.get(0).text(); // the lowest stake, "decline" or "stand"
        }
        Json total = table.get("hands").get(table.get("active").number()).get("total");
        boolean soft = total.get("has_ace").isTrue() && total.get("hard").number() <= 11;
        int points = total.get("hard").number() + (soft ? 10 : 0);
        int dealer = table.get("dealer").get("total").get("hard").number();
        boolean dealerIsWeak = dealer >= 2 && dealer <= 6;
        int enough = soft ? 18 : dealerIsWeak ? 12 : 17;
        return points >= enough ? "stand" : "hit";
    }

    /** Hears the last events, the scores and the winners. */
    void gameEnds(Json end) {
    }
}
