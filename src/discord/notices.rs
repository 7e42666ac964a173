//! Edits and posts that answer no interaction, as far as Discord's tokens allow.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, sleep_until, timeout};

use super::lateness::LATE;
use super::live::{Address, Edit};
use super::rest::Sent;
use super::{FrontEnd, message, rest};
use crate::model::{ArenaId, Notice, Phase};
use crate::view::{self, Screen, Subject};

const BETWEEN_PINGS: Duration = Duration::from_secs(5);

/// A new message that a notice calls for.
pub enum Post {
    Reminder(Subject, Screen),
    /// Only if the seat cannot be edited.
    SeatPing(Subject),
    Podium(ArenaId, Screen),
}

impl FrontEnd {
    /// Starts showing them, and returns at once.
    pub fn show(self: &Arc<Self>, notices: Vec<Notice>) {
        self.post_all(self.edit_messages(notices));
    }

    pub(super) fn edit_messages(self: &Arc<Self>, notices: Vec<Notice>) -> Vec<Post> {
        let mut posts = Vec::new();
        for notice in notices {
            let now = self.bot.now();
            let (screen, mut ping) = (view::render_notice(&notice, now), None);
            match &notice {
                Notice::Reminder(game) => {
                    posts.push(Post::Reminder(Subject::Game(game.id), screen));
                    continue;
                }
                Notice::Seat(seat) => {
                    ping = view::seat_ping(seat, now);
                    posts.push(Post::SeatPing(Subject::Seat(seat.arena, seat.entrant.player.id)));
                }
                Notice::Arena(arena) if arena.phase == Phase::Over => {
                    posts.push(Post::Podium(arena.id, view::podium(arena, now)));
                }
                _ => {}
            }
            if let Some(subject) = screen.live.as_ref().map(|live| live.subject)
                && self.live.offer(screen, ping)
            {
                self.catch_up(subject);
            }
        }
        posts
    }

    pub(super) fn post_all(self: &Arc<Self>, posts: Vec<Post>) {
        for post in posts {
            let front = Arc::clone(self);
            self.tasks.spawn(async move { front.post(post).await });
        }
    }

    async fn post(&self, post: Post) {
        match post {
            Post::Reminder(subject, screen) => {
                if let Some(address) = self.live.public_token(subject) {
                    _ = self.in_background(self.application.follow_up(&address.token, &screen)).await;
                }
            }
            Post::SeatPing(seat) => {
                while let Some((address, screen)) = self.live.claim_ping(seat) {
                    let posted = self.against_a_clock(&address, self.application.follow_up(&address.token, &screen));
                    let Some(pause) = posted.await.err().and_then(|error| error.pause(BETWEEN_PINGS)) else { break };
                    sleep(pause).await;
                    self.live.ping_failed(seat);
                }
            }
            Post::Podium(arena, screen) => {
                let Some(address) = self.live.public_token(Subject::Arena(arena)) else { return };
                let posting = self.in_background(self.application.follow_up(&address.token, &screen));
                if let Err(fault) = self.bot.announce_once(arena, async { posting.await.is_ok() }).await {
                    tracing::warn!(%fault, "could not announce the end of an arena; its next Play will");
                }
            }
        }
    }

    /// Edits a message until it shows its newest screen.
    pub(super) fn catch_up(self: &Arc<Self>, subject: Subject) {
        let front = Arc::clone(self);
        self.tasks.spawn(async move {
            while let Some(edit) = front.live.next_edit(subject) {
                match edit {
                    Edit::Wait(until) => sleep_until(until).await,
                    Edit::Send(address, screen) => {
                        let editing = front.application.edit(&address, message::edit(&screen));
                        let edited = match subject {
                            Subject::Game(_) | Subject::Seat(..) => front.against_a_clock(&address, editing).await,
                            _ => front.in_background(editing).await,
                        };
                        front.live.edited(subject, &address, edited.is_err());
                    }
                }
            }
            front.post(Post::SeatPing(subject)).await;
        });
    }

    /// Cuts a message that a newer one has replaced down to one line, unless answers need the room.
    pub(super) fn shrink(self: &Arc<Self>, address: Address, remnant: String) {
        if self.admission.has_room_to_spare() && self.background.available_permits() > 0 {
            let (front, body) = (Arc::clone(self), message::edit(&Screen::public(remnant)));
            self.tasks.spawn(async move { front.in_background(front.application.edit(&address, body)).await });
        }
    }

    /// For how a player learns that it is their turn. While it is held up, nobody there runs out of time.
    async fn against_a_clock<T>(&self, to: &Address, request: impl Future<Output = Sent<T>>) -> Sent<T> {
        let mut sending = pin!(self.in_background(request));
        loop {
            let sent = timeout(LATE, &mut sending).await;
            if sent.as_ref().map_or(true, |sent| sent.as_ref().is_err_and(rest::Error::is_outage)) {
                self.count_as_outage(to.server);
            }
            if let Ok(sent) = sent {
                return sent;
            }
        }
    }

    async fn in_background<T>(&self, request: impl Future<Output = Sent<T>>) -> Sent<T> {
        let _permit = self.background.acquire().await;
        request.await.inspect_err(|error| {
            if error.is_our_mistake() {
                tracing::warn!(%error, "Discord refused a message");
            } else {
                tracing::debug!(%error, "could not edit or post a message");
            }
        })
    }
}
