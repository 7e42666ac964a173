//! Turns a slash command or a click into a request.

use serenity::all::{
    ChannelId, CommandData, CommandDataOptionValue, ComponentInteractionDataKind, GuildId, Interaction,
    InteractionContext, InteractionId, Member, User,
};

use crate::command::{Command, Control, Request, Value, parse_slash};
use crate::model::{self, Place, Player, Refusal, RequestId, ServerId};

/// What is needed to answer an interaction. Not `Debug`, since the token is a secret.
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub is_click: bool,
}

/// `None` for the kinds of interaction that the bot never asks for.
pub fn read(interaction: Interaction) -> Option<(Ticket, Result<Request, Refusal>)> {
    Some(match interaction {
        Interaction::Command(slash) => {
            let sender = Sender {
                server: slash.guild_id,
                channel: slash.channel_id,
                user: &slash.user,
                member: slash.member.as_deref(),
            };
            let request = slash_command(&slash.data).and_then(|command| match command {
                Command::Challenge { .. } if slash.context == Some(InteractionContext::BotDm) => {
                    Err(Refusal::NobodyToChallenge)
                }
                command => Ok(sender.request(slash.id, command)),
            });
            (Ticket { id: slash.id, token: slash.token, is_click: false }, request)
        }
        Interaction::Component(click) => {
            let picked = match &click.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    Some(values.first().map_or("", String::as_str))
                }
                _ => None,
            };
            let sender = Sender {
                server: click.guild_id,
                channel: click.channel_id,
                user: &click.user,
                member: click.member.as_ref(),
            };
            let request = Control::parse(&click.data.custom_id, picked)
                .map(|control| sender.request(click.id, Command::Click(control)));
            (Ticket { id: click.id, token: click.token, is_click: true }, request)
        }
        _ => return None,
    })
}

struct Sender<'a> {
    server: Option<GuildId>,
    channel: ChannelId,
    user: &'a User,
    member: Option<&'a Member>,
}

impl Sender<'_> {
    fn request(&self, id: InteractionId, command: Command) -> Request {
        let permissions = self.member.and_then(|member| member.permissions).unwrap_or_default();
        Request {
            id: RequestId(id.get().cast_signed()),
            place: Place {
                server: self.server.map_or(ServerId::DIRECT, |id| ServerId(id.get().cast_signed())),
                channel: model::ChannelId(self.channel.get().cast_signed()),
            },
            player: player(self.user, self.member.and_then(|member| member.nick.as_deref())),
            is_moderator: permissions.manage_guild() || permissions.administrator(),
            command,
        }
    }
}

fn player(user: &User, nick: Option<&str>) -> Player {
    Player::new(user.id.get().cast_signed(), nick.unwrap_or_else(|| user.display_name()))
}

fn slash_command(data: &CommandData) -> Result<Command, Refusal> {
    let subcommand = data.options.first().ok_or(Refusal::UnknownCommand)?;
    let CommandDataOptionValue::SubCommand(options) = &subcommand.value else { return Err(Refusal::UnknownCommand) };
    let given = options.iter().map(|option| Some((option.name.as_str(), value(data, &option.value)?)));
    parse_slash(&data.name, &subcommand.name, given.collect::<Option<_>>().ok_or(Refusal::UnknownCommand)?)
}

