//! The tokens with which a board can be edited when its time runs out. In memory only.

use std::time::Duration;

use dashmap::DashMap;
use serenity::all::MessageId;
use tokio::time::Instant;

use crate::model::{GameId, Timestamp};
use crate::view::Screen;

const TOKEN_LIFE: Duration = Duration::from_mins(15);

struct Board {
    token: String,
    /// `None`: the interaction's original response.
    follow_up: Option<MessageId>,
    expires: Instant,
}

#[derive(Default)]
pub struct Boards(DashMap<GameId, Board>);

impl Boards {
    /// Notes the newest message of a game or challenge, unless its token would die before its deadline.
    pub fn note(&self, screen: &Screen, token: &str, follow_up: Option<MessageId>, received: Instant) {
        match screen.subject {
            Some((id, Some(deadline))) if deadline < Timestamp::now() + TOKEN_LIFE => {
                self.0.insert(id, Board { token: token.to_owned(), follow_up, expires: received + TOKEN_LIFE });
            }
            Some((id, _)) => drop(self.0.remove(&id)),
            None => {}
        }
    }

    pub fn find(&self, screen: &Screen) -> Option<(String, Option<MessageId>)> {
        let board = self.0.get(&screen.subject?.0)?;
        (Instant::now() < board.expires).then(|| (board.token.clone(), board.follow_up))
    }

    pub fn drop_expired(&self) {
        let now = Instant::now();
        self.0.retain(|_, board| now < board.expires);
    }
}
