//! Decides which requests are worked on, so that each can be answered and nobody crowds others out.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use crate::bot::lock;
use crate::model::{ChannelId, PlayerId};

/// Enough for a burst of double taps.
const MOST_FOR_A_USER: usize = 8;

/// `max_in_flight`, or less if the system allows too few sockets. Work, refusals and edits each have
/// that many requests, and each request has a connection, so none ever waits for one.
pub fn capacity(max_in_flight: u32) -> usize {
    const OTHER_FILES: u64 = 128;
    let wanted = u64::from(max_in_flight);
    let files = rlimit::increase_nofile_limit(4 * wanted + OTHER_FILES).unwrap_or(u64::MAX);
    let allowed = (files.saturating_sub(OTHER_FILES) / 3).clamp(1, wanted);
    if allowed < wanted {
        tracing::warn!(files, allowed, "the limit on open files lowers max_in_flight");
    }
    usize::try_from(allowed).unwrap_or(usize::MAX)
}

pub struct Admission {
    capacity: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    is_closed: bool,
    working: usize,
    refusing: usize,
    /// Being worked on.
    by_channel: HashMap<ChannelId, usize>,
    /// Being worked on or refused.
    by_user: HashMap<PlayerId, usize>,
}

/// Why a request is turned away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crowding {
    ByItsSender,
    InItsChannel,
    Everywhere,
}

/// A place among the requests in flight, until it is dropped.
pub struct Pass<'a> {
    admission: &'a Admission,
    sender: (ChannelId, PlayerId),
    /// `Some`: it is only for saying "busy".
    pub crowding: Option<Crowding>,
}

impl Admission {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, counts: Mutex::default() }
    }

    /// Saying "busy" is work too, so past twice each limit there is no pass at all.
    pub fn admit(&self, channel: ChannelId, user: PlayerId) -> Result<Pass<'_>, Crowding> {
        let mut counts = lock(&self.counts);
        let of_user = counts.by_user.get(&user).copied().unwrap_or(0);
        let crowding = if of_user >= MOST_FOR_A_USER {
            Some(Crowding::ByItsSender)
        } else if counts.is_closed || counts.working >= self.capacity {
            Some(Crowding::Everywhere)
        } else {
            counts.by_channel.get(&channel).filter(|&&count| 2 * count >= self.capacity).map(|_| Crowding::InItsChannel)
        };
        match crowding {
            Some(crowding) if counts.refusing >= self.capacity || of_user >= 2 * MOST_FOR_A_USER => {
                return Err(crowding);
            }
            Some(_) => counts.refusing += 1,
            None => {
                counts.working += 1;
                *counts.by_channel.entry(channel).or_default() += 1;
            }
        }
        counts.by_user.insert(user, of_user + 1);
        Ok(Pass { admission: self, sender: (channel, user), crowding })
    }

    pub fn has_room_to_spare(&self) -> bool {
        4 * lock(&self.counts).working < 3 * self.capacity
    }

    pub fn close(&self) {
        lock(&self.counts).is_closed = true;
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut counts = lock(&self.admission.counts);
        let (channel, user) = self.sender;
        count_down(&mut counts.by_user, &user);
        if self.crowding.is_some() {
            counts.refusing -= 1;
        } else {
            counts.working -= 1;
            count_down(&mut counts.by_channel, &channel);
        }
    }
}

fn count_down<K: Hash + Eq>(counts: &mut HashMap<K, usize>, key: &K) {
    match counts.get_mut(key) {
        Some(count @ 2..) => *count -= 1,
        _ => drop(counts.remove(key)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many are worked on, refused and dropped.
    fn tally(passes: &[Result<Pass, Crowding>]) -> [usize; 3] {
        let count = |kind: fn(&&Result<Pass, Crowding>) -> bool| passes.iter().filter(kind).count();
        let working = count(|pass| pass.as_ref().is_ok_and(|pass| pass.crowding.is_none()));
        [working, count(|pass| pass.is_ok()) - working, count(|pass| pass.is_err())]
    }

    #[test]
    fn a_user_gets_a_handful_a_channel_half_and_everybody_the_rest() {
        let admission = Admission::new(100);
        let flood = |sender: fn(i64) -> (i64, i64), count| -> Vec<_> {
            (0..count).map(sender).map(|(channel, user)| admission.admit(ChannelId(channel), PlayerId(user))).collect()
        };
        let floods = [flood(|n| (n, -1), 30), flood(|n| (-1, n), 60), flood(|n| (100 + n, 100 + n), 200)];
        assert_eq!(floods.each_ref().map(|passes| tally(passes)), [[8, 8, 14], [50, 10, 0], [42, 82, 76]]);
        drop(floods);
        let counts = lock(&admission.counts);
        assert_eq!((counts.working, counts.refusing, counts.by_user.len(), counts.by_channel.len()), (0, 0, 0, 0));
    }
}
