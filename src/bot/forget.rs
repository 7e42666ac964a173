//! Erasing a player, even while others are naming them.

use super::challenge::Invitations;
use super::lock;
use super::sessions::{ATTEMPTS, Sessions};
use crate::model::{ChannelDraft, Closing, Ending, EventId, Notice, PlayerId};
use crate::store::Fault;

/// Nobody can challenge the player while this lives.
struct Leaving<'a>(&'a Invitations, PlayerId);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        lock(&self.0.being_forgotten).retain(|&player| player != self.1);
    }
}

/// Returns the news for others, and the events whose public messages may still name the player.
pub async fn forget(
    sessions: &Sessions,
    invitations: &Invitations,
    player: PlayerId,
) -> Result<(Vec<Notice>, Vec<EventId>), Fault> {
    lock(&invitations.being_forgotten).push(player);
    let _leaving = Leaving(invitations, player);
    let store = &sessions.store;
    let events = store.events_naming(player, None).await?;
    let mut notices = Vec::new();
    // A challenge that began earlier must not outlast this and name them afresh.
    drop(invitations.being_made.write().await);
    for _ in 0..ATTEMPTS {
        // Another change that names them may be waiting for its commit.
        store.probe().await?;
        for place in store.places_of(player).await? {
            notices.extend(sessions.intervene(place.channel, |draft| leave_channel(draft, player)).await?.1);
        }
        match store.forget(player).await {
            Err(Fault::Stale) => {}
            erased => return erased.map(|()| (notices, events)),
        }
    }
    Err(Fault::Stale)
}

fn leave_channel(draft: &mut ChannelDraft, player: PlayerId) {
    draft.close_challenges(|open| open.names(player), Closing::Cancelled);
    if let Some(mut game) = draft.game_of(player).cloned()
        && let Some(side) = game.side_of(player)
    {
        game.forfeit(side, Ending::Resigned, draft.dealer.now.steady);
        draft.update_and_notify(game);
    }
    draft.erase_from_arena(player);
    draft.erase_as_a_setter(player);
}
