//! Turns a slash command or a click into a request.

use std::sync::Arc;

use serenity::all::{Event, InteractionId, Permissions};

use super::address::Token;
use super::payload::{Clicked, Input, Origin, Payload};
use crate::command::{Command, Control, Powers, Reach, Request, parse_slash};
use crate::model::{ChannelId, Language, Place, PlayerId, Refusal, RequestId, ServerId};

/// What is needed to answer an interaction. It is not `Debug`, since the token is a secret.
#[derive(Clone)]
pub struct Ticket {
    pub id: InteractionId,
    pub token: Arc<Token>,
    pub gesture: Gesture,
    pub clicked: Option<Clicked>,
    pub language: Language,
    /// `None` if the event does not say.
    pub sender: Option<(Place, PlayerId)>,
    pub is_a_move: bool,
    /// Whether all that is sent with this token is shown to its sender alone.
    pub is_hidden: bool,
    /// Whether the event says that the bot may post in its channel unasked.
    pub may_post: bool,
}

impl Ticket {
    pub fn server(&self) -> Option<ServerId> {
        self.sender.map(|(place, _)| place.server)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Slash,
    Button,
    Menu,
}

/// `None` for any event but a slash command or a click.
pub fn read(event: Event) -> Option<(Ticket, Result<Request, Refusal>)> {
    let Payload { id, token, locale, is_click, clicked, body } = match event {
        Event::InteractionCreate(event) => Payload::from_parsed(event.interaction),
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Payload::from_json(&event.value),
        _ => None,
    }?;
    let language = language(&locale);
    let mut ticket = Ticket {
        id,
        token: Token::new(token, id.get()),
        gesture: if is_click { Gesture::Button } else { Gesture::Slash },
        clicked,
        language,
        sender: None,
        is_a_move: false,
        is_hidden: false,
        may_post: false,
    };
    let Some((origin, input)) = body else { return Some((ticket, Err(Refusal::UnknownCommand))) };
    let command = match input {
        Input::Slash { group, name, options } => {
            parse_slash(&group, &name, options.iter().map(|(name, value)| (name.as_str(), value.clone())).collect())
        }
        Input::Click { custom_id, picked } => {
            ticket.gesture = if picked.is_some() { Gesture::Menu } else { Gesture::Button };
            Control::parse(&custom_id, picked.as_deref()).map(Command::Click)
        }
    };
    let server = origin.server.map_or(ServerId::DIRECT, |id| ServerId(id.cast_signed()));
    let place = Place { server, channel: ChannelId(origin.channel.cast_signed()) };
    let reach = reach(&origin);
    ticket.sender = Some((place, origin.player.id));
    ticket.is_a_move = command.as_ref().is_ok_and(Command::is_a_move);
    ticket.is_hidden = reach == Reach::Hidden;
    let powers = powers(&origin);
    ticket.may_post = powers.may_post;
    let request = command.map(|command| Request {
        id: Some(RequestId(id.get().cast_signed())),
        place,
        player: origin.player,
        language,
        server_language: self::language(origin.server_locale.as_deref().unwrap_or_default()),
        is_moderator: origin.permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        reach,
        powers,
        command,
    });
    Some((ticket, request))
}

fn language(locale: &str) -> Language {
    Language::find(locale).unwrap_or(Language::ENGLISH)
}

fn powers(origin: &Origin) -> Powers {
    let may = |all| origin.bot_permissions.contains(all) || origin.bot_permissions.administrator();
    let send = if origin.is_in_a_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let is_a_member = origin.server.is_some() && !origin.is_user_install_only;
    Powers {
        may_post: origin.is_bot_dm || is_a_member && may(Permissions::VIEW_CHANNEL | send),
        may_attach: may(Permissions::ATTACH_FILES),
        may_ping_any_role: may(Permissions::MENTION_EVERYONE),
    }
}

fn reach(origin: &Origin) -> Reach {
    let may = |any| origin.permissions.intersects(any | Permissions::ADMINISTRATOR);
    let may_post =
        may(Permissions::USE_EXTERNAL_APPS) && may(Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS);
    if origin.is_bot_dm {
        Reach::NobodyElse
    } else if origin.server.is_some() && origin.is_user_install_only && !may_post {
        Reach::Hidden
    } else {
        Reach::Everyone
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::command::{Action, Target};
    use crate::model::{GameId, Player};
    use crate::nim::{Attempt, Source};

    fn parse(extra: &Json) -> Result<Request, Refusal> {
        let mut event = json!({
            "id": "900", "application_id": "1", "token": "t", "version": 1, "channel_id": "30", "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 1, "user": {"id": "7", "username": "ann7", "global_name": "Ann"},
        });
        event.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        let parsed = read(serde_json::from_value(json!({"t": "INTERACTION_CREATE", "d": event})).unwrap()).unwrap().1;
        // The same again, with a field that serenity cannot parse.
        event["entitlements"] = json!("none");
        let unknown = serde_json::from_value(json!({"t": "INTERACTION_CREATE", "d": event})).unwrap();
        assert!(matches!(unknown, Event::Unknown(_)));
        assert_eq!(format!("{parsed:?}"), format!("{:?}", read(unknown).unwrap().1));
        parsed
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
    fn a_reply_reaches_others_except_in_the_bots_dm_and_without_use_external_apps() {
        let reach = |context: u8, owners: Json, permissions: u64| {
            let mut event = slash("challenge", &json!([]));
            (event["context"], event["authorizing_integration_owners"]) = (json!(context), owners);
            if context == 0 {
                event["guild_id"] = json!("40");
                event["member"] = json!({
                    "user": {"id": "6", "username": "cat6"}, "permissions": permissions.to_string(),
                    "roles": [], "deaf": false, "mute": false, "flags": 0,
                });
            }
            parse(&event).unwrap().reach
        };
        let user = || json!({"1": "6"});
        let both = json!({"0": "40", "1": "6"});
        let may_post = 1 << 11;
        assert_eq!([reach(1, user(), 0), reach(2, user(), 0)], [Reach::NobodyElse, Reach::Everyone]);
        assert_eq!([reach(0, user(), may_post), reach(0, user(), 1 << 50)], [Reach::Hidden; 2]);
        assert_eq!([reach(0, user(), 1 << 50 | may_post), reach(0, both, 0)], [Reach::Everyone; 2]);
    }

    #[test]
    fn a_name_that_looks_blank_gives_way_to_the_username() {
        let mut event = slash("board", &json!([]));
        event["user"] = json!({"id": "7", "username": "ann7", "global_name": "\u{3164}"});
        assert_eq!(parse(&event).unwrap().player, Player::new(7, "ann7"));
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
