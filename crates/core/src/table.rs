use crate::{
    Act, BySeat, Dealt, Ending, FastChance, Game, Name, Outcome, Player, Purpose, Record,
    RecordError, Rejection, Seat, SeatCountError, Seats, SecureChance, Seed, Step, Told, View,
};

/// A game in progress, which writes its own record. It gives out views and events, never the state.
#[derive(Clone)]
pub struct Table<G: Game> {
    record: Record<G>,
    state: G::State,
    /// The record's, until a step replaces it.
    seed: Seed,
    chance: SecureChance,
    players: Vec<Player>,
    withdrawn: Seats,
    moves_made: BySeat<u64>,
    log: Vec<Told<G::Event>>,
}

type Refused<G> = Rejection<<G as Game>::Refusal>;

impl<G: Game> Table<G> {
    pub fn new(game: G, seed: Seed, players: Vec<Player>) -> Result<Self, SeatCountError> {
        G::check_seats(players.len())?;
        let (mut chance, mut log) = (SecureChance::new(seed), Vec::new());
        let state = game.start(players.len(), &mut chance, &mut log);
        let record = Record::new(game, seed, players.clone(), Dealt::in_events::<G>(&log));
        let moves_made = players.iter().map(|_| 0).collect();
        Ok(Self { record, state, seed, chance, players, withdrawn: Seats::NONE, moves_made, log })
    }

    /// The table as a record left it.
    pub fn restore(record: &Record<G>) -> Result<Self, RecordError> {
        let mut table = Self::at_start_of(record)?;
        record.steps.iter().try_for_each(|step| table.repeat(step))?;
        Ok(table)
    }

    pub fn from_json(record: &str) -> Result<Self, RecordError> {
        Self::restore(&Record::from_json(record)?)
    }

    /// The table before a record's first step; [`Self::repeat`] then walks through it.
    pub fn at_start_of(record: &Record<G>) -> Result<Self, RecordError> {
        let table = Self::new(record.rules.clone(), record.seed, record.players.clone())
            .map_err(RecordError::Players)?;
        if table.record.dealt == record.dealt { Ok(table) } else { Err(RecordError::FirstDeal) }
    }

    /// Takes the next step of a record, and checks that it turns up the recorded cards.
    pub fn repeat(&mut self, step: &Step<G>) -> Result<(), RecordError> {
        let (number, seat) = (self.record.steps.len() + 1, step.seat);
        let fault = match (self.take(seat, step.act.clone()), &step.act) {
            (Ok(()), _) if self.record.steps[number - 1].dealt == step.dealt => return Ok(()),
            (Ok(()), _) => "the seed and the moves deal other cards than those recorded".into(),
            (Err(Rejection::GameOver), _) => "the game is already over".into(),
            (Err(Rejection::Illegal(_)), Act::Move(mv)) => format!("`{mv}` is not legal there"),
            (Err(_), _) => format!("seat {} cannot act there", seat.0),
        };
        Err(RecordError::Step { number, fault })
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, seat: Seat, mv: G::Move) -> Result<(), Refused<G>> {
        self.take(seat, Act::Move(mv))
    }

    /// Takes a seat out of the running. If the game goes on, the seat still needs a player.
    pub fn withdraw(&mut self, seat: Seat, ending: Ending) -> Result<(), Refused<G>> {
        self.take(seat, Act::Ending(ending))
    }

    pub fn hand_to_bot(&mut self, seat: Seat, bot: Name) -> Result<(), Refused<G>> {
        self.take(seat, Act::Takeover(bot))
    }

    /// Gives the game another future: new cards to come, and new randomness for its bots. With a
    /// `viewer`, other seats' secrets are drawn anew too, from those that fit that seat's view.
    pub fn redeal(&mut self, seed: Seed, viewer: Option<Seat>) -> Result<(), Refused<G>> {
        match viewer {
            None => self.take(Seat::FIRST, Act::Reshuffle(seed)),
            Some(seat) => self.take(seat, Act::Resample(seed)),
        }
    }

    pub(crate) fn take(&mut self, seat: Seat, act: Act<G>) -> Result<(), Refused<G>> {
        if self.due().is_empty() {
            return Err(Rejection::GameOver);
        }
        let player = self.players.get_mut(seat.index()).ok_or(Rejection::NotDue)?;
        let told = self.log.len();
        match &act {
            Act::Move(mv) => {
                let game = &self.record.rules;
                game.play(&mut self.state, seat, *mv, &mut self.chance, &mut self.log)?;
                self.moves_made[seat.index()] += 1;
            }
            Act::Ending(_) if self.withdrawn.contains(seat) => return Err(Rejection::NotDue),
            Act::Ending(_) => {
                self.withdrawn.insert(seat);
                G::withdraw(&mut self.state, seat);
            }
            Act::Takeover(bot) => player.bot = Some(bot.clone()),
            &Act::Reshuffle(seed) => {
                (self.seed, self.chance) = (seed, SecureChance::new(seed));
                self.record.rules.reshuffle(&mut self.state, &mut self.chance);
            }
            &Act::Resample(seed) => {
                (self.seed, self.chance) = (seed, SecureChance::new(seed));
                self.state = G::sample(self.record.rules.view(&self.state, seat), &mut self.chance);
            }
        }
        self.record.push(Step { seat, act, dealt: Dealt::in_events::<G>(&self.log[told..]) });
        Ok(())
    }

    pub fn game(&self) -> &G {
        &self.record.rules
    }

    /// Holds the seed, and so every secret: show it to players only once the game is over.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Who plays each seat now.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn open(&self) -> &G::Open {
        G::open(&self.state)
    }

    pub fn view(&self, seat: Seat) -> View<'_, G> {
        self.game().view(&self.state, seat)
    }

    /// The seats that must move: none once the game is over.
    pub fn due(&self) -> Seats {
        let seats = self.players.len();
        let contested = seats - self.withdrawn.len() >= seats.min(2);
        if contested { G::due(self.open()) } else { Seats::NONE }
    }

    pub fn withdrawn(&self) -> Seats {
        self.withdrawn
    }

    pub fn scores(&self) -> BySeat<i64> {
        self.game().scores(self.open())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.due().is_empty().then(|| Outcome { scores: self.scores(), withdrawn: self.withdrawn })
    }

    /// A bookmark for [`Self::events`]. It counts private events too, so it is not for players.
    pub fn event_count(&self) -> usize {
        self.log.len()
    }

    /// What `viewer`, or a spectator, may know of all that has happened since a bookmark.
    pub fn events(&self, viewer: Option<Seat>, since: usize) -> impl Iterator<Item = &G::Event> {
        self.log[since..].iter().filter_map(move |told| told.to(viewer))
    }

    /// Randomness for a bot's next move: the same after a resume, and no clue to the deal.
    pub(crate) fn bot_chance(&self, seat: Seat) -> FastChance {
        let own = self.seed.derive(Purpose::Bot, seat.0.into());
        FastChance::new(own.derive(Purpose::Piece, self.moves_made[seat.index()]))
    }
}
