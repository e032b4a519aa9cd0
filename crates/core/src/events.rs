use crate::Seat;

/// Who may learn of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Only(Seat),
}

impl Audience {
    /// A `viewer` of `None` is a spectator.
    #[inline]
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(seat) => viewer == Some(seat),
        }
    }
}

/// Where a game reports what happens.
pub trait Events<E> {
    fn send(&mut self, audience: Audience, event: E);

    #[inline]
    fn announce(&mut self, event: E) {
        self.send(Audience::Everyone, event);
    }

    #[inline]
    fn whisper(&mut self, seat: Seat, event: E) {
        self.send(Audience::Only(seat), event);
    }
}

/// Drops every event, at no cost.
pub struct Unheard;

impl<E> Events<E> for Unheard {
    #[inline]
    fn send(&mut self, _: Audience, _: E) {}
}

/// An event, with who may learn of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Told<E> {
    pub audience: Audience,
    pub event: E,
}

impl<E> Told<E> {
    /// The event, if `viewer` may learn of it.
    pub fn to(&self, viewer: Option<Seat>) -> Option<&E> {
        self.audience.includes(viewer).then_some(&self.event)
    }
}

impl<E> Events<E> for Vec<Told<E>> {
    fn send(&mut self, audience: Audience, event: E) {
        self.push(Told { audience, event });
    }
}
