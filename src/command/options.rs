//! Option values, checked against the catalog. Discord sends them typed, the terminal as text.

use std::num::IntErrorKind;
use std::str::FromStr;

use super::spec::{Kind, OptionSpec, Spec};
use super::text::yes_or_no;
use crate::model::{Player, Refusal, Role};

#[derive(Clone, Debug)]
pub enum Value {
    Integer(i64),
    Text(String),
    Flag(bool),
    Player { player: Player, is_bot: bool },
    Role(Role),
}

pub struct Options(Vec<(&'static str, Value)>);

impl Options {
    pub fn new(spec: &Spec, given: Vec<(&str, Value)>) -> Result<Self, Refusal> {
        let mut options = Self(Vec::with_capacity(given.len()));
        for (name, value) in given {
            let option = spec.option(name)?;
            if options.get(option).is_some() {
                return Err(Refusal::RepeatedOption(option.name));
            }
            options.0.push((option.name, value));
        }
        Ok(options)
    }

    fn get(&self, option: &OptionSpec) -> Option<&Value> {
        self.0.iter().find(|(name, _)| *name == option.name).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, option: &OptionSpec) -> bool {
        self.get(option).is_some()
    }

    /// `None` if the option was left out; a refusal if `convert` cannot use its value.
    fn read<'a, T>(
        &'a self,
        option: &OptionSpec,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        self.get(option).map(|value| convert(value).ok_or_else(|| option.refusal())).transpose()
    }

    pub fn any_integer(&self, option: &OptionSpec) -> Result<Option<i64>, Refusal> {
        self.read(option, integer)
    }

    pub fn number(&self, option: &OptionSpec) -> Result<Option<i64>, Refusal> {
        let most = match option.kind {
            Kind::Number { most: Some(most) } => most.into(),
            _ => i64::MAX,
        };
        self.read(option, |value| integer(value).filter(|number| (1..=most).contains(number)))
    }

    pub fn text(&self, option: &OptionSpec) -> Result<Option<&str>, Refusal> {
        self.read(option, |value| match (value, option.kind) {
            (Value::Text(text), Kind::Text { longest }) if text.chars().nth(longest.into()).is_none() => {
                Some(text.as_str())
            }
            _ => None,
        })
    }

    pub fn choice<T: FromStr>(&self, option: &OptionSpec) -> Result<Option<T>, Refusal> {
        self.read(option, |value| match (value, option.kind) {
            (Value::Text(text), Kind::Choice(choices)) => {
                choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()))?.parse().ok()
            }
            _ => None,
        })
    }

    pub fn flag(&self, option: &OptionSpec) -> Result<bool, Refusal> {
        let flag = self.read(option, |value| match value {
            Value::Flag(flag) => Some(*flag),
            Value::Text(text) => yes_or_no(text),
            _ => None,
        });
        Ok(flag?.unwrap_or(false))
    }

    pub fn player(&self, option: &OptionSpec) -> Result<Option<Player>, Refusal> {
        self.read(option, |value| match value {
            Value::Player { player, .. } => Some(player.clone()),
            _ => None,
        })
    }

    pub fn role(&self, option: &OptionSpec) -> Result<Option<Role>, Refusal> {
        self.read(option, |value| if let Value::Role(role) = value { Some(*role) } else { None })
    }

    pub fn required_player(&self, option: &OptionSpec) -> Result<Player, Refusal> {
        self.player(option)?.ok_or_else(|| option.refusal())
    }

    pub fn is_bot(&self, option: &OptionSpec) -> bool {
        matches!(self.get(option), Some(Value::Player { is_bot: true, .. }))
    }
}

/// A number too long to hold is still a number, and is refused for its size.
fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Integer(number) => Some(*number),
        Value::Text(text) => match text.trim().parse::<i64>().map_err(|error| *error.kind()) {
            Ok(number) => Some(number),
            Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
            Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
            Err(_) => None,
        },
        _ => None,
    }
}
