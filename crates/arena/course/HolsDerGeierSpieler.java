/** The class that a course bot extends. */
public abstract class HolsDerGeierSpieler {
    protected int nummer;
    protected HolsDerGeier hdg;

    /** Called before every game. */
    public abstract void reset();

    /** Gets the new prize, without any that were carried over, and gives the bid. */
    public abstract int gibKarte(int prize) throws Exception;

    public void register(HolsDerGeier referee, int number) {
        hdg = referee;
        nummer = number;
    }

    public int getNummer() {
        return nummer;
    }

    public HolsDerGeier getHdg() {
        return hdg;
    }

    public int letzterZug() {
        return hdg.letzterZugFuer(nummer);
    }

    // Variants of the course add the rest. It is left out, with the throws clause above, for every
    // bot that compiles without it.

    protected boolean logAufConsole;
    protected boolean logInDatei;
    private String name = getClass().getSimpleName();

    public HolsDerGeierSpieler() {
    }

    public HolsDerGeierSpieler(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public HolsDerGeier getDealer() {
        return hdg;
    }

    public int letzterZug(int seat) {
        return hdg.letzterZug(seat);
    }

    public int anzahlGewinnspiele() {
        return hdg.gamePoints[nummer];
    }

    public void reset2() {
    }

    public void logAufConsole(Object message) {
        System.out.println(message);
    }

    public void logInDatei(Object message) {
        System.out.println(message);
    }
}
