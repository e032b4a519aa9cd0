/** The course's referee, as far as a bot can see it. It holds neither the deck nor the opponent. */
public class HolsDerGeier {
    protected static final int NO_BID = -99;

    /** The scores of this game, by seat. */
    public int[] playerPoints = new int[2];
    /** The games won in this set, by seat. */
    public int[] gamePoints = new int[2];

    protected final int[] lastBids = {NO_BID, NO_BID};

    /** That seat's bid in the last finished round. */
    public int letzterZug(int seat) {
        return seat == 0 || seat == 1 ? lastBids[seat] : NO_BID;
    }

    /** What a player's own {@code letzterZug()} gives. */
    public int letzterZugFuer(int nummer) {
        return letzterZug(nummer);
    }

    public int[] getPlayerPoints() {
        return playerPoints.clone();
    }

    public int[] getGamePoints() {
        return gamePoints.clone();
    }

    // A bot's file may hold a runner that calls the following, and has to compile.

    public void neueSpieler(Object first, Object second) {
        ganzesSpiel();
    }

    public void naechstesSpiel() {
        ganzesSpiel();
    }

    public void naechsterZug() {
        ganzesSpiel();
    }

    public void ganzesSpiel() {
        throw new UnsupportedOperationException("only the arena runs games");
    }
}
