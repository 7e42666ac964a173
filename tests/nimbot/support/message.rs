//! A message as a player sees it. Every one that a test receives is checked against Discord's limits.

use std::collections::HashSet;

use nimbot::{Control, Reply, Row, Screen, render};

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub private: bool,
    pub in_place: bool,
    pub ping: Option<i64>,
    /// Buttons and menu entries by label, as their ids read back.
    pub controls: Vec<(String, Control)>,
    pub reply: Reply,
}

impl Message {
    /// Where a reply makes two messages, this is the second.
    pub fn of(reply: Reply) -> Self {
        let answer = render(&reply).expect("an answer");
        assert_fits(&answer.screen);
        let in_place = answer.in_place && answer.then.is_none();
        let screen = answer.then.inspect(assert_fits).unwrap_or(answer.screen);
        let controls = screen.rows.iter().flat_map(controls).collect();
        let ping = screen.ping.map(|player| player.0);
        Self { text: screen.text, private: screen.private, in_place, ping, controls, reply }
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        super::assert_contains(&self.text, part);
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Self {
        assert!(!self.text.contains(part), "unexpected {part:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert!(self.says(cause).is_refusal() && self.private && !self.in_place, "not a private refusal: {self:?}");
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.reply, Reply::Refused(_))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.controls.iter().map(|(label, _)| label.as_str()).collect()
    }

    pub fn offers_moves(&self) -> bool {
        self.labels().iter().any(|label| label.starts_with("Take"))
    }

    /// The first control whose label starts so.
    pub fn control(&self, label: &str) -> Control {
        let found = self.controls.iter().find(|(known, _)| known.starts_with(label));
        found.unwrap_or_else(|| panic!("no {label:?} among {:?} under:\n{}", self.labels(), self.text)).1
    }

    /// A move that wins if there is one, as `/nim draw` takes it.
    pub fn best_move(&self) -> String {
        let (Reply::Board(game) | Reply::Redraw(game) | Reply::Accepted(game)) = &self.reply else {
            panic!("not a board: {}", self.text)
        };
        let position = game.position();
        let take = position.takes().min_by_key(|&take| !position.after(take).is_lost()).unwrap();
        format!("{} {}", take.count(), take.source())
    }
}

fn controls(row: &Row) -> Vec<(String, Control)> {
    let read = |control: Control, picked: Option<&str>| Control::parse(&control.to_string(), picked).unwrap();
    match row {
        Row::Buttons(buttons) => {
            buttons.iter().map(|button| (button.label.clone(), read(button.control, None))).collect()
        }
        Row::Menu(menu) => menu
            .entries
            .iter()
            .map(|(label, take)| (label.clone(), read(menu.control, Some(&take.to_string()))))
            .collect(),
    }
}

fn assert_fits(screen: &Screen) {
    let fits = |text: &str, most| assert!((1..=most).contains(&text.encode_utf16().count()), "over {most}: {text}");
    fits(&screen.text, 2000);
    assert!(screen.rows.len() <= 5, "{screen:?}");
    let mut ids = HashSet::new();
    let mut is_new = |control: Control| {
        fits(&control.to_string(), 100);
        assert!(ids.insert(control.to_string()), "{control} twice in {screen:?}");
    };
    for row in &screen.rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()), "{screen:?}");
                for button in buttons {
                    fits(&button.label, 80);
                    is_new(button.control);
                }
            }
            Row::Menu(menu) => {
                assert!((1..=25).contains(&menu.entries.len()), "{screen:?}");
                fits(&menu.prompt, 150);
                is_new(menu.control);
                menu.entries.iter().for_each(|(label, _)| fits(label, 100));
            }
        }
    }
}
