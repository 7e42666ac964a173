//! Pings players to their board or seat. Each channel that owes pings has one task, which posts them together.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::FrontEnd;
use super::channels::Channel;
use super::incoming::Ticket;
use super::messages::Message;
use super::routes::Failure;
use crate::model::{ChannelId, Sight};
use crate::view::{self, Call, Subject};

/// Pings that fall due within this time share a message.
const GATHERING: Duration = Duration::from_millis(500);
/// Discord limits posts in a channel to about one every two seconds.
const BETWEEN_PINGS: Duration = Duration::from_millis(1500);
const TRIES: u32 = 3;

#[derive(Clone)]
pub struct Owed {
    subject: Subject,
    call: Call,
    /// A reminder is owed for as long as its turn lasts. Any other ping is owed only while its message is behind.
    is_reminder: bool,
}

impl FrontEnd {
    pub(super) fn remind(self: &Arc<Self>, subject: Subject, call: Call) {
        if let Some(turn) = call.turn {
            self.change_channel(turn.channel, |channel| channel.owed.push(Owed { subject, call, is_reminder: true }));
        }
    }

    /// Pings those who are waiting on a message that cannot be edited, each once until it has an address again.
    pub(super) fn ping_those_waiting(self: &Arc<Self>, subject: Subject) {
        let Some(live) = self.messages.if_known(subject, |message| message.live().clone()) else { return };
        for call in live.calls {
            let owed = Owed { subject, call, is_reminder: false };
            if self.messages.if_known(subject, |message| message.has_called(&owed.call)) == Some(true) {
                self.note_called(&owed);
            } else {
                self.change_channel(live.place.channel, |channel| channel.owed.push(owed));
            }
        }
    }

    /// Takes in an answered interaction, whose token may be the way to post that its channel was waiting for.
    pub(super) fn note_way_to_post(self: &Arc<Self>, ticket: &Ticket) {
        let token = (!ticket.is_hidden).then(|| Arc::clone(&ticket.token));
        if let Some((place, _)) = ticket.sender {
            self.change_channel(place.channel, |channel| channel.note(ticket.may_post, token));
        }
    }

    fn change_channel(self: &Arc<Self>, id: ChannelId, change: impl FnOnce(&mut Channel)) {
        let needs_a_pinger = self.channels.with(id, |channel| {
            change(channel);
            !channel.owed.is_empty() && !std::mem::replace(&mut channel.has_a_pinger, true)
        });
        if needs_a_pinger {
            self.tasks.spawn(Arc::clone(self).ping_all(id));
        }
    }

    /// Ends when nothing is owed, or when there is no way to post. The next token starts it again.
    async fn ping_all(self: Arc<Self>, id: ChannelId) {
        loop {
            sleep(GATHERING).await;
            let mut owed = self.channels.with(id, |channel| std::mem::take(&mut channel.owed));
            self.keep_those_still_owed(&mut owed);
            let has_a_way = self.ping_some(id, &mut owed).await;
            let goes_on = self.channels.with(id, |channel| {
                channel.owed.splice(..0, owed);
                channel.has_a_pinger = !channel.owed.is_empty() && (has_a_way || channel.has_a_follow_up());
                channel.has_a_pinger
            });
            if !goes_on {
                return;
            }
            sleep(BETWEEN_PINGS).await;
        }
    }

    fn keep_those_still_owed(&self, owed: &mut Vec<Owed>) {
        let mut seen = std::collections::HashSet::new();
        owed.retain(|Owed { subject, call, is_reminder }| {
            let is_owed = |message: &mut Message| {
                let mut calls = message.live().calls.iter().filter(|current| current.player.id == call.player.id);
                if *is_reminder {
                    calls.any(|current| current.turn == call.turn)
                } else {
                    calls.next().is_some() && message.is_behind() && !message.has_called(call)
                }
            };
            self.messages.if_known(*subject, is_owed).unwrap_or(*is_reminder && !call.is_overdue(self.bot.now()))
                && seen.insert(call.player.id)
        });
    }

    /// Posts one message, and takes those whom it pinged out of `owed`. Returns whether there was a way to post.
    async fn ping_some(&self, channel: ChannelId, owed: &mut Vec<Owed>) -> bool {
        let Some(first) = owed.first() else { return true };
        let sharing = owed.iter().filter(|other| other.call.can_share_a_message_with(&first.call));
        let screen = view::ping(&sharing.map(|owed| owed.call.clone()).collect::<Vec<_>>(), self.bot.now());
        let nonce = rand::random::<u64>().to_string();
        for tries in 1..=TRIES {
            match self.post(channel, &screen, &nonce).await {
                Ok(_) => {
                    owed.extract_if(.., |owed| screen.pings.contains(&owed.call.player.id))
                        .for_each(|owed| self.note_called(&owed));
                    break;
                }
                // A second ping does less harm than none.
                Err(Failure::Temporary(asked) | Failure::Unsure(asked)) => sleep(asked.max(GATHERING * tries)).await,
                Err(Failure::Deleted | Failure::NoRoute) => return false,
            }
        }
        true
    }

    fn note_called(&self, owed: &Owed) {
        let turn = self.messages.if_known(owed.subject, |message| message.note_called(owed.call.player.id));
        self.report_sight(turn.flatten().into_iter(), Sight::Called, Instant::now());
    }
}
