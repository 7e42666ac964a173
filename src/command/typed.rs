//! Typed lines: `/nim start variant:classic piles:3 4 5`, `draw 3`, or a bare `3 2`.

use super::spec::{Kind, OptionSpec, Spec};
use super::{CATALOG, Command, Value, find_spec, parse_slash, tidy};
use crate::model::{Player, Refusal};

/// Parses one line. `player_named` says who a name stands for.
///
/// # Errors
/// If the line is no command, or an option does not fit it.
pub fn parse_line(line: &str, player_named: impl Fn(&str) -> Player) -> Result<Command, Refusal> {
    let line = tidy(line);
    let mut words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
    let named_group =
        CATALOG.iter().find(|group| words.first().is_some_and(|word| word.eq_ignore_ascii_case(group.name)));
    let group = named_group.unwrap_or(&CATALOG[0]).name;
    words.drain(..usize::from(named_group.is_some()));

    let first = words.first().ok_or(Refusal::UnknownCommand)?.to_lowercase();
    let (name, rest) = match first.as_str() {
        number if number.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') => ("draw", &words[..]),
        "take" => ("draw", &words[1..]),
        name => (name, &words[1..]),
    };
    let spec = find_spec(group, name).ok_or(Refusal::UnknownCommand)?;
    let texts = if name == "draw" { move_texts(spec, rest) } else { option_texts(spec, rest) }?;
    let values = texts.into_iter().map(|(option, text)| match option.kind {
        Kind::Player if !text.is_empty() => {
            (option.name, Value::Player { player: player_named(text.trim_start_matches('@')), is_bot: false })
        }
        _ => (option.name, Value::Text(text)),
    });
    parse_slash(group, name, values.collect())
}

type Texts = Vec<(&'static OptionSpec, String)>;

/// A move may also be written `3,2`, or as its label is: `3 from pile 2`.
fn move_texts(spec: &Spec, words: &[&str]) -> Result<Texts, Refusal> {
    let is_filler = |word: &str| ["", "from", "pile", "piles"].iter().any(|filler| word.eq_ignore_ascii_case(filler));
    let words = words.iter().flat_map(|word| word.split([',', ';', '،', '、'])).filter(|word| !is_filler(word));
    option_texts(spec, &words.collect::<Vec<_>>())
}

/// A word without an option's name continues a value that may have spaces, or else fills the first option left.
fn option_texts(spec: &Spec, words: &[&str]) -> Result<Texts, Refusal> {
    let mut texts = Texts::new();
    for word in words {
        if let Some((name, value)) = word.split_once([':', '=']) {
            texts.push((spec.option(&name.to_lowercase().replace('-', "_"))?, value.to_owned()));
        } else if let Some((option, text)) = texts.last_mut()
            && (text.is_empty() || matches!(option.kind, Kind::Text { .. } | Kind::Player))
        {
            text.extend([if text.is_empty() { "" } else { " " }, word]);
        } else {
            let unused = spec.options.iter().find(|option| texts.iter().all(|(used, _)| used.name != option.name));
            texts.push((unused.ok_or_else(|| spec.unknown_option())?, (*word).to_owned()));
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::model::{Expected, Side};
    use crate::nim::{Attempt, Last, Level, Source, Variant};

    fn parse(line: &str) -> Result<Command, Refusal> {
        parse_line(line, |name| Player::new(1, name))
    }

    #[test]
    fn a_move_is_read_however_it_is_written() {
        let expected = Ok(Command::Draw(Attempt { count: 3, from: Some(Source::Pile(1)) }));
        for line in [
            "3 2",
            "3,2",
            "\u{feff} 3\t2\r",
            "Take 3 from pile 2",
            "/nim draw n:3 pile:2",
            "/NIM DRAW Pile: 2 N=3",
            "３ ２",
        ] {
            assert_eq!(parse(line), expected, "{line:?}");
        }
    }

    #[test]
    fn start_takes_every_option() {
        let line = "/nim start level:Smart piles:3 4 5 max-take:2 last:loses first:them";
        let Ok(Command::Start { setup, level, starter }) = parse(line) else { panic!("not a start") };
        assert_eq!((level, starter, setup.is_practice), (Some(Level::Smart), Some(Side::Rival), true));
        assert_eq!(
            (setup.rules.variant, setup.rules.max_take, setup.rules.last),
            (Variant::Classic, Some(2), Last::Loses)
        );
        assert_eq!(setup.piles.unwrap().to_vec(), [3, 4, 5]);
    }

    #[test]
    fn a_name_may_have_spaces() {
        assert_eq!(parse("/nim-admin void Mary Ann"), Ok(Command::Void(Player::new(1, "Mary Ann"))));
    }

    #[test]
    fn each_mistake_has_its_own_refusal() {
        let number = |option, most| Refusal::BadOption { option, expected: Expected::Number { most } };
        let misfit = |option, fitting: &[Variant]| Refusal::DoesNotFit { option, fitting: fitting.into() };
        for (line, refusal) in [
            ("dance", Refusal::UnknownCommand),
            ("/nim", Refusal::UnknownCommand),
            ("/nim draw", number("n", None)),
            ("2.5", number("n", None)),
            ("draw n:1 n:2", Refusal::RepeatedOption("n")),
            ("1 2 3", Refusal::UnknownOption { allowed: vec!["n", "pile"] }),
            ("start sticks max_take:0", number("max_take", Some(1000))),
            ("start sticks max_take:1001", number("max_take", Some(1000))),
            ("start max_take:3", misfit("max_take", &[Variant::Sticks, Variant::Classic])),
            ("start fibonacci last:wins", misfit("last", &[Variant::Sticks, Variant::Classic, Variant::Wythoff])),
            ("start marbles takes:1 3", misfit("takes", &[Variant::Wild])),
            ("start takes:0", Refusal::TakeSize),
            ("start takes:2 1001", Refusal::TakeSize),
            ("start takes:2 3 2", Refusal::RepeatedTake),
            ("start takes:1 2 3 4 5 6 7 8 9 10 11 12 13", Refusal::TooManyTakes),
            ("start takes:5 6 piles:4 2", Refusal::NoFirstMove { smallest_take: 5 }),
            ("arena minutes:61", number("minutes", Some(60))),
            ("start wythoff piles:5", Refusal::PileCount(Variant::Wythoff)),
            ("start piles:1 1 1 1 1 1 1 1 1", Refusal::PileCount(Variant::Classic)),
            ("start piles:1", Refusal::PileSize(Variant::Marbles)),
            ("start piles:3 0", Refusal::PileSize(Variant::Classic)),
            ("start piles:1001", Refusal::PileSize(Variant::Marbles)),
            ("start piles:99999999999999999999999", Refusal::PileSize(Variant::Marbles)),
        ] {
            assert_eq!(parse(line), Err(refusal), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_piles_that_parse_are_within_the_limits(piles in "([0-9]{1,4}|[ ,;.-]|\\PC){0,12}") {
            if let Ok(Command::Start { setup, .. }) = parse(&format!("start piles:{piles}")) {
                prop_assert!(setup.piles.unwrap().iter().all(|size| (1..=1000).contains(size)));
            }
        }
    }
}
