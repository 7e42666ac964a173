//! The fields of an interaction that we use.
//!
//! serenity gives up on an event if any field is not as it expects, even one that nobody reads. It
//! then hands over the bare JSON, from which the same fields are read.

use std::num::NonZeroU64;

use serde_json::Value as Json;
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData, CommandDataOptionValue,
    ComponentInteractionDataKind, Interaction, InteractionContext, InteractionId, Member, MessageFlags, Permissions,
    User,
};

use crate::command::Value;
use crate::model::{MessageId, Player, Role, RoleId};

const SLASH_COMMAND: u8 = 2;
const CLICK: u8 = 3;
const BOT_DM: u8 = 1;
/// The three kinds of channel that are threads.
const THREADS: [u8; 3] = [10, 11, 12];
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

/// It is not `Debug`, since the token is a secret.
pub struct Payload {
    pub id: InteractionId,
    pub token: String,
    pub locale: String,
    pub is_click: bool,
    pub clicked: Option<Clicked>,
    /// `None` if a field that we need is missing.
    pub body: Option<(Origin, Input)>,
}

/// The message whose button or menu was used.
#[derive(Clone, Copy)]
pub struct Clicked {
    pub id: MessageId,
    pub is_private: bool,
}

impl Clicked {
    fn new(id: u64, flags: MessageFlags) -> Self {
        Self { id: MessageId(id.cast_signed()), is_private: flags.contains(MessageFlags::EPHEMERAL) }
    }
}

pub struct Origin {
    pub server: Option<u64>,
    pub server_locale: Option<String>,
    pub channel: u64,
    pub player: Player,
    pub permissions: Permissions,
    pub bot_permissions: Permissions,
    pub is_in_a_thread: bool,
    pub is_bot_dm: bool,
    pub is_user_install_only: bool,
}

pub enum Input {
    Slash { group: String, name: String, options: Vec<(String, Value)> },
    Click { custom_id: String, picked: Option<String> },
}

/// A player goes by the first of their names that does not look blank.
fn player(id: u64, names: [Option<&str>; 3]) -> Player {
    let mut candidates = names.into_iter().flatten().map(|name| Player::new(id.cast_signed(), name));
    candidates.find(|player| !player.name.is_blank()).unwrap_or_else(|| Player::new(id.cast_signed(), ""))
}

fn role(id: u64, is_mentionable: bool) -> Value {
    Value::Role(Role { id: RoleId(id.cast_signed()), is_mentionable })
}

impl Payload {
    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn from_parsed(interaction: Interaction) -> Option<Self> {
        // The two kinds have the same fields, and no type in common.
        macro_rules! payload {
            ($event:ident, $member:expr, $clicked:expr, $input:expr) => {{
                let member: Option<&Member> = $member;
                let clicked: Option<Clicked> = $clicked;
                let origin = Origin {
                    server: $event.guild_id.map(Into::into),
                    server_locale: $event.guild_locale,
                    channel: $event.channel_id.get(),
                    player: parsed_player(&$event.user, member.and_then(|member| member.nick.as_deref())),
                    permissions: member.and_then(|member| member.permissions).unwrap_or_default(),
                    bot_permissions: $event.app_permissions.unwrap_or_default(),
                    is_in_a_thread: $event.channel.is_some_and(|channel| THREADS.contains(&channel.kind.into())),
                    is_bot_dm: $event.context == Some(InteractionContext::BotDm),
                    is_user_install_only: is_user_install_only(&$event.authorizing_integration_owners),
                };
                // serenity makes up a user with no name if the event has none.
                let body = $input.filter(|_| !$event.user.name.is_empty()).map(|input| (origin, input));
                Self {
                    id: $event.id,
                    token: $event.token,
                    locale: $event.locale,
                    is_click: clicked.is_some(),
                    clicked,
                    body,
                }
            }};
        }
        Some(match interaction {
            Interaction::Command(slash) => payload!(slash, slash.member.as_deref(), None, parsed_command(&slash.data)),
            Interaction::Component(click) => {
                let picked = match click.data.kind {
                    ComponentInteractionDataKind::StringSelect { mut values } => Some(values.pop().unwrap_or_default()),
                    _ => None,
                };
                payload!(
                    click,
                    click.member.as_ref(),
                    Some(Clicked::new(click.message.id.get(), click.message.flags.unwrap_or_default())),
                    Some(Input::Click { custom_id: click.data.custom_id, picked })
                )
            }
            _ => return None,
        })
    }