fn value(data: &CommandData, value: &CommandDataOptionValue) -> Option<Value> {
    Some(match value {
        CommandDataOptionValue::Integer(number) => Value::Integer(*number),
        CommandDataOptionValue::String(text) => Value::Text(text.clone()),
        CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
        CommandDataOptionValue::User(id) => {
            let user = data.resolved.users.get(id)?;
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Value::Player { player: player(user, nick), is_bot: user.bot }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::command::{Action, Target};
    use crate::model::GameId;
    use crate::nim::{Attempt, Source};

    fn parse(extra: &Json) -> Result<Request, Refusal> {
        let mut event = json!({
            "id": "900", "application_id": "1", "token": "t", "version": 1, "channel_id": "30", "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 1, "user": {"id": "7", "username": "ann7", "global_name": "Ann"},
        });
        event.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        read(serde_json::from_value(event).unwrap()).unwrap().1
    }

    fn slash(name: &str, options: &Json) -> Json {
        let resolved = json!({
            "users": {"8": {"id": "8", "username": "bob8"}, "9": {"id": "9", "username": "helper", "bot": true}},
            "members": {"8": {"roles": [], "nick": "Bobby"}},
        });
        let subcommand = json!({"name": name, "type": 1, "options": options});
        json!({"type": 2, "data": {"id": "2", "name": "nim", "type": 1, "options": [subcommand], "resolved": resolved}})
    }

    fn click(data: &Json) -> Json {
        json!({"type": 3, "data": data, "message": {
            "id": "5", "channel_id": "30", "author": {"id": "1", "username": "nimbot"}, "content": "", "type": 20,
            "timestamp": "2027-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "pinned": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        }})
    }

    #[test]
    fn a_draw_in_a_dm() {
        let options = json!([{"name": "n", "type": 4, "value": 3}, {"name": "pile", "type": 3, "value": "both"}]);
        let request = parse(&slash("draw", &options)).unwrap();
        assert_eq!(request.command, Command::Draw(Attempt { count: 3, from: Some(Source::Both) }));
        assert_eq!(
            (request.place.server, request.player, request.is_moderator),
            (ServerId::DIRECT, Player::new(7, "Ann"), false)
        );
    }

    #[test]
    fn a_member_has_a_nickname_and_permissions() {
        for (permissions, is_moderator) in [("32", true), ("8", true), ("2048", false)] {
            let mut event = slash("board", &json!([]));
            event["guild_id"] = json!("40");
            event["member"] = json!({
                "user": {"id": "6", "username": "cat6"}, "nick": "Cat", "permissions": permissions,
                "roles": [], "deaf": false, "mute": false, "flags": 0,
            });
            let request = parse(&event).unwrap();
            assert_eq!(
                (request.place.server, request.player, request.is_moderator),
                (ServerId(40), Player::new(6, "Cat"), is_moderator)
            );
        }
    }

    #[test]
    fn an_opponent_is_resolved_and_a_bot_refused() {
        let challenge = |id| parse(&slash("challenge", &json!([{"name": "opponent", "type": 6, "value": id}])));
        let Command::Challenge { opponent, .. } = challenge("8").unwrap().command else { panic!("not a challenge") };
        assert_eq!(opponent, Some(Player::new(8, "Bobby")));
        assert_eq!(challenge("9").unwrap_err(), Refusal::BotChallenge);
    }

    #[test]
    fn a_challenge_needs_somebody_else_in_the_chat() {
        let challenge_in = |context: u8| {
            let mut event = slash("challenge", &json!([]));
            event["context"] = json!(context);
            parse(&event).err()
        };
        assert_eq!([0, 1, 2].map(challenge_in), [None, Some(Refusal::NobodyToChallenge), None]);
    }

    #[test]
    fn what_the_catalog_lacks_is_refused() {
        assert_eq!(parse(&slash("dance", &json!([]))).unwrap_err(), Refusal::UnknownCommand);
        let text_for_a_number = slash("draw", &json!([{"name": "n", "type": 3, "value": "lots"}]));
        assert!(matches!(parse(&text_for_a_number), Err(Refusal::BadOption { option: "n", .. })));
        assert_eq!(
            parse(&click(&json!({"custom_id": "old", "component_type": 2}))).unwrap_err(),
            Refusal::UnknownControl
        );
    }

    #[test]
    fn a_button_and_a_menu_make_the_same_move() {
        let action = Action::Take(Attempt { count: 30, from: Some(Source::Pile(0)) });
        let expected = Command::Click(Control::Board { game: Target::Game(GameId(4)), moves: 2, action });
        let button = json!({"custom_id": "game:4:2:30", "component_type": 2});
        let menu = json!({"custom_id": "game:4:2:26", "component_type": 3, "values": ["30"]});
        for data in [button, menu] {
            assert_eq!(parse(&click(&data)).unwrap().command, expected);
        }
    }
}
