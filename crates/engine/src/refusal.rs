//! The rule that a step or a turn would break.

/// Why a step or a turn cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("this board has no such point")]
    OffBoard,
    #[error("there is no stone on that point")]
    NoStone,
    #[error("that stone is the other side's")]
    NotYourStone,
    #[error("that stone has no empty point to go to")]
    StoneBlocked,
    #[error("a capture is possible, so the turn must capture")]
    MustCapture,
    #[error("that point is occupied")]
    Occupied,
    #[error("a stone steps to an adjacent point")]
    NotAdjacent,
    #[error("no diagonal joins those points")]
    NoDiagonal,
    #[error("a chain may not go in the same direction twice running")]
    SameDirection,
    #[error("a chain may not return to a point it has visited")]
    AlreadyVisited,
    #[error("every step of a chain must capture")]
    ChainMustCapture,
    #[error("only the stone that captured may go on")]
    OtherStoneInChain,
    #[error("the chain must go on while it can")]
    ChainMustContinue,
    #[error("there is no chain to end")]
    NoChain,
    #[error("that step makes no such capture")]
    NoSuchCapture,
    #[error("that step captures both ways: choose approach or withdrawal")]
    MustChoose,
    #[error("the giver must leave the eater a capture")]
    MustFeedEater,
    #[error("all three stones must be placed first")]
    MustPlace,
    #[error("there is no stone left to place")]
    NothingToPlace,
    /// After a paika, a single first capture or an eater's capture.
    #[error("this turn may not go on after its first step")]
    CannotChain,
    #[error("that turn does not begin with the steps already played")]
    DifferentChain,
}
