//! The course of a round as a machine that takes one card a step, without a branch on any lane.

use fearless_simd::{i8x64, prelude::*};

use super::answers::{Cell, is_yes};
use super::count::Running;
use super::shoes::Discards;
use super::{Codes, Mask, Step, look_up_16, look_up_64};
use crate::Surrender;
use crate::counting::Question;
use crate::simulation::tables::*;
use crate::table::Duty;

/// What each lane's next card is for. Each lane is in exactly one of the masks.
#[derive(Clone, Copy)]
struct Needs<S: Simd> {
    up: Mask<S>,
    hole: Mask<S>,
    first: Mask<S>,
    second: Mask<S>,
    after_split: Mask<S>,
    hit: Mask<S>,
    double: Mask<S>,
    dealer: Mask<S>,
}

/// The counts that decisions go by, as codes.
struct Counts<S: Simd> {
    /// With all cards shown so far.
    play: Codes<S>,
    /// For offers, which at a real table come before any seat has drawn.
    offer: Codes<S>,
}

pub struct Rounds<S: Simd> {
    needs: Needs<S>,
    up: Codes<S>,
    dealer: Codes<S>,
    /// The most that any finished hand asks of the dealer.
    duty: Codes<S>,
    /// The seats after the one that is playing. The counter has none.
    later_seats: Codes<S>,
    hand: Codes<S>,
    first_card: Codes<S>,
    hands: Codes<S>,
    /// Split hands that still lack their second card.
    waiting: Codes<S>,
    two_sevens: Mask<S>,
    insured: Mask<S>,
    /// What the counter's finished hands gain under each of the dealer's endings.
    gains: [Codes<S>; ENDINGS],

    dealt: Running<S>,
    dealt_before_draws: Running<S>,
    hole_tag: i8x64<S>,
    count_at_bet: Codes<S>,
}

/// A total after one more card.
#[inline(always)]
fn plus<S: Simd>(total: Codes<S>, card: Codes<S>) -> Codes<S> {
    card.simd_eq(1).select((total + card) | ACE, total + card)
}

