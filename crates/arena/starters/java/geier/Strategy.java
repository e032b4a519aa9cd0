import java.util.List;

/**
 * A bot for Hol's der Geier: the more is at stake, the higher it bids.
 * It lives for a whole set of games, so it can learn from one for the next.
 */
public final class Strategy {
    private int largestPrize = 1;

    Strategy(Json start) {
        for (Json prize : start.get("rules").get("prizes").items()) {
            largestPrize = Math.max(largestPrize, Math.abs(prize.number()));
        }
    }

    /** Gives one of the turn's "moves". Printing the turn shows all that the bot knows. */
    String choose(Json turn) {
        List<Json> bids = turn.get("moves").items(); // lowest first
        int stake = turn.get("view").get("open").get("stake").number();
        int worth = Math.min(Math.abs(stake), largestPrize);
        return bids.get((bids.size() - 1) * worth / largestPrize).text();
    }

    /** Hears the last events, the scores and the winners. */
    void gameEnds(Json end) {
    }
}
