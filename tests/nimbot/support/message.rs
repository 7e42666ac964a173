//! A message as a player sees it. Every one that a test receives is checked against Discord's limits.

use std::collections::HashSet;

use nimbot::{Audience, Control, Notice, Now, Reply, Response, Row, Run, Screen, render, render_notice};

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub private: bool,
    pub in_place: bool,
    pub pings: Vec<i64>,

    pub file: Option<String>,
    /// Buttons and menu entries by label, as their ids read back.
    pub controls: Vec<(String, Control)>,
    /// What it was rendered from: one of these two.
    pub reply: Option<Reply>,
    pub notice: Option<Notice>,
    /// What the same request did to other messages.
    pub notices: Vec<Message>,
}

/// A game, whose type the library does not name.
macro_rules! game_of {
    ($message:expr) => {
        match (&$message.reply, &$message.notice) {
            (
                Some(nimbot::Reply::Board(game, _) | nimbot::Reply::Daily(game, _) | nimbot::Reply::Accepted(game)),
                _,
            )
            | (_, Some(nimbot::Notice::Board(game))) => Some(game),
            (Some(nimbot::Reply::Seat(seat, _)), _) => seat.game.as_ref(),
            (_, Some(nimbot::Notice::Seat(seat))) => seat.game.as_ref(),
            _ => None,
        }
    };
}
pub(crate) use game_of;

impl Message {
    pub fn of(Response { reply, notices, .. }: Response, to: Audience) -> Self {
        let rendered = render(&reply, to).expect("an answer");
        let notices = notices.into_iter().map(|notice| Self::of_notice(notice, to.now)).collect();
        Self { in_place: rendered.in_place, reply: Some(reply), notices, ..Self::of_screen(rendered.screen) }
    }

    pub fn of_notice(notice: Notice, now: Now) -> Self {
        let shown = Self::of_screen(render_notice(&notice, now));
        Self { notice: Some(notice), ..shown }
    }

    pub fn of_screen(screen: Screen) -> Self {
        assert_fits(&screen);
        Self {
            controls: screen.rows.iter().flat_map(controls).collect(),
            pings: screen.pings.iter().map(|player| player.0).collect(),

            file: screen.file.map(|file| String::from_utf8(file.bytes.clone()).unwrap()),
            text: screen.text,
            private: screen.private,
            in_place: false,
            reply: None,
            notice: None,
            notices: Vec::new(),
        }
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
        matches!(self.reply, Some(Reply::Refused(_)))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.controls.iter().map(|(label, _)| label.as_str()).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|known| known.starts_with(label))
    }

    pub fn offers_moves(&self) -> bool {
        self.moves().next().is_some()
    }

    /// The first control whose label starts so.
    #[track_caller]
    pub fn control(&self, label: &str) -> Control {
        let found = self.controls.iter().find(|(known, _)| known.starts_with(label));
        found.unwrap_or_else(|| panic!("no {label:?} among {:?} under:\n{}", self.labels(), self.text)).1
    }

    /// The first right answer to the question on a run's board, or the first wrong one.
    #[track_caller]
    pub fn an_answer(&self, is_right: bool) -> Option<Control> {
        let question = match &self.reply {
            Some(Reply::Lesson(course, _)) => course.question(),
            Some(Reply::Try(one, _)) => one.question(),
            _ => panic!("no run on:\n{}", self.text),
        }?;
        let fits = |guess| question.answered(question.check(guess).unwrap()).is_right() == is_right;
        let mut controls = self.controls.iter().map(|&(_, control)| control);
        controls.find(|control| matches!(*control, Control::Answer { guess, .. } if fits(guess)))
    }

    /// The moves on offer, in any language, each with whether it wins.
    pub fn moves(&self) -> impl Iterator<Item = (Control, bool)> {
        let position = match &self.reply {
            Some(Reply::Sprint(sprint, _)) => Some(sprint.question.position),
            _ => game_of!(self).map(|game| *game.position()),
        };
        self.controls.iter().filter_map(move |&(_, control)| {
            let position = position?;
            let value = control.menu_value().to_string();
            value.starts_with(|c: char| c.is_ascii_digit()).then(|| {
                let take = position.takes().find(|take| take.to_string() == value).expect("a legal move");
                (control, position.is_winning(take))
            })
        })
    }

    /// A move that wins, or one that does not, if there is such a move.
    #[track_caller]
    pub fn a_move(&self, wins: bool) -> Control {
        self.moves()
            .min_by_key(|&(_, is_winning)| is_winning != wins)
            .unwrap_or_else(|| panic!("no move on:\n{}", self.text))
            .0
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
            .map(|(label, entry)| (label.clone(), read(menu.entries[0].1, Some(&entry.menu_value().to_string()))))
            .collect(),
    }
}

fn assert_fits(screen: &Screen) {
    let fits = |text: &str, most| {
        assert!((1..=most).contains(&text.encode_utf16().count()), "over {most}: {text}");
        assert!(!text.contains(['{', '}']), "an unresolved argument: {text}");
    };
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
                is_new(menu.entries[0].1);
                menu.entries.iter().for_each(|(label, _)| fits(label, 100));
            }
        }
    }
}
