//! Keeps messages true. Each one that is behind has one task, its keeper, which works until it is not.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::FrontEnd;
use super::address::Address;
use super::messages::{Job, Message, Showing};
use super::routes::Failure;
use crate::model::{Notice, Place, Sight, TurnId};
use crate::view::{self, Live, Screen, Subject};

const BETWEEN_EDITS_OF_AN_EVENT: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// After failing for this long, the keeper pings those who are waiting, and goes on trying.
const PATIENCE: Duration = Duration::from_secs(3);
const TRIES_TO_SHRINK: u32 = 4;

/// An answer that is on its way to a message. Unless it is said to have arrived, dropping it counts as a failure.
pub struct Answering {
    front: Arc<FrontEnd>,
    write: Showing,
    pub arrived_at: Option<Address>,
}

impl Drop for Answering {
    fn drop(&mut self) {
        let Some(live) = &self.write.screen.live else { return };
        if self.arrived_at.is_some() {
            self.front.report_sight(live.turns(), Sight::Shown, Instant::now());
        }
        self.front.change(live, |message| message.end_answer(&self.write, self.arrived_at.take()));
    }
}

impl FrontEnd {
    /// Starts showing these notices, which have been true since a given moment, and returns at once.
    pub fn show(self: &Arc<Self>, notices: Vec<Notice>, since: Instant) {
        for notice in notices {
            if let Some((subject, call)) = view::reminder(&notice) {
                self.remind(subject, call);
                continue;
            }
            let screen = Arc::new(view::render_notice(&notice, self.bot.now()));
            if let Some(live) = &screen.live {
                self.change(live, |message| self.want(message, &screen, live, since));
            }
        }
    }

    /// Notes that a screen is about to be sent as an answer. `None` if its message will never change.
    pub(super) fn answering(self: &Arc<Self>, screen: &Arc<Screen>, since: Instant) -> Option<Answering> {
        let live = screen.live.as_ref()?;
        let write = self.messages.with(live, |message| {
            self.want(message, screen, live, since);
            message.begin_answer(Arc::clone(screen))
        });
        Some(Answering { front: Arc::clone(self), write, arrived_at: None })
    }

    /// Notes that a subject is shown at an address that no answer of this process has written to.
    pub(super) fn adopt(self: &Arc<Self>, live: &Live, address: Address) {
        self.change(live, |message| message.adopt(address, live.remnant.clone()));
    }

    fn want(&self, message: &mut Message, screen: &Arc<Screen>, live: &Live, since: Instant) {
        self.report_sight(message.want(screen, live).into_iter(), Sight::Moot, since);
        self.report_sight(message.untold_turns(), Sight::OnItsWay, since);
    }

    pub(super) fn report_sight(&self, turns: impl Iterator<Item = TurnId>, sight: Sight, at: Instant) {
        for turn in turns {
            self.bot.uptime().report_sight(turn, sight, self.bot.now().steady - at.elapsed());
        }
    }

    /// Every change to a message goes through here, so that none is left behind without a keeper.
    fn change(self: &Arc<Self>, live: &Live, change: impl FnOnce(&mut Message)) {
        let needs_a_keeper = self.messages.with(live, |message| {
            change(message);
            message.needs_a_keeper()
        });
        if needs_a_keeper {
            self.tasks.spawn(Arc::clone(self).keep(live.subject, live.place));
        }
    }

    async fn keep(self: Arc<Self>, subject: Subject, place: Place) {
        let mut failing_since = None;
        while let Some(job) = self.messages.if_known(subject, Message::next_job).flatten() {
            match job {
                Job::Shrink(address, remnant) => self.shrink(subject, place, &address, remnant).await,
                Job::Edit(address, write) => match Box::pin(self.try_to_show(subject, place, address, &write)).await {
                    Some(asked) => {
                        let failing_for = failing_since.get_or_insert_with(Instant::now).elapsed();
                        if failing_for.max(asked) >= PATIENCE {
                            self.ping_those_waiting(subject);
                        }
                        sleep(failing_for.clamp(FIRST_PAUSE, LONGEST_PAUSE).max(asked)).await;
                    }
                    None => failing_since = None,
                },
            }
        }
    }

    /// Returns how long Discord asks to wait, if the edit failed in a way that may pass.
    async fn try_to_show(
        self: &Arc<Self>,
        subject: Subject,
        place: Place,
        address: Option<Address>,
        write: &Showing,
    ) -> Option<Duration> {
        let note = |change: &dyn Fn(&mut Message)| self.messages.if_known(subject, change);
        let turns = || write.screen.live.iter().flat_map(Live::turns);
        let address = self.with_stored_id(subject, address).await;
        let edited = match &address {
            Some(address) => self.edit(place.channel, address, &write.screen).await,
            None => Err(Failure::NoRoute),
        };
        match edited {
            Ok(()) => {
                self.report_sight(turns(), Sight::Shown, Instant::now());
                note(&|message| message.end_write(write, true));
                if let Subject::Event(_) = subject {
                    self.stopping.run_until_cancelled(sleep(BETWEEN_EDITS_OF_AN_EVENT)).await;
                }
            }
            Err(Failure::Temporary(pause) | Failure::Unsure(pause)) => {
                note(&|message| message.end_write(write, false));
                return Some(pause);
            }
            Err(failure @ (Failure::Deleted | Failure::NoRoute)) => {
                if let (Failure::Deleted, Some(address)) = (failure, &address) {
                    self.report_sight(turns(), Sight::Moot, Instant::now());
                    note(&|message| message.forget_address(address));
                    if let Subject::Event(event) = subject {
                        _ = self.bot.store().note_deleted_opening(event).await;
                    }
                }
                note(&|message| message.give_up(write));
                self.ping_those_waiting(subject);
            }
        }
        None
    }

    /// Cuts a message that a newer one has replaced down to a line. Under load, a solo game's old board stays as it is.
    async fn shrink(&self, subject: Subject, place: Place, address: &Address, remnant: String) {
        let could_mislead = self.messages.if_known(subject, |message| !message.live().calls.is_empty()) == Some(true);
        if !could_mislead && (!self.admission.has_room_to_spare() || self.background.available_permits() == 0) {
            return;
        }
        let screen = Screen::public(remnant);
        for tries in 1..=TRIES_TO_SHRINK {
            match self.edit(place.channel, address, &screen).await {
                Err(Failure::Temporary(asked) | Failure::Unsure(asked)) => sleep(asked.max(FIRST_PAUSE * tries)).await,
                Ok(()) | Err(Failure::Deleted | Failure::NoRoute) => return,
            }
        }
    }
}
