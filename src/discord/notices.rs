//! Edits and posts that answer no interaction, as far as Discord's tokens allow.

use std::sync::Arc;

use tokio::time::sleep_until;

use super::live::{Address, Edit};
use super::{FrontEnd, message, rest};
use crate::model::{ArenaId, Notice, Phase};
use crate::view::{self, Screen, Subject};

/// A new message that a notice calls for.
pub enum Post {
    Reminder(Subject, Screen),
    /// Only if the seat cannot be edited.
    CallToSeat(Subject),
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
            let (screen, mut call) = (view::render_notice(&notice, now), None);
            match &notice {
                Notice::Reminder(game) => {
                    posts.push(Post::Reminder(Subject::Game(game.id), screen));
                    continue;
                }
                Notice::Seat(seat) => {
                    call = view::call_to_seat(seat, now);
                    posts.push(Post::CallToSeat(Subject::Seat(seat.arena, seat.entrant.player.id)));
                }
                Notice::Arena(arena) if arena.phase == Phase::Over => {
                    posts.push(Post::Podium(arena.id, view::podium(arena, now)));
                }
                _ => {}
            }
            if let Some(subject) = screen.live.as_ref().map(|live| live.subject)
                && self.live.offer(screen, call)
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
                if let Some(voice) = self.live.voice(subject) {
                    self.in_background(self.application.follow_up(&voice.token, &screen)).await;
                }
            }
            Post::CallToSeat(seat) => {
                if let Some((voice, screen)) = self.live.take_call(seat) {
                    self.in_background(self.application.follow_up(&voice.token, &screen)).await;
                }
            }
            Post::Podium(arena, screen) => {
                let Some(voice) = self.live.voice(Subject::Arena(arena)) else { return };
                let posting = self.in_background(self.application.follow_up(&voice.token, &screen));
                if let Err(fault) = self.bot.announce_once(arena, posting).await {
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
                        let is_sent =
                            front.in_background(front.application.edit(&address, message::edit(&screen))).await;
                        front.live.edited(subject, &address, !is_sent);
                    }
                }
            }
            front.post(Post::CallToSeat(subject)).await;
        });
    }

    /// Cuts a message that a newer one has replaced down to one line, unless answers need the room.
    pub(super) fn shrink(self: &Arc<Self>, address: Address, remnant: String) {
        if self.admission.has_room_to_spare() && self.background.available_permits() > 0 {
            let (front, body) = (Arc::clone(self), message::edit(&Screen::public(remnant)));
            self.tasks.spawn(async move { front.in_background(front.application.edit(&address, body)).await });
        }
    }

    /// Returns whether it succeeded. A failure costs little: the next click shows what is new.
    async fn in_background<T>(&self, request: impl Future<Output = Result<T, rest::Error>>) -> bool {
        let _permit = self.background.acquire().await;
        match request.await {
            Ok(_) => return true,
            Err(error) if error.is_our_mistake() => tracing::warn!(%error, "Discord refused a message"),
            Err(error) => tracing::debug!(%error, "could not edit or post a message"),
        }
        false
    }
}
