//! The two sides, their fields and the hand.

use cardhall_core::{Moves, Seat, Seats};
use cardhall_duel::{Card, Duel, Event, MAX_MANA, Move, Own, PLAYER, SLOTS, Slot};
use cardhall_locale::say;
use maud::{Markup, html};

use super::cards;
use super::clicks::{Clicks, hand_id, slot_id};
use super::notes::Holder;
use crate::games::Scene;
use crate::pages::parts::{art, capitalised, dialog, fx, prompt, waiting_for};

struct Arena<'a> {
    scene: &'a Scene<'a, Duel>,
    clicks: Clicks,
}

pub fn draw(scene: &Scene<'_, Duel>) -> Markup {
    let (language, near) = (scene.narrator.language, scene.seat.unwrap_or(Seat::FIRST));
    let clicks = scene.moves.map(|moves| Clicks::new(near, moves.iter())).unwrap_or_default();
    let arena = Arena { scene, clicks };
    let (game, side) = (scene.narrator.game, scene.open.side(near));
    let holder = scene.own.map(|own| Holder { game, language, side, own });
    let is_wasted = |card| {
        holder.as_ref().and_then(|holder| holder.waste(game.card(holder.own.card(card)?))).is_some()
    };
    let is_play = |mv| match mv {
        Move::Finish | Move::Sacrifice { .. } => false,
        Move::Cast { card } => !is_wasted(card),
        _ => true,
    };
    let can_act = scene.moves.map(|moves| moves.iter().any(is_play));
    let status = match can_act {
        Some(true) => say!(language, choose_card),
        Some(false) => say!(language, nothing_to_play),
        None if scene.seat == Some(scene.open.turn) => String::new(),
        None => waiting_for(scene, Seats::only(scene.open.turn)),
    };
    let uses =
        [("cast", say!(language, cast_button)), ("sacrifice", say!(language, sacrifice_button))];
    html! {
        (arena.hero(near.opponent()))
        (arena.field(near.opponent()))
        .divide {
            span.tag { (say!(language, round_number, round = scene.open.round + 1)) }
            (prompt(&status))
            .spotlight aria-hidden="true" {
                @if let Some(&Event::Cast { seat, card }) = scene.fresh.first() {
                    .card data-fx=[fx(true, "showcase", &slot_id(seat, PLAYER), 0)] {
                        (cards::face(scene.narrator.game.card(card), None))
                    }
                }
            }
        }
        (arena.field(near))
        (arena.hero(near))
        @if let Some(holder) = holder.filter(|_| !scene.over) {
            .dock {
                (arena.hand(near, &holder))
                .buttons {
                    @for (id, words) in uses {
                        button.button.offered #(id) type="button" disabled
                            data-takes=[arena.clicks.taken_by(id)] {
                            (words)
                        }
                    }
                    button.button.primary[can_act == Some(false)] #finish form="move" name="move"
                        value=(Move::Finish)
                        aria-keyshortcuts="f" disabled[can_act.is_none()] {
                        (capitalised(&say!(language, move_finish)))
                    }
                }
            }
        }
    }
}

