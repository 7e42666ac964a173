//! How the catalog describes a command. Each `about` is the key of a message in `locales/`.

use crate::model::{Expected, Refusal};

/// A top-level command, such as `/nim`.
pub struct Group {
    pub name: &'static str,
    pub about: &'static str,
    pub moderators_only: bool,
    pub commands: &'static [Spec],
}

pub struct Spec {
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [OptionSpec],
}

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// A whole number from 1.
    Number {
        most: Option<u16>,
    },
    Choice(&'static [&'static str]),
    Text {
        longest: u16,
    },
    Flag,
    Player,
    Role,
}

impl Spec {
    pub(super) fn option(&self, name: &str) -> Result<&'static OptionSpec, Refusal> {
        self.options.iter().find(|option| option.name == name).ok_or_else(|| self.unknown_option())
    }

    pub(super) fn unknown_option(&self) -> Refusal {
        Refusal::UnknownOption { allowed: self.options.iter().map(|option| option.name).collect() }
    }
}

impl OptionSpec {
    pub(super) fn refusal(&self) -> Refusal {
        let expected = match self.kind {
            Kind::Number { most } => Expected::Number { most },
            Kind::Choice(choices) => Expected::OneOf(choices),
            Kind::Text { longest } => Expected::Text { longest },
            Kind::Flag => Expected::Flag,
            Kind::Player => Expected::Player,
            Kind::Role => Expected::Role,
        };
        Refusal::BadOption { option: self.name, expected }
    }
}
