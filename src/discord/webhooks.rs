//! What an interaction's token can do once the interaction is answered.

use std::time::Duration;

use serenity::all::MessageId;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;

use super::live::Address;
use super::{Application, message, rest};
use crate::view::Screen;

/// How long each is retried.
pub const PATIENCE: Duration = Duration::from_secs(20);

impl Application {
    pub(super) async fn edit(&self, address: &Address, body: Option<Vec<u8>>) -> Result<(), rest::Error> {
        let (application_id, token) = (self.id, &*address.token);
        let route = match address.message {
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token, message_id },
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        };
        self.rest.send(Request::new(route, LightMethod::Patch).body(body), Instant::now() + PATIENCE).await.map(drop)
    }

    pub(super) async fn delete(&self, token: &str) -> Result<(), rest::Error> {
        let route = Route::WebhookOriginalInteractionResponse { application_id: self.id, token };
        self.rest.send(Request::new(route, LightMethod::Delete), Instant::now() + PATIENCE).await.map(drop)
    }

    pub(super) async fn follow_up(
        &self,
        token: &str,
        screen: &Screen,
        patience: Duration,
    ) -> Result<MessageId, rest::Error> {
        #[derive(serde::Deserialize)]
        struct Sent {
            id: MessageId,
        }
        let route = Route::WebhookFollowupMessages { application_id: self.id, token };
        let request = Request::new(route, LightMethod::Post).body(message::follow_up(screen));
        self.rest.fetch(request, patience).await.map(|sent: Sent| sent.id)
    }
}
