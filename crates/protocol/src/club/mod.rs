//! Clubs: what is asked of one, and how it stands.

mod replies;
mod requests;
mod tournament;
mod view;

pub use fanorona_tournament::{Format, GameResult, MAX_SWISS_ROUNDS, PlayerId as MemberId, Standing, System};

pub use self::{
    replies::{ClubPatch, ClubState, ClubSummary, OwnClub, Records, TournamentSummary},
    requests::{
        AskRecords, ClubAct, ClubAction, CreateClub, FollowClub, JoinClub, MemberName, NextRound,
        StartTournament,
    },
    tournament::{RoundView, TournamentView},
    view::{Challenge, Claim, ClubGame, ClubView, GameNumber, Member, Occasion, SentPosition},
};

/// With those who have no phone.
pub const MAX_MEMBERS: usize = 400;
