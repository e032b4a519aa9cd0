import java.util.List;

/**
 * A bot for the duel: it sets every creature, and attacks the player if it can.
 * It lives for a whole set of games, so it can learn from one for the next.
 */
public final class Strategy {
    /** Hands and fields hold places in this list. */
    private final List<Json> cards;

    Strategy(Json start) {
        cards = start.get("cards").items();
    }

    /** Gives one of the turn's "moves". Printing the turn shows all that the bot knows. */
    String choose(Json turn) {
        for (String wish : List.of("set", "attack 0", "attack")) {
            for (Json move : turn.get("moves").items()) {
                if (move.text().startsWith(wish)) {
                    return move.text();
                }
            }
        }
        return "finish";
    }

    /** Hears the last events, the scores and the winners. */
    void gameEnds(Json end) {
    }
}
