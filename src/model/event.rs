//! What arenas and quizzes have in common: their public posts, and the honours that they give.

use std::sync::Arc;

use super::{Arena, ArenaId, Month, Notice, Occasion, Phase, Place, Player, QuizId, QuizSummary};

/// The league's points for first, second and third place.
const PODIUM_POINTS: [u32; 3] = [10, 7, 5];
const POINTS_FOR_TAKING_PART: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum EventId {
    Arena(ArenaId),
    Quiz(QuizId),
}

impl EventId {
    /// No two events have the same, whatever their kinds.
    pub fn number(self) -> i64 {
        match self {
            Self::Arena(ArenaId(number)) | Self::Quiz(QuizId(number)) => number,
        }
    }
}

/// Which of an event's two public messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The message that shows the event while it runs.
    Opening,
    Ending,
}

/// A public message of an event. One that no interaction asks for is stored until it has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub event: EventId,
    pub part: Part,
    pub place: Place,
}

/// An event as it stands, for a post to tell of.
#[derive(Clone, Debug)]
pub enum Event {
    Arena(Arc<Arena>),
    Quiz(Arc<QuizSummary>),
}

impl Event {
    #[must_use]
    pub fn is_over(&self) -> bool {
        match self {
            Self::Arena(arena) => arena.phase == Phase::Over,
            Self::Quiz(summary) => summary.quiz.is_closed,
        }
    }

    #[must_use]
    pub fn occasion(&self) -> Option<Occasion> {
        match self {
            Self::Arena(arena) => arena.occasion,
            Self::Quiz(summary) => summary.quiz.occasion,
        }
    }

    /// The news for the event's own message.
    #[must_use]
    pub fn notice(&self) -> Notice {
        match self {
            Self::Arena(arena) => Notice::Arena(Arc::clone(arena)),
            Self::Quiz(summary) => Notice::Quiz(Arc::clone(summary)),
        }
    }
}

/// What one event adds to one player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Honour {
    /// Whether it counts as an arena won.
    pub is_title: bool,
    /// The league's points.
    pub points: u32,
    pub month: Month,
}

impl Honour {
    /// Honours for those who finished an event, given their ranks. With fewer than three, nobody is placed.
    pub fn for_ranks(
        ranks: Vec<(Player, i64)>,
        gives_titles: bool,
        is_scheduled: bool,
        month: Month,
    ) -> Vec<(Player, Self)> {
        let is_contested = ranks.len() >= PODIUM_POINTS.len();
        let honour = |rank: i64| {
            let podium = usize::try_from(rank - 1).ok().and_then(|place| PODIUM_POINTS.get(place));
            let points = podium.copied().filter(|_| is_contested).unwrap_or(POINTS_FOR_TAKING_PART);
            let is_title = gives_titles && is_contested && rank == 1;
            Self { is_title, points: if is_scheduled { points } else { 0 }, month }
        };
        let honours = ranks.into_iter().map(|(player, rank)| (player, honour(rank)));
        honours.filter(|(_, honour)| honour.is_title || honour.points > 0).collect()
    }
}
