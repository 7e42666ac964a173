//! The files of `locales/`: against the code, and each against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use nimbot::{CATALOG, Descriptions, Kind, Language};

use crate::layers::{source_folder, sources};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What must be the same in every language, and every way in which a message can read.
#[derive(Default)]
struct Shape {
    variables: BTreeSet<String>,
    /// The fixed words that each variable selects on.
    selections: BTreeSet<(String, BTreeSet<String>)>,
    /// The categories of each choice by number.
    plurals: Vec<BTreeSet<String>>,
    texts: Vec<String>,
}

impl Shape {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut shape = Self::default();
        shape.texts = shape.read(pattern);
        shape
    }

    fn read(&mut self, pattern: &Pattern<&str>) -> Vec<String> {
        let mut texts = vec![String::new()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => vec![(*value).to_owned()],
                PatternElement::Placeable { expression } => self.read_expression(expression),
            };
            texts = texts.iter().flat_map(|text| endings.iter().map(move |ending| format!("{text}{ending}"))).collect();
        }
        texts
    }

    fn read_expression(&mut self, expression: &Expression<&str>) -> Vec<String> {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let name = match inline {
            InlineExpression::VariableReference { id } => id.name.to_owned(),
            InlineExpression::StringLiteral { value } => return vec![(*value).to_owned()],
            other => format!("{other:?}"),
        };
        self.variables.insert(name.clone());
        let Expression::Select { variants, .. } = expression else { return vec!["100".to_owned()] };
        let words: BTreeSet<String> = variants
            .iter()
            .filter_map(
                |variant| if let VariantKey::Identifier { name } = variant.key { Some(name.to_owned()) } else { None },
            )
            .collect();
        if !words.iter().all(|word| PLURAL_CATEGORIES.contains(&word.as_str())) {
            self.selections.insert((name, words));
        } else if words.len() > 1 {
            self.plurals.push(words);
        }
        variants.iter().flat_map(|variant| self.read(&variant.value)).collect()
    }

    fn in_backticks(&self) -> BTreeSet<&str> {
        self.texts.iter().flat_map(|text| text.split('`').skip(1).step_by(2)).collect()
    }
}

/// Its messages, and what is wrong with its syntax.
fn read(language: Language) -> (BTreeMap<String, Shape>, Vec<String>) {
    let text = std::fs::read_to_string(source_folder().join(format!("../locales/{}.ftl", language.tag()))).unwrap();
    let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(readable, _)| readable);
    let mut messages = BTreeMap::new();
    let mut faults = Vec::new();
    for entry in &resource.body {
        match entry {
            Entry::Message(message) => {
                let twin = messages
                    .insert(message.id.name.to_owned(), message.value.as_ref().map(Shape::of).unwrap_or_default());
                faults.extend(twin.map(|_| format!("{} appears twice", message.id.name)));
            }
            Entry::Junk { content } => faults.push(format!("cannot parse {content:?}")),
            _ => {}
        }
    }
    (messages, faults)
}

/// Those that a whole number can fall into.
fn plural_categories(language: Language) -> BTreeSet<String> {
    let primary: unic_langid::LanguageIdentifier = language.tag().split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(primary, PluralRuleType::CARDINAL).unwrap();
    let categories = (0..=1000_usize).map(|count| format!("{:?}", rules.select(count).unwrap()).to_lowercase());
    categories.chain(["other".to_owned()]).collect()
}

fn longest_allowed(key: &str) -> usize {
    match key.split('-').next().unwrap() {
        "about" | "option" => 100,
        "button" => 34,
        "variant" | "level" | "choice" | "word" | "day" | "difficulty" | "contest" => 30,
        _ => 700,
    }
}

fn faults_of(key: &str, shape: &Shape, english: &Shape, categories: &BTreeSet<String>) -> Vec<String> {
    let needs_plurals = !english.plurals.is_empty() && categories.len() > 1;
    let has_every_plural = shape.plurals.iter().all(|given| given.is_superset(categories))
        && (!needs_plurals || !shape.plurals.is_empty());
    let is_sound = |text: &String| {
        text.matches("**").count().is_multiple_of(2)
            && !text.contains('\n')
            && (!text.is_empty() || key == "between-sentences")
    };
    let fits = |text: &String| text.encode_utf16().count() <= longest_allowed(key);
    let is_a_label = key.starts_with("button-") || key.starts_with("menu-");
    let starts_a_list = |text: &String| text.split_once(". ").is_some_and(|(first, _)| first.parse::<u32>().is_ok());
    let checks = [
        (
            is_a_label || !shape.texts.iter().any(starts_a_list),
            "must not start with a number and a bare dot".to_owned(),
        ),
        (shape.variables == english.variables, format!("must use exactly {:?}", english.variables)),
        (shape.selections == english.selections, format!("must select on {:?}", english.selections)),
        (has_every_plural, format!("must have the plural categories {categories:?}")),
        (
            shape.in_backticks() == english.in_backticks(),
            format!("must have {:?} in backticks", english.in_backticks()),
        ),
        (shape.texts.iter().all(is_sound), "must be one line, with its ** in pairs".to_owned()),
        (shape.texts.iter().all(fits), format!("must be at most {} characters", longest_allowed(key))),
    ];
    checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| format!("{key} {fault}")).collect()
}

