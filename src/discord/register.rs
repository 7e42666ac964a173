//! Registers the catalog's commands in one place only: everywhere, or in the test server.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, GuildId, InstallationContext, InteractionContext,
    Permissions,
};
use serenity::http::{LightMethod, Request, Route};

use super::{Application, Error, rest};
use crate::command::{CATALOG, Group, Kind, OptionSpec};
use crate::store::Store;

/// Registration is tightly rate-limited, and several processes may start together.
const PATIENCE: Duration = Duration::from_mins(1);
const LAST_TEST_SERVER: &str = "test_server";
const ENTRY_POINT: u8 = 4;

pub async fn register(application: &Application, test_server: Option<GuildId>, store: &Store) -> Result<(), Error> {
    let failed = |cause| Error::Request { action: "register the commands", cause };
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

    let ours = CATALOG.iter().map(|group| json!(command(group, test_server.is_none().then_some(application))));
    let listing =
        Request::new(everywhere, LightMethod::Get).params(Some(vec![("with_localizations", "true".to_owned())]));
    let mut global: Vec<Value> = application.rest.fetch(listing, PATIENCE).await.map_err(failed)?;
    let listed = global.len();
    let Some(server) = test_server else {
        // Discord refuses an overwrite that leaves out an Activity's Entry Point command.
        global.retain(|command| command["type"] == ENTRY_POINT);
        global.extend(ours);
        return put(application, everywhere, &global).await.map_err(failed);
    };
    put(application, in_server(server), &ours.collect::<Vec<_>>()).await.map_err(|cause| {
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
    let request = Request::new(route, LightMethod::Put).body(Some(json!(commands).to_string().into_bytes()));
    application.rest.fetch::<serde::de::IgnoredAny>(request, PATIENCE).await.map(drop)
}

/// Only a global command says where it may be installed and used.
fn command(group: &Group, global: Option<&Application>) -> CreateCommand {
    let subcommands = group.commands.iter().map(|spec| {
        CreateCommandOption::new(CommandOptionType::SubCommand, spec.name, spec.about)
            .set_sub_options(spec.options.iter().map(option))
    });
    let mut command = CreateCommand::new(group.name).description(group.about).set_options(subcommands.collect());
    let (mut installs, mut contexts) = (vec![InstallationContext::Guild], vec![InteractionContext::Guild]);
    if group.moderators_only {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    } else {
        contexts.push(InteractionContext::BotDm);
        if global.is_some_and(|application| application.allows_user_installs) {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    if global.is_some() { command.integration_types(installs).contexts(contexts) } else { command }
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let new = |kind| CreateCommandOption::new(kind, spec.name, spec.about).required(spec.required);
    match spec.kind {
        Kind::Number { most } => most
            .into_iter()
            .fold(new(CommandOptionType::Integer).min_int_value(1), |option, most| option.max_int_value(most.into())),
        Kind::Choice(choices) => choices
            .iter()
            .fold(new(CommandOptionType::String), |option, &choice| option.add_string_choice(choice, choice)),
        Kind::Text { longest } => new(CommandOptionType::String).max_length(longest),
        Kind::Flag => new(CommandOptionType::Boolean),
        Kind::Player => new(CommandOptionType::User),
    }
}
