//! The catalog as Discord's JSON, with its descriptions in every language.

use serde_json::{Value, json};
use serenity::all::{CommandOptionType, InstallationContext, InteractionContext, Permissions};

use crate::command::{CATALOG, Group, Kind, OptionSpec};
use crate::model::Language;
use crate::view::Descriptions;

/// Only global commands say where they may be installed and used.
#[derive(Clone, Copy)]
pub enum Scope {
    TestServer,
    Global { allows_user_installs: bool },
}

pub fn definitions(scope: Scope) -> Vec<Value> {
    let mut commands: Vec<Value> = CATALOG.iter().map(|group| command(group, scope)).collect();
    // One language at a time, so that only one is ever in memory.
    for language in Language::all() {
        let descriptions = Descriptions::new(language);
        for (group, command) in CATALOG.iter().zip(&mut commands) {
            let describe = |node: &mut Value, about| set(node, "description", language, descriptions.describe(about));
            describe(command, group.about);
            for (index, spec) in group.commands.iter().enumerate() {
                let subcommand = &mut command["options"][index];
                describe(subcommand, spec.about);
                for (index, option) in spec.options.iter().enumerate() {
                    let node = &mut subcommand["options"][index];
                    describe(node, option.about);
                    name_choices(node, language, &descriptions);
                }
            }
        }
    }
    commands
}

/// In English a choice is named by its value, which is what players type and share.
fn name_choices(option: &mut Value, language: Language, descriptions: &Descriptions) {
    let choices = option.get_mut("choices").and_then(Value::as_array_mut).filter(|_| language != Language::ENGLISH);
    for choice in choices.into_iter().flatten() {
        if let Some(name) = choice["value"].as_str().and_then(|value| descriptions.choice(value)) {
            set(choice, "name", language, name);
        }
    }
}

fn set(node: &mut Value, field: &str, language: Language, text: String) {
    if language == Language::ENGLISH {
        node[field] = text.into();
    } else {
        node[format!("{field}_localizations")][language.tag()] = text.into();
    }
}

fn command(group: &Group, scope: Scope) -> Value {
    let subcommands = group.commands.iter().map(|spec| {
        let options: Value = spec.options.iter().map(option).collect();
        json!({"type": CommandOptionType::SubCommand, "name": spec.name, "options": options})
    });
    let mut command = json!({"name": group.name, "options": subcommands.collect::<Value>()});
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    if group.moderators_only {
        command["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
    } else {
        contexts.push(InteractionContext::BotDm);
        if matches!(scope, Scope::Global { allows_user_installs: true }) {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    if matches!(scope, Scope::Global { .. }) {
        command["integration_types"] = json!(installs);
        command["contexts"] = json!(contexts);
    }
    command
}

fn option(spec: &OptionSpec) -> Value {
    let mut option = match spec.kind {
        Kind::Number { most: None } => json!({"type": CommandOptionType::Integer, "min_value": 1}),
        Kind::Number { most: Some(most) } => {
            json!({"type": CommandOptionType::Integer, "min_value": 1, "max_value": most})
        }
        Kind::Choice(choices) => {
            let choices: Value = choices.iter().map(|choice| json!({"name": choice, "value": choice})).collect();
            json!({"type": CommandOptionType::String, "choices": choices})
        }
        Kind::Text { longest } => json!({"type": CommandOptionType::String, "max_length": longest}),
        Kind::Flag => json!({"type": CommandOptionType::Boolean}),
        Kind::Role => json!({"type": CommandOptionType::Role}),
        Kind::Player => json!({"type": CommandOptionType::User}),
    };
    option["name"] = spec.name.into();
    option["required"] = spec.required.into();
    option
}