impl<S: Simd> Rounds<S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &Tables) -> Self {
        let (zero, no) = (Codes::splat(simd, 0), Mask::splat(simd, false));
        let dealt = Running::new(
            simd,
            tables.counting.as_ref().map_or(0, |counting| counting.start),
            tables.at_most[9],
        );
        Self {
            needs: Needs {
                up: !no,
                hole: no,
                first: no,
                second: no,
                after_split: no,
                hit: no,
                double: no,
                dealer: no,
            },
            up: zero,
            dealer: zero,
            duty: zero,
            later_seats: zero,
            hand: zero,
            first_card: zero,
            hands: zero,
            waiting: zero,
            two_sevens: no,
            insured: no,
            gains: [zero; ENDINGS],
            dealt,
            dealt_before_draws: dealt,
            hole_tag: zero.cast_signed(),
            // Without a count, this spreads equal results over the histogram, which is faster.
            count_at_bet: Codes::simd_from(simd, std::array::from_fn(|lane| lane as u8)),
        }
    }

    #[inline(always)]
    pub fn recount(&mut self, tables: &Tables, discards: &Discards) {
        if let Some(counting) = &tables.counting {
            self.dealt.forget(counting, discards);
            self.dealt_before_draws.forget(counting, discards);
        }
    }

    #[inline(always)]
    pub fn take(&mut self, simd: S, tables: &Tables, step: &mut Step) {
        let (needs, card) = (self.needs, Codes::simd_from(simd, step.cards));
        let counts = self.count(tables, card);
        // A card goes to only one of them. In this order, the player's look-ups need not wait.
        let seats_done = self.give_to_player(tables, card, &counts);
        self.give_to_dealer(tables, card);

        let dealers_turn = seats_done | needs.dealer;
        let ending = look_up_64(&tables.dealer_ending, self.dealer);
        let has_one_card = (self.dealer & (ACE - 1)).simd_eq(self.up);
        let draws = self.duty.simd_eq(Duty::PlayOut as u8) & ending.simd_eq(DRAWS)
            | self.duty.simd_eq(Duty::SecondCard as u8) & has_one_card;
        let ended = dealers_turn & !draws;
        (self.needs.dealer, self.needs.up) = (dealers_turn & draws, ended);
        if tables.has_hole {
            (self.needs.hole, self.needs.first) = (needs.up, self.needs.first | needs.hole);
        } else {
            self.needs.first |= needs.up;
        }
        (step.counts, step.gains) = (*self.count_at_bet, *self.settle(tables, ending));
        step.ended = ended.to_bitmask();
    }

    /// The bet is placed before the round's first card, and the hole card counts only afterwards.
    #[inline(always)]
    fn count(&mut self, tables: &Tables, card: Codes<S>) -> Counts<S> {
        let (needs, fresh) = (self.needs, Codes::splat(card.simd, tables.fresh_count));
        let Some(counting) = &tables.counting else { return Counts { play: fresh, offer: fresh } };
        let (zero, one) = (i8x64::splat(card.simd, 0), i8x64::splat(card.simd, 1));
        let tag = look_up_16(&counting.tags.map(i8::cast_unsigned), card).cast_signed();
        let before = self.dealt;
        self.count_at_bet = needs.up.select(before.count(counting), self.count_at_bet);
        self.dealt = before.after(tag, one);
        if !tables.plays_by_count {
            return Counts { play: fresh, offer: fresh };
        }
        let (hidden_tag, hidden_cards) = (-self.hole_tag, zero - i8::from(tables.has_hole));
        self.hole_tag = needs.hole.select(tag, self.hole_tag);
        let play = self.dealt.after(hidden_tag, hidden_cards).count(counting);
        if tables.seats == 1 {
            return Counts { play, offer: play };
        }
        let in_the_deal = needs.up | needs.hole | needs.first | needs.second;
        let so_far = self.dealt_before_draws.or_where(needs.up, before);
        self.dealt_before_draws =
            so_far.after(in_the_deal.select(tag, zero), in_the_deal.select(one, zero));
        let offer = self.dealt_before_draws.after(hidden_tag, hidden_cards).count(counting);
        let counter = self.later_seats.simd_eq(0);
        Counts { play: counter.select(play, fresh), offer: counter.select(offer, fresh) }
    }

    /// An open card also clears the table.
    #[inline(always)]
    fn give_to_dealer(&mut self, tables: &Tables, card: Codes<S>) {
        let (needs, zero) = (self.needs, Codes::splat(card.simd, 0));
        let total = plus(needs.up.select(zero, self.dealer), card);
        let natural = total.simd_eq(SOFT_21) & (self.dealer & (ACE - 1)).simd_eq(self.up);
        let total = natural.select(zero + DEALER_NATURAL, total);
        self.dealer = (needs.up | needs.hole | needs.dealer).select(total, self.dealer);
        self.up = needs.up.select(card, self.up);

        self.duty = needs.up.select(zero, self.duty);
        self.later_seats = needs.up.select(zero + (tables.seats - 1), self.later_seats);
        self.insured &= !needs.up;
        for gain in &mut self.gains {
            *gain = needs.up.select(zero, *gain);
        }
    }

    /// Gives the lanes in which the last seat has just finished.
    #[inline(always)]
    fn give_to_player(&mut self, tables: &Tables, card: Codes<S>, counts: &Counts<S>) -> Mask<S> {
        let (needs, zero, no) =
            (self.needs, Codes::splat(card.simd, 0), Mask::splat(card.simd, false));
        self.first_card = needs.first.select(card, self.first_card);
        self.hands = needs.first.select(zero + 1, self.hands);
        let two_cards = needs.second | needs.after_split;
        self.hand = plus(two_cards.select(plus(zero, self.first_card), self.hand), card);
        let pair = two_cards & card.simd_eq(self.first_card);
        let row = pair.select(card + ROW_BEFORE_PAIRS, look_up_64(&tables.row, self.hand));
        let cell = Cell::new(row, self.up);

        let ace_or_ten_up = self.up.simd_eq(1) | self.up.simd_eq(10);
        let peek_ends_it = if tables.peeks { self.dealer.simd_eq(DEALER_NATURAL) } else { no };
        let undecided = (two_cards | needs.hit) & row.simd_ne(CLOSED);
        let surrenders = needs.second
            & undecided
            & match tables.surrender {
                Surrender::None => no,
                Surrender::Early if tables.peeks => cell.ask(
                    tables,
                    Question::Surrender,
                    ace_or_ten_up.select(counts.offer, counts.play),
                ),
                _ => cell.ask(tables, Question::Surrender, counts.play) & !peek_ends_it,
            };
        let playing = undecided & !surrenders & !peek_ends_it;
        let has_room = self.hands.simd_lt(look_up_16(&tables.most_hands, card));
        let splits = playing & pair & has_room & cell.ask(tables, Question::Split, counts.play);
        let frozen = needs.after_split
            & look_up_16(&tables.may_draw_after_split, self.first_card).simd_eq(0);
        let may_draw = playing & !splits & !frozen;
        let doubles = may_draw
            & (if tables.das { two_cards } else { needs.second })
            & cell.ask(tables, Question::Double, counts.play);
        let hits = may_draw & !doubles & !cell.ask(tables, Question::Stand, counts.play);
        let done = (two_cards | needs.hit | needs.double) & !(splits | doubles | hits);

        let mut class = look_up_64(&tables.class, self.hand);
        class = (needs.second & self.hand.simd_eq(SOFT_21)).select(zero + NATURAL, class);
        class = (self.two_sevens & card.simd_eq(7)).select(zero + THREE_SEVENS, class);
        class = surrenders.select(
            ace_or_ten_up.select(zero + SURRENDERED_TO_ACE_OR_TEN, zero + SURRENDERED),
            class,
        );
        self.two_sevens = needs.second & pair & card.simd_eq(7) & (hits | doubles);
        let counter = self.later_seats.simd_eq(0);
        let insures = needs.second
            & counter
            & self.up.simd_eq(1)
            & is_yes(zero + tables.insures, counts.offer);
        self.insured |= insures;
        let duty = look_up_16(&tables.duty, done.select(class, zero));
        self.duty = self.duty.max(duty).max(insures.select(zero + Duty::SecondCard as u8, zero));
        self.book(tables, (done & counter).select(class, zero), needs.double);

        let next_hand = done & self.waiting.simd_ne(0);
        let next_seat = done & !next_hand & !counter;
        self.hands = splits.select(self.hands + 1, self.hands);
        self.waiting =
            splits.select(self.waiting + 1, next_hand.select(self.waiting - 1, self.waiting));
        self.later_seats = next_seat.select(self.later_seats - 1, self.later_seats);
        self.needs = Needs {
            first: next_seat,
            second: needs.first,
            after_split: splits | next_hand,
            hit: hits,
            double: doubles,
            ..needs
        };
        done & !next_hand & counter
    }

    #[inline(always)]
    fn book(&mut self, tables: &Tables, class: Codes<S>, doubled: Mask<S>) {
        for (sum, gains) in self.gains.iter_mut().zip(&tables.gain) {
            let gain = look_up_16(gains, class);
            *sum += doubled.select(gain + gain, gain);
        }
    }

    /// If the dealer need not play out, all endings but the last are worth the same.
    #[inline(always)]
    fn settle(&self, tables: &Tables, ending: Codes<S>) -> Codes<S> {
        let mut gain = self.gains[0];
        for number in 1..ENDINGS {
            gain = ending.simd_eq(number as u8).select(self.gains[number], gain);
        }
        let [lost, won] = tables.insurance_gain;
        self.insured
            .select(self.dealer.simd_eq(DEALER_NATURAL).select(gain + won, gain + lost), gain)
    }
}