impl Arena<'_> {
    fn hero(&self, seat: Seat) -> Markup {
        let (scene, id) = (self.scene, slot_id(seat, PLAYER));
        let (language, side, was) =
            (scene.narrator.language, scene.open.side(seat), scene.before.side(seat));
        let deck = &scene.narrator.game.decks()[seat.index()].name;
        html! {
            .side.due[scene.open.turn == seat && !scene.over] {
                button.hero #(id) type="button" disabled data-takes=[self.clicks.taken_by(&id)]
                    data-fx=[fx(side.life < was.life, "shake", "", 0)] {
                    b.heart {
                        (art("hearts")) span { (side.life.max(0)) }
                        span.unseen { " " (say!(language, life_label)) }
                    }
                    " "
                    span.name {
                        bdi { (scene.narrator.name(seat)) } " "
                        small.name.deck title=(deck) {
                            span.unseen { (say!(language, deck_label)) " " } bdi { (deck) }
                        }
                    }
                    (difference(side.life - was.life))
                }
                span.mana {
                    b data-fx=[fx(side.mana != was.mana, "pop", "", 0)] { (side.mana) }
                    " " small { (say!(language, mana_label)) }
                    span.gems aria-hidden="true" {
                        @for gem in 0..MAX_MANA { i.on[gem < side.mana] {} }
                    }
                }
                span.count { b { (side.hand_size) } " " small { (say!(language, hand_label)) } }
                span.count #{ "pile-" (seat.0) } {
                    b { (side.pile_size) } " " small { (say!(language, pile_label)) }
                }
                @if let Some(own) = scene.own.filter(|_| scene.seat == Some(seat)) {
                    (self.graveyard(own))
                }
            }
        }
    }

    fn field(&self, seat: Seat) -> Markup {
        let narrator = self.scene.narrator;
        html! {
            .field-row role="group"
                aria-label=(say!(narrator.language, field_of, name = narrator.name(seat))) {
                @for slot in 1..=SLOTS { (self.slot(seat, slot)) }
            }
        }
    }

    fn slot(&self, seat: Seat, slot: Slot) -> Markup {
        let (scene, id) = (self.scene, slot_id(seat, slot));
        let (language, game) = (scene.narrator.language, scene.narrator.game);
        let [fighter, was] = [scene.open, scene.before].map(|open| open.side(seat).field.get(slot));
        let about = fighter
            .map(|fighter| cards::describe(language, game.card(fighter.card), Some(fighter)));
        let attacks = self.clicks.targets_of(&id).next().is_some();
        let note = about.clone().map(|about| match attacks {
            true => format!("{about} {}", say!(language, choose_target)),
            false => about,
        });
        let label = say!(
            language,
            slot_label,
            slot,
            content = about.clone().unwrap_or_else(|| say!(language, slot_free))
        );
        let stolen = scene.fresh.iter().any(|event| matches!(event, Event::Stole { .. }));
        let change =
            fighter.zip(was).map_or(0, |(now, was)| i32::from(now.life) - i32::from(was.life));
        html! {
            button.slot.ready[attacks] #(id) type="button" aria-label=(label) title=[about]
                disabled[fighter.is_none()]
                data-pick=[note] data-takes=[self.clicks.taken_by(&id)] data-slot=(slot) {
                @if let Some(fighter) = fighter {
                    span.card data-fx=[self.motion(seat, slot).or(fx(change < 0, "shake", "", 0))] {
                        (cards::face(game.card(fighter.card), Some(fighter)))
                    }
                    (difference(change))
                } @else if let Some(fallen) = was.filter(|_| !stolen) {
                    span.card.ghost data-fx=[fx(true, "perish", "", 0)] {
                        (cards::face(game.card(fallen.card), Some(fallen)))
                    }
                }
            }
        }
    }

    /// How the creature on a slot arrives or strikes.
    fn motion(&self, side: Seat, here: Slot) -> Option<String> {
        self.scene.fresh.iter().find_map(|event| {
            let (seat, slot, name, anchor) = match *event {
                Event::Set { seat, slot, .. } | Event::Reborn { seat, slot, .. } => {
                    (seat, slot, "deal", slot_id(seat, PLAYER))
                }
                Event::Stole { seat, slot, target, .. } => {
                    (seat, slot, "deal", slot_id(seat.opponent(), target))
                }
                Event::HitPlayer { seat, slot, .. } => {
                    (seat, slot, "strike", slot_id(seat.opponent(), PLAYER))
                }
                Event::HitCreature { seat, slot, target, .. } => {
                    (seat, slot, "strike", slot_id(seat.opponent(), target))
                }
                _ => return None,
            };
            fx((seat, slot) == (side, here), name, &anchor, 0)
        })
    }

    fn hand(&self, seat: Seat, holder: &Holder<'_>) -> Markup {
        let own = holder.own;
        let drawn =
            self.scene.fresh.iter().filter(|event| matches!(event, Event::Received { .. })).count();
        let pile = format!("pile-{}", seat.0);
        let kept = own.hand.len().saturating_sub(drawn);
        html! {
            .hand role="group" aria-label=(say!(self.scene.narrator.language, your_hand)) {
                @for (&card, position) in own.hand.iter().zip(1..) {
                    (self.held(holder, position, holder.game.card(card), fx(usize::from(position) > kept, "deal", &pile, 0)))
                }
            }
        }
    }

    /// Any card can be picked, if only to read it. One that is worth playing glows.
    fn held(
        &self,
        holder: &Holder<'_>,
        position: u8,
        card: &Card,
        motion: Option<String>,
    ) -> Markup {
        let (id, about) = (hand_id(position), cards::describe(holder.language, card, None));
        let playable = self.clicks.targets_of(&id).any(|target| target != "sacrifice");
        let next = match self.scene.moves {
            Some(_) if playable => holder.outlook(card),
            Some(_) => Some(holder.obstacle(card)),
            None => None,
        };
        html! {
            button.card.ready[playable && holder.waste(card).is_none()] #(id) type="button"
                aria-label=(about) title=(about) data-fx=[motion]
                data-pick={ (about) @if let Some(next) = next { " " (next) } } {
                (cards::face(card, None))
            }
        }
    }

    /// Only its owner may look through a graveyard.
    fn graveyard(&self, own: &Own) -> Markup {
        let (language, game) = (self.scene.narrator.language, self.scene.narrator.game);
        let title = say!(language, graveyard_title);
        let content = html! {
            @if own.graveyard.is_empty() {
                p { (say!(language, graveyard_empty)) }
            } @else { p { (say!(language, graveyard_lead)) } }
            ul.graves {
                @for card in own.graveyard.iter().rev().map(|&card| game.card(card)) {
                    li { span.card { (cards::face(card, None)) } (cards::describe(language, card, None)) }
                }
            }
        };
        html! {
            button.count.graveyard popovertarget="graveyard" title=(title) {
                b { (own.graveyard.len()) } " " (art("grave")) span.unseen { (title) }
            }
            (dialog(language, "graveyard", &title, content))
        }
    }
}

/// A gain or loss of life that floats away.
fn difference(life: i32) -> Markup {
    html! {
        @if life != 0 {
            span.difference.plus[life > 0] aria-hidden="true" data-fx=[fx(true, "float", "", 0)] {
                (format!("{life:+}"))
            }
        }
    }
}
