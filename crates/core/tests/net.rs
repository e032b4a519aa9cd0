use cardhall_core::net::{Examples, Input, Net, Sums, Trainer, logistic};
use cardhall_core::{Chance, FastChance};

/// The higher of two cards wins, but equal colours turn the order round: no single layer learns it.
fn duel(chance: &mut FastChance) -> ([Input; 4], f32) {
    let [mine, theirs] = [(); 2].map(|()| chance.below(100) as f32 / 100.0);
    let [my_colour, their_colour] = [(); 2].map(|()| chance.below(2) as u16);
    let lead = if my_colour == their_colour { theirs - mine } else { mine - theirs };
    ([(0, mine), (1, theirs), (2 + my_colour, 1.0), (4 + their_colour, 1.0)], logistic(4.0 * lead))
}

#[test]
fn a_net_learns_an_interaction_and_gets_unseen_cases_right() {
    let mut chance = FastChance::new(3.into());
    let mut trainer = Trainer::new(Net::<32, 16>::random(6, &mut chance));
    let mut examples = Examples::default();
    for _ in 0..60_000 {
        let (inputs, target) = duel(&mut chance);
        examples.push(&inputs, target);
    }
    trainer.epoch(&examples, [0.02, 0.02], &mut chance);
    assert!(trainer.epoch(&examples, [0.02, 0.0], &mut chance) < 0.02);
    for _ in 0..200 {
        let (inputs, target) = duel(&mut chance);
        assert!((trainer.net().chance(&inputs) - target).abs() < 0.04);
    }
}

#[test]
fn sums_built_in_parts_give_the_same_chance() {
    let mut chance = FastChance::new(4.into());
    let net = Net::<32, 16>::random(6, &mut chance);
    let (inputs, _) = duel(&mut chance);
    let parts = [&net.sums(&inputs[..1]), &net.add(&Sums::ZERO, &inputs[1..])];
    assert!((logistic(net.log_odds(parts)) - net.chance(&inputs)).abs() < 1e-6);
}

#[test]
fn bytes_give_the_net_back_only_in_its_own_shape() {
    let net = Net::<32, 16>::random(6, &mut FastChance::new(5.into()));
    assert_eq!(Net::from_bytes(6, &net.to_bytes()), Some(net.clone()));
    assert_eq!(Net::<32, 16>::from_bytes(7, &net.to_bytes()), None);
}
