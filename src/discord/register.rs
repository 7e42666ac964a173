//! Registers the catalog's commands in one place only: everywhere, or in the test server.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;
use serenity::all::GuildId;
use serenity::http::{LightMethod, Request, Route};

use super::definitions::{Scope, definitions};
use super::{Application, Error, rest};
use crate::command::CATALOG;
use crate::store::Store;

/// Registration is tightly rate-limited, and several processes may start together.
const PATIENCE: Duration = Duration::from_mins(1);
const LAST_TEST_SERVER: &str = "test_server";
const ENTRY_POINT: u8 = 4;

pub async fn register(application: &Application, test_server: Option<GuildId>, store: &Store) -> Result<(), Error> {
    let failed = |cause| Error::request("register the commands", cause);
    let in_server = |guild_id| Route::GuildCommands { application_id: application.id, guild_id };
    let everywhere = Route::Commands { application_id: application.id };

    // The old place is cleared before the new one is noted, so a crash in between forgets neither.
    let noted = store.note(LAST_TEST_SERVER).await.map_err(Error::Store)?;
    let previous = noted.filter(|&id| id != 0).map(|id| GuildId::new(id.cast_unsigned()));
    if previous != test_server {
        if let Some(previous) = previous {
            put(application, in_server(previous), &[])
                .await
                .or_else(|cause| if is_out_of_reach(&cause) { Ok(()) } else { Err(failed(cause)) })?;
        }
        store
            .set_note(LAST_TEST_SERVER, test_server.map_or(0, |id| id.get().cast_signed()))
            .await
            .map_err(Error::Store)?;
    }

    let global_scope = Scope::Global { allows_user_installs: application.allows_user_installs };
    let ours = definitions(if test_server.is_some() { Scope::TestServer } else { global_scope });
    let listing =
        Request::new(everywhere, LightMethod::Get).params(Some(vec![("with_localizations", "true".to_owned())]));
    let mut global: Vec<Value> = application.rest.fetch_at_start(listing, PATIENCE).await.map_err(failed)?;
    let listed = global.len();
    let Some(server) = test_server else {
        // Discord refuses an overwrite that leaves out an Activity's Entry Point command.
        global.retain(|command| command["type"] == ENTRY_POINT);
        global.extend(ours);
        return put(application, everywhere, &global).await.map_err(failed);
    };
    put(application, in_server(server), &ours).await.map_err(|cause| {
        if is_out_of_reach(&cause) {
            Error::NotInvited { server, invite: application.invite_link() }
        } else {
            failed(cause)
        }
    })?;
    global
        .retain(|command| CATALOG.iter().all(|group| command["name"] != group.name) || command["type"] == ENTRY_POINT);
    if global.len() < listed {
        put(application, everywhere, &global).await.map_err(failed)?;
    }
    tracing::info!(%server, "commands appear in the test server only; unset DISCORD_GUILD_ID to offer them everywhere");
    Ok(())
}

fn is_out_of_reach(cause: &rest::Error) -> bool {
    matches!(cause.status(), Some(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND))
}

async fn put(application: &Application, route: Route<'_>, commands: &[Value]) -> Result<(), rest::Error> {
    let request = Request::new(route, LightMethod::Put).body(serde_json::to_vec(commands).ok());
    application.rest.fetch_at_start::<serde::de::IgnoredAny>(request, PATIENCE).await.map(drop)
}