    pub fn from_json(event: &Json) -> Option<Self> {
        let is_click = event["type"] == CLICK;
        let input = if is_click { json_click(&event["data"]) } else { json_command(&event["data"]) };
        (is_click || event["type"] == SLASH_COMMAND).then_some(Self {
            id: NonZeroU64::new(number(&event["id"])?)?.into(),
            token: text(&event["token"])?,
            locale: text(&event["locale"]).unwrap_or_default(),
            is_click,
            clicked: number(&event["message"]["id"]).map(|id| {
                Clicked::new(id, MessageFlags::from_bits_truncate(number(&event["message"]["flags"]).unwrap_or(0)))
            }),
            body: json_origin(event).zip(input),
        })
    }
}

fn is_user_install_only(AuthorizingIntegrationOwners(owners): &AuthorizingIntegrationOwners) -> bool {
    !owners.is_empty() && owners.iter().all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
}

fn parsed_player(user: &User, nick: Option<&str>) -> Player {
    player(user.id.get(), [nick, user.global_name.as_deref(), Some(&user.name)])
}

fn parsed_command(data: &CommandData) -> Option<Input> {
    let value = |value: &CommandDataOptionValue| {
        Some(match value {
            CommandDataOptionValue::Integer(number) => Value::Integer(*number),
            CommandDataOptionValue::String(text) => Value::Text(text.clone()),
            CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
            CommandDataOptionValue::Role(id) => role(id.get(), data.resolved.roles.get(id)?.mentionable),
            CommandDataOptionValue::User(id) => {
                let user = data.resolved.users.get(id)?;
                let member = data.resolved.members.get(id);
                Value::Player {
                    player: parsed_player(user, member.and_then(|member| member.nick.as_deref())),
                    is_bot: user.bot,
                }
            }
            _ => return None,
        })
    };
    let subcommand = data.options.first()?;
    let CommandDataOptionValue::SubCommand(options) = &subcommand.value else { return None };
    let options =
        options.iter().map(|option| Some((option.name.clone(), value(&option.value)?))).collect::<Option<_>>()?;
    Some(Input::Slash { group: data.name.clone(), name: subcommand.name.clone(), options })
}

fn text(value: &Json) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// Discord writes ids and permissions as text.
fn number(value: &Json) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn json_player(user: &Json, member: &Json) -> Option<Player> {
    Some(player(number(&user["id"])?, [&member["nick"], &user["global_name"], &user["username"]].map(Json::as_str)))
}

fn json_origin(event: &Json) -> Option<Origin> {
    let member = &event["member"];
    let owners = &event["authorizing_integration_owners"];
    Some(Origin {
        server: number(&event["guild_id"]).or_else(|| number(&event["guild"]["id"])),
        server_locale: text(&event["guild_locale"]),
        channel: number(&event["channel_id"]).or_else(|| number(&event["channel"]["id"]))?,
        player: json_player(member.get("user").unwrap_or(&event["user"]), member)?,
        permissions: Permissions::from_bits_truncate(number(&member["permissions"]).unwrap_or(0)),
        bot_permissions: Permissions::from_bits_truncate(number(&event["app_permissions"]).unwrap_or(0)),
        is_in_a_thread: THREADS.iter().any(|&kind| event["channel"]["type"] == kind),
        is_bot_dm: event["context"] == BOT_DM,
        is_user_install_only: owners.get(USER_INSTALL).is_some() && owners.get(SERVER_INSTALL).is_none(),
    })
}

fn json_click(data: &Json) -> Option<Input> {
    Some(Input::Click { custom_id: text(&data["custom_id"])?, picked: text(&data["values"][0]) })
}

fn json_command(data: &Json) -> Option<Input> {
    const USER_OPTION: u8 = 6;
    const ROLE_OPTION: u8 = 8;
    let option = |option: &Json| {
        let value = match &option["value"] {
            Json::String(id) if option["type"] == USER_OPTION => {
                let user = &data["resolved"]["users"][id];
                Value::Player {
                    player: json_player(user, &data["resolved"]["members"][id])?,
                    is_bot: user["bot"] == true,
                }
            }
            Json::String(id) if option["type"] == ROLE_OPTION => {
                role(id.parse().ok()?, data["resolved"]["roles"][id]["mentionable"] == true)
            }
            Json::String(text) => Value::Text(text.clone()),
            Json::Bool(flag) => Value::Flag(*flag),
            number => Value::Integer(number.as_i64()?),
        };
        Some((text(&option["name"])?, value))
    };
    let subcommand = &data["options"][0];
    let options = subcommand["options"].as_array().into_iter().flatten().map(option).collect::<Option<_>>()?;
    Some(Input::Slash { group: text(&data["name"])?, name: text(&subcommand["name"])?, options })
}
