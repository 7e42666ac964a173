//! Time limits. Only a sweep ends a game, under the channel's lock, so a late click is a move or a
//! forfeit and never both. A stored deadline counts only once its shard has been up for a whole turn.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use futures_util::future::join_all;
use strum::VariantArray;

use super::{Bot, Closing, Reply, Stop, lock};
use crate::model::{Change, Ending, Game, Place, ServerId, Session, Shards, Timer, Timestamp};
use crate::store::{Fault, within};

/// Any longer off the gateway is downtime.
pub const LONGEST_BLIP: Duration = Duration::from_secs(30);
const SWEEP_LIMIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Uptime {
    connected: Shards,
    spells: HashMap<u32, Spell>,
    /// From a fault of the database until it next takes a write.
    database_down_since: Option<Timestamp>,
    /// When a fault too short to be downtime may last have kept a player from moving.
    last_blip: Option<Timestamp>,
}

/// An unbroken time on the gateway.
struct Spell {
    since: Timestamp,
    last_seen: Timestamp,
}

impl Uptime {
    fn report(&mut self, connected: &Shards, now: Timestamp) {
        for &shard in &connected.ids {
            let spell = self.spells.entry(shard).or_insert(Spell { since: now, last_seen: now });
            if now > spell.last_seen + LONGEST_BLIP {
                spell.since = now;
            }
            spell.last_seen = now;
        }
        self.connected.clone_from(connected);
    }

    fn up_since(&self, server: ServerId) -> Option<Timestamp> {
        Some(self.spells.get(&self.connected.shard_of(server)?)?.since)
    }

    fn connected_since(&self, moment: Timestamp) -> Shards {
        let mut shards = self.connected.clone();
        shards.ids.retain(|shard| self.spells.get(shard).is_some_and(|spell| spell.since <= moment));
        shards
    }
}

impl Bot {
    /// Ends whatever has run out on the `connected` shards, and returns every game and challenge
    /// that has ended away from its own message. Call it every second or so.
    ///
    /// A dead connection can look alive for a minute, so `reachable` is awaited before anything ends.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn sweep(&self, connected: &Shards, reachable: impl Future<Output = bool>) -> Result<Vec<Reply>, Fault> {
        lock(&self.uptime).report(connected, self.now());
        let expired = within(SWEEP_LIMIT, self.expire_overdue(reachable)).await;
        expired.map_err(|fault| self.count_as_downtime(fault))?;
        Ok(std::mem::take(&mut lock(&self.notices)))
    }

    async fn expire_overdue(&self, reachable: impl Future<Output = bool>) -> Result<(), Fault> {
        let down_since = lock(&self.uptime).database_down_since;
        if let Some(since) = down_since {
            self.store.probe().await?;
            lock(&self.uptime).database_down_since = None;
            self.make_up_for(self.now().since(since));
        }
        let (now, mut places) = (self.now(), BTreeSet::new());
        for &timer in Timer::VARIANTS {
            let shards = lock(&self.uptime).connected_since(now - self.limit(timer));
            if !shards.ids.is_empty() && self.reprieve(timer) <= Some(now) {
                places.extend(self.store.overdue(timer, &shards, now).await?);
            }
        }
        if !places.is_empty() && !reachable.await {
            self.make_up_for(Duration::ZERO);
            return Ok(());
        }
        join_all(places.into_iter().map(|place| self.expire(place))).await.into_iter().collect()
    }

    async fn expire(&self, place: Place) -> Result<(), Fault> {
        let expired = self.intervene(place, Closing::Lapsed, |session, change| {
            let now = self.now();
            let is_due =
                |timer, stored| self.real_deadline(place.server, timer, stored).is_some_and(|deadline| deadline <= now);
            for mut game in session.games.iter().filter(|game| is_due(game.timer(), game.deadline)).cloned() {
                game.forfeit(game.mover(), Ending::TimedOut, now);
                change.updated.push(game);
            }
            change
                .closed
                .extend(session.challenges.iter().filter(|open| is_due(Timer::Challenge, open.deadline)).cloned());
        });
        match expired.await {
            // One channel must not stop the clocks of all.
            Err(fault @ Fault::Damaged(_)) => tracing::error!(channel = place.channel.0, %fault, "cannot end a game"),
            expired => drop(expired?),
        }
        Ok(())
    }

    /// A change that no click in that channel asked for. Returns how many games it touched.
    pub(super) async fn intervene(
        &self,
        place: Place,
        closing: Closing,
        decide: impl Fn(&Session, &mut Change),
    ) -> Result<usize, Fault> {
        let changed = self.change(place.channel, None, |session, change| {
            decide(session, change);
            Ok(change.updated.len())
        });
        match changed.await {
            Ok((games, change)) => {
                self.announce(change, closing);
                Ok(games)
            }
            Err(Stop::Fault(fault)) => Err(fault),
            Err(Stop::Refused(_) | Stop::Repeated) => Ok(0),
        }
    }

    /// Leaves word of a change for the next sweep, whose caller redraws the messages.
    pub(super) fn announce(&self, change: Change, closing: Closing) {
        let closed =
            change.closed.into_iter().filter(|closed| change.opened.iter().all(|opened| opened.id != closed.id));
        let games = change.updated.into_iter().map(Reply::Redraw);
        lock(&self.notices).extend(games.chain(closed.map(|challenge| Reply::Closed(challenge, closing))));
    }

    fn limit(&self, timer: Timer) -> Duration {
        match timer {
            Timer::SoloTurn => self.settings.solo_turn_limit,
            Timer::DuelTurn => self.settings.duel_turn_limit,
            Timer::Challenge => self.settings.challenge_limit,
        }
    }

    pub(super) fn new_deadline(&self, server: ServerId, timer: Timer) -> Option<Timestamp> {
        (server != ServerId::TERMINAL).then(|| self.now() + self.limit(timer))
    }

    pub(super) fn start_turn(&self, game: &mut Game) {
        if game.end.is_none() && game.daily.is_none() {
            game.deadline = self.new_deadline(game.place.server, game.timer());
        }
    }

    /// `None` if there is no deadline, or this process does not run that server's clock.
    fn real_deadline(&self, server: ServerId, timer: Timer, stored: Option<Timestamp>) -> Option<Timestamp> {
        let whole_turn = lock(&self.uptime).up_since(server)? + self.limit(timer);
        Some(stored?.max(whole_turn)).max(self.reprieve(timer))
    }

    /// Nothing ends just after a blip. A whole solo turn each time could keep a game for ever.
    fn reprieve(&self, timer: Timer) -> Option<Timestamp> {
        Some(lock(&self.uptime).last_blip? + self.limit(timer).min(self.settings.duel_turn_limit))
    }

    pub(super) fn show_real_deadline(&self, reply: &mut Reply) {
        if let Some(game) = reply.game_mut() {
            game.deadline = self.real_deadline(game.place.server, game.timer(), game.deadline).or(game.deadline);
        }
    }

    /// Nobody can move while the database is failing.
    pub(super) fn count_as_downtime(&self, fault: Fault) -> Fault {
        if matches!(fault, Fault::Database(_) | Fault::Timeout) {
            lock(&self.uptime).database_down_since.get_or_insert(self.now());
        }
        fault
    }

    /// Gives time back after an outage that has just ended: a whole turn, if it was more than a blip.
    pub(crate) fn make_up_for(&self, outage: Duration) {
        let (mut uptime, now) = (lock(&self.uptime), self.now());
        uptime.last_blip = Some(now);
        if outage > LONGEST_BLIP {
            uptime.spells.values_mut().for_each(|spell| spell.since = now);
        }
    }
}
