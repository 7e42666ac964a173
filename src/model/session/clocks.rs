//! What time does to a channel's session.

use super::ChannelDraft;
use crate::model::incident::Effect;
use crate::model::{Cause, Challenge, Closing, Ending, Game, Notice, Purpose, Ruling, Turn, Uptime};

impl ChannelDraft<'_> {
    /// Reminds, renews and ends whatever is due, and asks `uptime` for any proof that is lacking.
    /// Returns the cause of each turn's renewal.
    pub fn tick(&mut self, uptime: &mut Uptime) -> Vec<Cause> {
        let before = self.before;
        let renewals = before.games.iter().filter_map(|game| self.tick_turn(game, game.turn?, uptime)).collect();
        for challenge in &before.challenges {
            self.tick_challenge(challenge, uptime);
        }
        self.tick_arena();
        let now = self.now();
        self.close_quizzes(|quiz| !quiz.is_open(now));
        renewals
    }

    fn tick_turn(&mut self, game: &Game, turn: Turn, uptime: &mut Uptime) -> Option<Cause> {
        let now = self.now();
        let limit = self.dealer.limits.of(game);
        let ruling = if uptime.is_unseen_race(game, turn, limit, now) {
            Ruling::Unreachable
        } else {
            uptime.rule_on_turn(game, turn, limit, now)
        };
        let mut change = |change: &dyn Fn(&mut Game)| {
            let mut game = game.clone();
            change(&mut game);
            self.update_and_notify(game);
        };
        match ruling {
            Ruling::Running if turn.next_alarm() <= now => self.remind(game.clone(), turn),
            Ruling::Running => {}
            Ruling::Unproven => uptime.ask_for_proof(game.place.server),
            Ruling::Expired => change(&|game| game.run_out_of_time(now)),
            Ruling::Unreachable => change(&|game| game.call_off(Ending::Unreachable, now)),
            Ruling::Renewed(deadline, cause) => {
                let renewals = turn.renewals + u8::from(cause.effect() == Effect::Mishap);
                change(&|game| game.turn = Some(Turn { deadline, renewals, ..turn }));
                return Some(cause);
            }
        }
        None
    }

    fn remind(&mut self, mut game: Game, turn: Turn) {
        game.turn = Some(Turn { remind_at: None, ..turn });
        self.update(&game);
        match game.purpose {
            Purpose::Casual | Purpose::Daily(_) => self.notify(Notice::Reminder(game)),
            Purpose::Arena(_) => self.remind_of_seat(&game),
        }
    }

    fn tick_challenge(&mut self, challenge: &Challenge, uptime: &mut Uptime) {
        let Some(deadline) = challenge.deadline else { return };
        match uptime.rule_on(challenge.place.server, deadline, self.dealer.limits.challenge, self.now()) {
            Ruling::Running => {}
            Ruling::Renewed(deadline, _) => self.offer(Challenge { deadline: Some(deadline), ..challenge.clone() }),
            Ruling::Unproven => uptime.ask_for_proof(challenge.place.server),
            Ruling::Expired | Ruling::Unreachable => {
                self.close_challenges(|open| open.id == challenge.id, Closing::Lapsed);
            }
        }
    }
}
