//! The views that every portrait has.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Expression {
    #[default]
    Calm,
    /// Calm, with the eyes shut.
    Blink,
    Thinking,
    Pleased,
    Dismayed,
}

impl Expression {
    pub const ALL: [Self; 5] = [Self::Calm, Self::Blink, Self::Thinking, Self::Pleased, Self::Dismayed];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    /// In a round frame.
    Framed(Expression),
    /// From the waist up, with nothing behind it.
    Seated(Expression),
    /// Seated and calm, with its eyes lowered, and turned this many steps to the picture's right.
    Watching(i8),
}

impl Pose {
    /// The most steps that the eyes turn, either way.
    pub const WIDEST_GAZE: i8 = 2;

    /// In the order of their views.
    pub fn all() -> impl Iterator<Item = Self> {
        let gazes = (-Self::WIDEST_GAZE..=Self::WIDEST_GAZE).map(Self::Watching);
        Expression::ALL.map(Self::Framed).into_iter().chain(Expression::ALL.map(Self::Seated)).chain(gazes)
    }

    /// Its index among a portrait's views.
    pub fn view(self) -> usize {
        Self::all().take_while(|&pose| pose != self).count()
    }
}
