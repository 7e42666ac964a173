//! An arena as its players see it: the public message, and each one's seat as last drawn.

use std::cell::RefCell;
use std::collections::HashMap;

use nimbot::{Notice, Reply};

use super::{Message, User};

pub struct Evening {
    public: RefCell<Message>,
    /// Its buttons stay, however the message changes.
    pub opened: Message,
    seats: RefCell<HashMap<i64, Message>>,
    pub podiums: RefCell<Vec<Message>>,
}

impl Evening {
    pub async fn open(host: &User<'_>, options: &str) -> Self {
        let opened = host.say(&format!("/nim arena {options}")).await;
        Self { public: opened.clone().into(), opened, seats: RefCell::default(), podiums: RefCell::default() }
    }

    pub fn public(&self) -> Message {
        self.public.borrow().clone()
    }

    pub fn seat(&self, user: &User<'_>) -> Message {
        self.known_seat(user).expect("a seat")
    }

    pub fn known_seat(&self, user: &User<'_>) -> Option<Message> {
        self.seats.borrow().get(&user.id()).cloned()
    }

    /// Takes in a message and all that it did to others.
    pub fn see(&self, message: Message) -> Message {
        let owner = match (&message.reply, &message.notice) {
            (Some(Reply::Seat(seat, _)), _) => Some(seat.entrant.player.id.0),
            (_, Some(Notice::Seat(seat))) => Some(seat.entrant.player.id.0),
            (_, Some(Notice::Arena(arena))) => {
                if arena.phase == nimbot::Phase::Over {
                    let now = nimbot::Now { steady: arena.ends_at, wall: arena.ends_at };
                    let podium = nimbot::announcement(nimbot::Part::Ending, &nimbot::Event::Arena(arena.clone()), now);
                    self.podiums.borrow_mut().extend(podium.map(Message::of_screen));
                }
                self.public.replace(message.clone());
                None
            }
            _ => None,
        };
        self.seats.borrow_mut().extend(owner.map(|owner| (owner, message.clone())));
        self.see_all(message.notices.clone());
        message
    }

    pub fn see_all(&self, messages: Vec<Message>) {
        for message in messages {
            self.see(message);
        }
    }

    pub async fn say(&self, user: &User<'_>, line: &str) -> Message {
        self.see(user.say(line).await)
    }

    pub async fn join(&self, user: &User<'_>) -> Message {
        self.see(user.click(&self.opened, "Play").await)
    }

    pub async fn end(&self, user: &User<'_>) -> Message {
        let question = user.click(&self.opened, "End").await;
        self.see(if question.offers("Confirm") { user.click(&question, "Confirm").await } else { question })
    }

    /// A button on the player's seat.
    pub async fn click(&self, user: &User<'_>, label: &str) -> Message {
        self.see(user.click(&self.seat(user), label).await)
    }

    /// Best play from both seats, the first player opening.
    pub async fn play(&self, winner: &User<'_>, loser: &User<'_>) {
        for mover in [winner, loser].into_iter().cycle() {
            if !self.seat(mover).offers_moves() {
                break;
            }
            self.see(mover.tap(self.seat(mover).a_move(true)).await);
        }
    }
}
