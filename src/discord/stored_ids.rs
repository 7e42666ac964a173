//! The ids of the messages that several people watch, which are stored so that they outlive tokens and restarts.

use super::FrontEnd;
use super::address::Address;
use crate::model::{MessageId, Part, Place, Post};
use crate::view::{Live, Subject};

/// These are an event's own message, and the board of a duel that is under way.
pub fn is_worth_storing(live: &Live) -> bool {
    match live.subject {
        Subject::Event(_) => true,
        Subject::Game(_) => !live.calls.is_empty(),
        Subject::Daily(..) | Subject::Run(..) | Subject::Seat(..) => false,
    }
}

impl FrontEnd {
    pub(super) async fn store_id(&self, subject: Subject, place: Place, id: MessageId) {
        let store = self.bot.store();
        let stored = match subject {
            Subject::Event(event) => store.note_post(Post { event, part: Part::Opening, place }, Some(id)).await,
            Subject::Game(game) => store.note_board(game, id).await,
            Subject::Daily(..) | Subject::Run(..) | Subject::Seat(..) => Ok(()),
        };
        if let Err(fault) = stored {
            tracing::warn!(%fault, "could not store the id of a message");
        }
    }

    /// An event has one message, so its stored id completes any address. A game may have had several boards.
    pub(super) async fn with_stored_id(&self, subject: Subject, address: Option<Address>) -> Option<Address> {
        let store = self.bot.store();
        let stored = match (subject, &address) {
            (Subject::Event(event), None | Some(Address { message: None, .. })) => store.opening_message(event).await,
            (Subject::Game(game), None) => store.board_message(game).await,
            _ => return address,
        };
        stored.ok().flatten().map(Address::in_channel).into_iter().chain(address).reduce(Address::merged_with)
    }
}