#[test]
fn every_translation_has_the_shape_of_the_english() {
    let english = read(Language::ENGLISH).0;
    let mut report = Vec::new();
    for language in Language::all() {
        let (messages, mut faults) = read(language);
        let categories = plural_categories(language);
        for (key, shape) in &messages {
            match english.get(key) {
                Some(english) => faults.extend(faults_of(key, shape, english, &categories)),
                None => faults.push(format!("{key} is not in en-US.ftl")),
            }
        }
        if let (Some(noun), Some(sentence)) = (messages.get("computer"), messages.get("computer-wins"))
            && !sentence.texts[0].to_lowercase().contains(&noun.texts[0].to_lowercase())
        {
            faults.push("computer must be spelt as it is in computer-wins".to_owned());
        }
        report.extend(faults.iter().map(|fault| format!("{}: {fault}", language.tag())));
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// A feature may be added in English alone, so this runs only when asked for.
#[test]
#[ignore = "for a release"]
fn no_translation_lacks_a_message() {
    let english = read(Language::ENGLISH).0;
    let lacking = |language: Language| {
        let messages = read(language).0;
        let keys: Vec<&String> = english.keys().filter(|key| !messages.contains_key(*key)).collect();
        (!keys.is_empty()).then(|| {
            format!("{}: lacks {} messages, such as {:?}", language.tag(), keys.len(), &keys[..keys.len().min(9)])
        })
    };
    let report: Vec<String> = Language::all().filter_map(lacking).collect();
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// The key and the names of the arguments of each `say!` in a source file.
fn uses(source: &str) -> impl Iterator<Item = (String, BTreeSet<String>)> {
    source.split("say!(").skip(1).map(|call| {
        let (key, rest) = call.split_once('"').unwrap().1.split_once('"').unwrap();
        let mut nesting = 0;
        let mut outermost = String::new();
        for c in rest.chars() {
            nesting += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            match nesting {
                ..0 => break,
                0 => outermost.push(c),
                _ => {}
            }
        }
        let names = outermost.split(',').filter_map(|argument| Some(argument.split_once(" = ")?.0.trim().to_owned()));
        (key.to_owned(), names.collect())
    })
}

#[test]
fn the_code_gives_each_english_message_its_arguments_and_none_goes_unused() {
    let english = read(Language::ENGLISH).0;
    let code: String = sources(&source_folder()).iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    for (key, arguments) in uses(&code) {
        assert_eq!(english.get(&key).map(|shape| &shape.variables), Some(&arguments), "{key}");
    }
    let unused: Vec<&String> = english.keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_catalog_is_described_in_every_language_within_discords_8000_characters() {
    let english = read(Language::ENGLISH).0;
    let languages = Language::all().map(Descriptions::new).collect::<Vec<_>>();
    // Of each field, the longest translation counts.
    let longest = |text: &dyn Fn(&Descriptions) -> String| {
        languages.iter().map(|language| text(language).chars().count()).max().unwrap()
    };
    for group in &CATALOG {
        let options = || group.commands.iter().flat_map(|spec| spec.options);
        let described = group.commands.iter().map(|spec| (spec.name, spec.about)).chain([(group.name, group.about)]);
        let mut total = 0;
        for (name, about) in described.chain(options().map(|option| (option.name, option.about))) {
            assert!(english.contains_key(about), "{about}");
            total += name.len() + longest(&|language| language.describe(about));
        }
        for choice in options().flat_map(|option| if let Kind::Choice(choices) = option.kind { choices } else { &[] }) {
            let name = languages[0].choice(choice);
            assert!(name.is_some_and(|name| !name.contains('-')) || choice.parse::<u8>().is_ok(), "{choice}");
            total +=
                choice.len() + longest(&|language| language.choice(choice).unwrap_or_else(|| (*choice).to_owned()));
        }
        assert!(total <= 8000, "{total}");
    }
}
