//! An arena: who is in it, what each is doing, and the table.

pub(super) mod pairing;

use std::cmp::Reverse;
use std::time::Duration;

use super::{ArenaId, Game, GameId, Language, Place, Player, PlayerId, Ranked, Refusal, Timestamp};
use crate::nim::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Open,
    /// No more games start, and running ones finish.
    Closing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    pub id: ArenaId,
    pub place: Place,
    /// `None` once a game has finished, after which only a moderator may end it.
    pub opener: Option<PlayerId>,
    /// `None`: mixed.
    pub variant: Option<Variant>,
    pub language: Language,
    pub ends_at: Timestamp,
    pub phase: Phase,
    /// Raised by every change.
    pub revision: u32,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Not in the queue.
    Resting,
    Waiting {
        since: Timestamp,
        acted_at: Timestamp,
    },
    /// Asked to tap Ready. They keep their place in the queue meanwhile.
    Called {
        since: Timestamp,
        at: Timestamp,
    },
    Playing(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: Player,
    pub language: Language,
    /// Stands for them in others' rows, so that forgetting them leaves no id behind.
    pub number: u32,
    pub activity: Activity,
    pub won: u32,
    pub lost: u32,
    /// The opponent's number and the end of their last game.
    pub last_game: Option<(u32, Timestamp)>,
    pub is_excluded: bool,
    /// The arena's, when they last changed.
    pub revision: u32,
}

/// One player's view of an arena.
#[derive(Clone, Debug)]
pub struct Seat {
    pub arena: ArenaId,
    pub phase: Phase,
    pub ends_at: Timestamp,
    pub entrant: Entrant,
    /// How long they have to answer a call.
    pub presence_limit: Duration,
    /// `None` before their first result.
    pub rank: Option<i64>,
    /// The one that they are playing, or have just finished.
    pub game: Option<Game>,
}

impl Entrant {
    pub fn must_act(&self) -> bool {
        matches!(self.activity, Activity::Playing(_) | Activity::Called { .. })
    }

    pub fn is_queued(&self) -> bool {
        matches!(self.activity, Activity::Waiting { .. } | Activity::Called { .. })
    }

    fn has_played(&self) -> bool {
        self.won + self.lost > 0
    }

    /// Most wins leads, then fewest losses.
    fn order(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.won), self.lost)
    }
}

impl Arena {
    pub const MOST_PLAYERS: usize = 200;
    /// A win among fewer stays out of stats.
    const FEWEST_FOR_A_TITLE: usize = 3;

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.id == player)
    }

    /// Marks them as changed, so that they are stored and their seat is redrawn.
    pub fn entrant_mut(&mut self, player: PlayerId) -> Option<&mut Entrant> {
        let entrant = self.entrants.iter_mut().find(|entrant| entrant.player.id == player)?;
        entrant.revision = self.revision;
        Some(entrant)
    }

    /// A tap on Play, Next game or Ready.
    pub fn queue(&mut self, player: &Player, language: Language, now: Timestamp) -> Result<(), Refusal> {
        if self.entrant(player.id).is_none() {
            if self.entrants.len() >= Self::MOST_PLAYERS {
                return Err(Refusal::ArenaFull);
            }
            let (number, revision, activity) = (self.revision, self.revision, Activity::Resting);
            let (player, won, lost, last_game, is_excluded) = (player.clone(), 0, 0, None, false);
            self.entrants.push(Entrant {
                player,
                language,
                number,
                activity,
                won,
                lost,
                last_game,
                is_excluded,
                revision,
            });
        }
        if let Some(entrant) = self.entrant_mut(player.id) {
            (entrant.player, entrant.language, entrant.is_excluded) = (player.clone(), language, false);
            entrant.activity = match entrant.activity {
                Activity::Resting => Activity::Waiting { since: now, acted_at: now },
                Activity::Waiting { since, .. } | Activity::Called { since, .. } => {
                    Activity::Waiting { since, acted_at: now }
                }
                playing @ Activity::Playing(_) => playing,
            };
        }
        Ok(())
    }

    pub fn leave_queue(&mut self, player: PlayerId) {
        if self.entrant(player).is_some_and(Entrant::is_queued) {
            self.set_activity(player, Activity::Resting);
        }
    }

    pub fn set_activity(&mut self, player: PlayerId, activity: Activity) {
        if let Some(entrant) = self.entrant_mut(player) {
            entrant.activity = activity;
        }
    }

    pub fn record(&mut self, game: &Game, now: Timestamp) {
        self.opener = None;
        let numbers: Vec<u32> = game.players().filter_map(|player| Some(self.entrant(player.id)?.number)).collect();
        for player in game.players() {
            let Some(entrant) = self.entrant_mut(player.id) else { continue };
            let won = game.winner().map(|winner| game.side_of(player.id) == Some(winner));
            entrant.won += u32::from(won == Some(true));
            entrant.lost += u32::from(won == Some(false));
            entrant.activity = Activity::Resting;
            entrant.last_game = numbers.iter().find(|&&number| number != entrant.number).map(|&number| (number, now));
        }
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.has_played() && !entrant.is_excluded)
    }

    pub fn rank_of(&self, entrant: &Entrant) -> Option<i64> {
        let ahead = || self.listed().map(|other| i64::from(other.order() < entrant.order())).sum::<i64>();
        (entrant.has_played() && !entrant.is_excluded).then(|| ahead() + 1)
    }

    /// Those who have a result, best first.
    pub fn table(&self) -> impl Iterator<Item = Ranked<&Entrant>> {
        let mut listed: Vec<&Entrant> = self.listed().collect();
        listed.sort_by_key(|entrant| (entrant.order(), entrant.number));
        listed.into_iter().filter_map(|holder| Some(Ranked { rank: self.rank_of(holder)?, holder }))
    }

    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        self.table().take_while(|line| line.rank == 1 && line.holder.won > 0).map(|line| &line.holder.player)
    }

    pub fn awards_titles(&self) -> bool {
        self.phase == Phase::Over && self.listed().count() >= Self::FEWEST_FOR_A_TITLE
    }
}
