//! What time does to a session.

use super::Draft;
use crate::model::arena::pairing;
use crate::model::{
    Activity, Alarm, Arena, Challenge, Closing, Game, Notice, Phase, Purpose, Ruling, ServerId, Turn, Uptime,
};

impl Draft<'_> {
    /// Reminds, extends and ends whatever is due, and asks `uptime` for any proof that is lacking.
    pub fn tick(&mut self, uptime: &mut Uptime) {
        let (session, now) = (self.session, self.dealer.now.steady);
        for game in &session.games {
            if let Some(turn) = game.turn.filter(|turn| turn.next_event() <= now) {
                self.tick_game(game.clone(), turn, uptime);
            }
        }
        for challenge in &session.challenges {
            let Some(deadline) = challenge.deadline else { continue };
            match uptime.rule_on(challenge.place.server, deadline, self.dealer.limits.challenge, now) {
                Ruling::Running => {}
                Ruling::Extended(deadline) => self.offer(Challenge { deadline: Some(deadline), ..challenge.clone() }),
                Ruling::Unproven => uptime.ask_for_proof(challenge.place.server),
                Ruling::Expired => self.close_and_notify(challenge, Closing::Lapsed),
            }
        }
        self.stop_sprints(|sprint| sprint.ends_at <= now);
        if session.arena.is_some() {
            // A changed arena is run when the draft is finished.
            self.arena_mut();
        }
        self.change.clears_alarm = true;
    }

    fn tick_game(&mut self, mut game: Game, turn: Turn, uptime: &mut Uptime) {
        let now = self.dealer.now.steady;
        match uptime.rule_on(game.place.server, turn.deadline, self.dealer.limits.of(&game), now) {
            Ruling::Running => {
                game.turn = Some(Turn { remind_at: None, ..turn });
                self.update(&game);
                self.notify(Notice::Reminder(game));
            }
            Ruling::Extended(deadline) => {
                game.turn = Some(Turn { deadline, ..turn });
                self.update_and_notify(game);
            }
            Ruling::Unproven => uptime.ask_for_proof(game.place.server),
            Ruling::Expired => {
                let were_cut_off = matches!(game.purpose, Purpose::Arena(arena) if uptime.is_cut_off(arena));
                game.run_out_of_time(now, were_cut_off);
                self.update_and_notify(game);
            }
        }
    }

    /// A change only ever brings the alarm forward, which few do. A tick sets it afresh.
    pub(super) fn set_alarm(&mut self) {
        let (session, change) = (self.session, &self.change);
        let (games, challenges, sprints) = if change.clears_alarm {
            let is_untouched = |id| !change.closed.contains(&id) && change.offered.iter().all(|new| new.id != id);
            (
                self.games().filter_map(game_alarm).min(),
                session.challenges.iter().filter(|open| is_untouched(open.id)).filter_map(challenge_alarm).min(),
                self.running_sprint(),
            )
        } else {
            (change.games().filter_map(game_alarm).min(), None, change.sprints.iter().rfind(|sprint| !sprint.is_over))
        };
        let alarms = [
            games,
            challenges,
            change.offered.iter().filter_map(challenge_alarm).min(),
            sprints.map(|sprint| Alarm { at: sprint.ends_at, server: sprint.server }),
            change.arena.as_ref().and_then(|arena| self.arena_alarm(arena)),
        ];
        let next = alarms.into_iter().flatten().filter(|alarm| alarm.server != ServerId::TERMINAL).min();
        let is_needed = |next: &Alarm| match session.alarm {
            Some(set) if change.clears_alarm => set != *next,
            set => set.is_none_or(|set| next.at < set.at),
        };
        self.change.new_alarm = next.filter(is_needed);
        self.change.clears_alarm &= next.is_none() && session.alarm.is_some();
    }

    fn arena_alarm(&self, arena: &Arena) -> Option<Alarm> {
        let calls_lapse = arena.entrants.iter().filter_map(|entrant| match entrant.activity {
            Activity::Called { at, .. } => Some(at + self.dealer.limits.presence),
            _ => None,
        });
        let ends = (arena.phase == Phase::Open).then_some(arena.ends_at);
        let at = calls_lapse.chain(ends).chain(pairing::rematch_time(&arena.entrants)).min()?;
        Some(Alarm { at, server: arena.place.server })
    }
}

fn game_alarm(game: &Game) -> Option<Alarm> {
    Some(Alarm { at: game.turn?.next_event(), server: game.place.server })
}

fn challenge_alarm(challenge: &Challenge) -> Option<Alarm> {
    Some(Alarm { at: challenge.deadline?, server: challenge.place.server })
}
