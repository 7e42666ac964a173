//! The languages that the bot speaks.

/// A language is known by its tag, which is one of Discord's locales and names its file in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(u8);

const TAGS: [&str; 30] = [
    "en-US", "bg", "cs", "da", "de", "el", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja", "ko", "lt", "nl",
    "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = TAGS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).zip(TAGS).map(|(index, _)| Self(index))
    }

    /// The nearest to a locale as Discord or a system writes it, such as `es-419` or `de_AT.UTF-8`.
    #[must_use]
    pub fn find(locale: &str) -> Option<Self> {
        let is = |part: &str, any: &[&str]| any.iter().any(|one| one.eq_ignore_ascii_case(part));
        let mut parts = locale.trim().split(['-', '_', '.', '@']);
        let wanted = match parts.next()? {
            "nb" | "nn" => "no",
            chinese
                if is(chinese, &["zh"]) && parts.next().is_some_and(|next| is(next, &["TW", "HK", "MO", "Hant"])) =>
            {
                return Self::all().find(|language| language.tag() == "zh-TW");
            }
            primary => primary,
        };
        Self::all().find(|language| language.tag().split('-').next().is_some_and(|primary| is(primary, &[wanted])))
    }

    #[must_use]
    pub fn tag(self) -> &'static str {
        TAGS[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The language of a message that invites everybody, such as an arena. Most servers report English whatever they
    /// speak, so the opener's language is then the better guess.
    pub(crate) fn of_invitation(setting: Option<Self>, opener: Self, server: Self) -> Self {
        setting.unwrap_or(if server == Self::ENGLISH { opener } else { server })
    }

    /// The language of a public message: the server's setting, else what its people share, else the server's own.
    pub(crate) fn of_public_message(setting: Option<Self>, people: &[Self], server: Self) -> Self {
        let shared = people.first().filter(|first| people.iter().all(|other| other == *first));
        setting.or(shared.copied()).unwrap_or(server)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_nearest_language() {
        for (locale, tag) in [
            ("en-GB", "en-US"),
            ("es-419", "es-ES"),
            ("de_AT.UTF-8", "de"),
            ("PT", "pt-BR"),
            ("nb_NO", "no"),
            ("zh", "zh-CN"),
            ("zh-Hant-HK", "zh-TW"),
        ] {
            assert_eq!(Language::find(locale).map(Language::tag), Some(tag), "{locale}");
        }
        assert!(Language::all().all(|language| Language::find(language.tag()) == Some(language)));
        assert_eq!(["", "C.UTF-8", "ar"].map(Language::find), [None; 3]);
    }
}
