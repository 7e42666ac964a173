//! Edits and posts that answer no interaction, as far as Discord's tokens allow.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, sleep_until, timeout};

use super::lateness::LATE;
use super::live::{Address, Delivery, Edit};
use super::rest::Sent;
use super::webhooks::PATIENCE;
use super::{FrontEnd, message};
use crate::model::{ArenaId, Notice, Phase, Place, Seat};
use crate::view::{self, Screen, Subject};

const BETWEEN_TRIES: Duration = Duration::from_secs(3);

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
                    _ = self.in_background(self.application.follow_up(&address.token, &screen, PATIENCE)).await;
                }
            }
            Post::SeatPing(seat) => self.ping(seat).await,
            Post::Podium(arena, screen) => self.announce(arena, &screen).await,
        }
    }

    async fn ping(&self, seat: Subject) {
        while let Some((address, screen)) = self.live.claim_ping(seat) {
            let posting = self.in_background(self.application.follow_up(&address.token, &screen, PATIENCE));
            if self.against_a_clock(&address, async { pause_after(posting.await).await }).await != Delivery::Postponed {
                return;
            }
            self.live.ping_failed(seat);
        }
        if let Subject::Seat(arena, _) = seat
            && self.live.awaits_public_token(seat)
        {
            self.bot.uptime().set_cut_off(arena, true);
        }
    }

    /// Each try claims the announcement anew, so that a stop between two leaves it to the next Play.
    async fn announce(&self, arena: ArenaId, screen: &Screen) {
        self.bot.uptime().set_cut_off(arena, false);
        while let Some(address) = self.live.public_token(Subject::Arena(arena)) {
            let posting = self.in_background(self.application.follow_up(&address.token, screen, Duration::ZERO));
            match self.bot.announce_once(arena, posting).await {
                Ok(posted) => {
                    if pause_after(posted).await != Delivery::Postponed {
                        return;
                    }
                }
                Err(fault) => {
                    return tracing::warn!(%fault, "could not announce the end of an arena; its next Play will");
                }
            }
        }
    }

    /// For an arena's first token since a restart, when any seat may be behind. Those who are pinged get a whole turn.
    pub(super) fn recall_seats(self: &Arc<Self>, arena: ArenaId, place: Place) {
        let front = Arc::clone(self);
        self.tasks.spawn(async move {
            let seats = front.bot.seats_in_play(place.channel).await.unwrap_or_default();
            if !seats.is_empty() {
                front.count_as_outage(Some(place.server));
            }
            front.bot.uptime().set_cut_off(arena, false);
            let is_lost = |seat: &Seat| front.live.needs_token(Subject::Seat(arena, seat.entrant.player.id));
            front.show(seats.into_iter().filter(is_lost).map(Notice::Seat).collect());
        });
    }

    /// Edits a message until it shows its newest screen, or its token is spent.
    pub(super) fn catch_up(self: &Arc<Self>, subject: Subject) {
        let front = Arc::clone(self);
        self.tasks.spawn(async move {
            while let Some(edit) = front.live.next_edit(subject) {
                match edit {
                    Edit::Wait(until) => sleep_until(until).await,
                    Edit::Send(address, screen) => {
                        let editing = front.in_background(front.application.edit(&address, message::edit(&screen)));
                        let trying = async { pause_after(editing.await).await };
                        let delivery = match subject {
                            Subject::Game(_) | Subject::Seat(..) => front.against_a_clock(&address, trying).await,
                            _ => trying.await,
                        };
                        front.live.edited(subject, &address, delivery);
                    }
                }
            }
            front.ping(subject).await;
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
    async fn against_a_clock(&self, to: &Address, trying: impl Future<Output = Delivery>) -> Delivery {
        let mut trying = pin!(trying);
        loop {
            match timeout(LATE, &mut trying).await {
                Ok(delivery) => return delivery,
                Err(_) => self.count_as_outage(to.server),
            }
        }
    }

    async fn in_background<T>(&self, request: impl Future<Output = Sent<T>>) -> Sent {
        let _permit = self.background.acquire().await;
        request.await.map(drop).inspect_err(|error| {
            if error.is_our_mistake() {
                tracing::warn!(%error, "Discord refused a message");
            } else {
                tracing::debug!(%error, "could not edit or post a message");
            }
        })
    }
}

async fn pause_after(sent: Sent) -> Delivery {
    match sent.map_err(|error| error.pause(BETWEEN_TRIES)) {
        Ok(()) => Delivery::Done,
        Err(None) => Delivery::Refused,
        Err(Some(pause)) => {
            sleep(pause).await;
            Delivery::Postponed
        }
    }
}
