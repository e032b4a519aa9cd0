//! What the playouts have shown, by the moves that lead to each node.

use rustc_hash::FxHashMap;

use crate::{BySeat, Chance, FastChance, Game, Moves, Seat, Seats, View};

/// The weight of doubt in UCB1, as a part of the range of rewards. Tuned with the discount.
const EXPLORATION: f32 = 0.2;

type Node = u32;
/// A move's number in the game's fixed numbering.
type Action = u32;

/// One seat's move at one node.
#[derive(Clone, Copy, Default)]
struct Arm {
    tried: f32,
    /// How often it was legal, which depends on the hidden cards.
    offered: f32,
    rewards: f32,
}

#[derive(Clone, Default)]
pub(super) struct Tree {
    root: Node,
    arms: FxHashMap<(Node, Seat, Action), Arm>,
    children: FxHashMap<(Node, BySeat<Action>), Node>,
    /// The arms of the playout under way.
    path: Vec<(Node, Seat, Action)>,
    /// The range of a lone seat's rewards, which no rule bounds.
    lone_rewards: (f32, f32),
}

impl Tree {
    pub fn clear(&mut self) {
        self.arms.clear();
        self.children.clear();
        (self.root, self.lone_rewards) = Default::default();
    }

    pub fn descend(&mut self) -> Descent<'_> {
        self.path.clear();
        Descent { node: self.root, actions: BySeat::new(), has_grown: false, tree: self }
    }

    /// The better reward breaks a tie.
    pub fn most_tried<G: Game>(&self, view: View<'_, G>) -> G::Move {
        let merit = |&mv: &G::Move| {
            let arm = self.arms.get(&(self.root, view.seat, view.game.action(mv) as Action));
            arm.map_or((0.0, 0.0), |arm| (arm.tried, arm.rewards))
        };
        let by_merit = |a: &_, b: &_| merit(a).partial_cmp(&merit(b)).expect("finite rewards");
        view.moves().iter().max_by(by_merit).expect("a due seat has a move")
    }

    pub fn advance(&mut self, action: usize) {
        self.root = self.child(self.root, [action as Action].into_iter().collect());
    }

    fn child(&mut self, node: Node, actions: BySeat<Action>) -> Node {
        let new = self.children.len() as Node + 1;
        *self.children.entry((node, actions)).or_insert(new)
    }
}

/// One playout's way down from the root, as far as the first untried move.
pub(super) struct Descent<'a> {
    tree: &'a mut Tree,
    node: Node,
    /// What has been chosen at the node.
    actions: BySeat<Action>,
    has_grown: bool,
}

impl Descent<'_> {
    /// Steps to the next node, unless the tree or the game ends here.
    pub fn goes_on(&mut self, due: Seats) -> bool {
        let goes_on = !self.has_grown && !due.is_empty();
        if goes_on && !self.actions.is_empty() {
            self.node = self.tree.child(self.node, self.actions.take());
        }
        goes_on
    }

    /// A random untried move, or else the one with the highest upper bound.
    pub fn choose<G: Game>(&mut self, view: View<'_, G>, chance: &mut FastChance) -> G::Move {
        let (moves, (lowest, highest)) = (view.moves(), self.tree.lone_rewards);
        let doubt = EXPLORATION * (highest - lowest).max(1.0);
        let key = |mv| (self.node, view.seat, view.game.action(mv) as Action);
        let first = chance.below(moves.count());
        let (mut best, mut best_bound) = (moves.get(first), f32::MIN);
        for mv in (first..moves.count()).chain(0..first).map(|index| moves.get(index)) {
            let arm = self.tree.arms.entry(key(mv)).or_default();
            arm.offered += 1.0;
            if arm.tried == 0.0 {
                (best, self.has_grown) = (mv, true);
                break;
            }
            let bound =
                arm.rewards / arm.tried + doubt * (libm::logf(arm.offered) / arm.tried).sqrt();
            if bound > best_bound {
                (best, best_bound) = (mv, bound);
            }
        }
        let chosen @ (.., action) = key(best);
        self.tree.path.push(chosen);
        self.actions.push(action);
        best
    }

    /// `rewards` are by seat.
    pub fn learn(self, rewards: &[f32]) {
        let Tree { arms, path, lone_rewards: (lowest, highest), .. } = self.tree;
        if let &[reward] = rewards {
            (*lowest, *highest) = (lowest.min(reward), highest.max(reward));
        }
        for key @ (_, seat, _) in &*path {
            let arm = arms.get_mut(key).expect("the arm was offered on the way down");
            arm.tried += 1.0;
            arm.rewards += rewards[seat.index()];
        }
    }
}
