//! What an arena does by itself: closing, calling, pairing, judging and ending.

use std::sync::Arc;

use super::{ChannelDraft, ChannelWrite};
use crate::model::arena::pairing;
use crate::model::{
    Activity, Arena, Entrant, EventId, Game, GameId, Notice, Part, PlayerId, Post, Purpose, Rival, Seat, Setup, Stakes,
    Terms,
};
use crate::nim::Variant;

impl ChannelDraft<'_> {
    pub fn arena(&self) -> Option<&Arena> {
        self.session.arena.as_deref()
    }

    pub fn open_arena(&mut self, arena: Arena) {
        self.session.arena = Some(arena.into());
    }

    /// The arena is stored once, when the draft is finished. Returns `None` if there is no arena.
    pub fn change_arena<T>(&mut self, change: impl FnOnce(&mut Arena) -> T) -> Option<T> {
        let arena = Arc::make_mut(self.session.arena.as_mut()?);
        arena.revision = self.before.arena.as_ref().map_or(0, |before| before.revision + 1);
        Some(change(arena))
    }

    /// Only an arena that has changed is run and stored.
    fn mark_arena_as_changed(&mut self) {
        self.change_arena(|_| ());
    }

    fn has_arena_changed(&self) -> bool {
        self.session.arena.as_ref().map(Arc::as_ptr) != self.before.arena.as_ref().map(Arc::as_ptr)
    }

    pub(super) fn is_in_the_arena(&self, game: &Game) -> bool {
        self.arena().is_some_and(|arena| game.purpose.arena() == Some(arena.id))
    }

    fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.arena()?.entrant(player)
    }

    pub fn leave_queue(&mut self, player: PlayerId) {
        if self.entrant(player).is_some_and(Entrant::is_queued) {
            self.change_arena(|arena| arena.set_activity(player, Activity::Resting));
        }
    }

    /// Makes a player's games and challenges here practice, and takes them off the arena's table.
    pub fn exclude(&mut self, player: PlayerId) {
        for mut challenge in self.challenges(|open| open.names(player)) {
            challenge.stakes = challenge.stakes.given_exclusion(true);
            self.offer(challenge);
        }
        if let Some(mut game) = self.game_of(player).cloned() {
            game.stakes = game.stakes.given_exclusion(true);
            self.update_and_notify(game);
        }
        self.leave_queue(player);
        self.mark_excluded(player, true);
    }

    pub fn mark_excluded(&mut self, player: PlayerId, is_excluded: bool) {
        if self.entrant(player).is_some() {
            self.change_arena(|arena| arena.change_entrant(player, |entrant| entrant.is_excluded = is_excluded));
        }
    }

    /// Leaves no trace of a player in the arena.
    pub fn erase_from_arena(&mut self, player: PlayerId) {
        let erased_from = self.change_arena(|arena| {
            arena.entrants.retain(|entrant| entrant.player.id != player);
            arena.opener.take_if(|opener| *opener == player);
            arena.id
        });
        self.writes.extend(erased_from.map(|arena| ChannelWrite::ErasedFromArena(arena, player)));
    }

    /// A player's seat as the draft stands. Call [`Self::run_arena`] first for it to show a pairing.
    pub fn seat(&self, player: PlayerId) -> Option<Seat> {
        let arena = self.arena()?;
        let entrant = arena.entrant(player)?;
        let game = match entrant.activity {
            Activity::Playing(id) => self.game(id),
            Activity::Resting => self.updated_arena_games().rfind(|game| game.side_of(player).is_some()),
            Activity::Waiting { .. } | Activity::Called { .. } => None,
        };
        Some(arena.seat(entrant, game.cloned(), self.dealer.limits.presence))
    }

    fn updated_arena_games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        let updated = self.writes.iter().filter_map(|write| match write {
            ChannelWrite::Updated(game) => Some(&**game),
            _ => None,
        });
        updated.filter(|game| self.is_in_the_arena(game))
    }

    /// Shows the arena and every seat that needs its player again, since a restart may have left any of them behind.
    pub fn recall_arena(&mut self) {
        let Some(arena) = self.session.arena.clone() else { return };
        let needed = arena.entrants.iter().filter(|entrant| entrant.must_act());
        let seats: Vec<Seat> = needed.filter_map(|entrant| self.seat(entrant.player.id)).collect();
        self.notices.extend(seats.into_iter().map(Notice::Seat).chain([Notice::Arena(arena)]));
    }

    /// Pings the player to move, unless they have been pinged so before in this arena.
    pub(super) fn remind_of_seat(&mut self, game: &Game) {
        let mover = game.mover().and_then(|side| self.entrant(game.player(side)?.id));
        if let Some(player) = mover.filter(|entrant| !entrant.was_reminded).map(|entrant| entrant.player.id) {
            self.change_arena(|arena| arena.change_entrant(player, |entrant| entrant.was_reminded = true));
            self.notices.extend(self.seat(player).map(Notice::SeatReminder));
        }
    }

    /// Does what is due in the arena, and judges the games that would hold its end up.
    pub(super) fn tick_arena(&mut self) {
        let now = self.now();
        let Some(arena) = self.arena() else { return };
        // A game that was found damaged has left its players with nothing to play.
        let is_stranded =
            |entrant: &Entrant| matches!(entrant.activity, Activity::Playing(id) if self.game(id).is_none());
        let is_due = arena.next_alarm(self.dealer.limits.presence).is_some_and(|at| at <= now);
        if !is_due && !arena.entrants.iter().any(is_stranded) {
            return;
        }
        if now >= arena.judges_at() {
            let running = self.session.games.iter().filter(|game| self.is_in_the_arena(game));
            for mut game in running.map(|game| Game::clone(game)).collect::<Vec<_>>() {
                game.judge(now);
                self.update(&game);
            }
        }
        self.mark_arena_as_changed();
    }

    /// Lets a changed arena close, call, pair and end. A move that ends no game does not change it.
    pub fn run_arena(&mut self) {
        if !self.has_arena_changed() {
            return;
        }
        let now = self.now();
        let presence_limit = self.dealer.limits.presence;
        let running: Vec<GameId> = self.session.games.iter().map(|game| game.id).collect();
        self.change_arena(|arena| arena.send_away(&running, presence_limit, now));
        // Calling an absent player frees their partner for somebody else.
        while self.pair_once() {}
        self.change_arena(Arena::end_if_done);
    }

    /// Returns whether anybody was paired or called.
    fn pair_once(&mut self) -> bool {
        let now = self.now();
        let pairs = self.arena().map(|arena| pairing::pairs(&arena.entrants, now)).unwrap_or_default();
        let pairs: Vec<[Entrant; 2]> = pairs.into_iter().map(|pair| pair.map(Entrant::clone)).collect();
        for pair in &pairs {
            let mut are_both_there = true;
            for entrant in pair {
                if let Activity::Waiting { since, acted_at } = entrant.activity
                    && !self.dealer.is_present(acted_at)
                {
                    self.change_arena(|arena| {
                        arena.set_activity(entrant.player.id, Activity::Called { since, at: now });
                    });
                    are_both_there = false;
                }
            }
            if are_both_there {
                self.start_arena_game(pair);
            }
        }
        !pairs.is_empty()
    }

    fn start_arena_game(&mut self, [host, rival]: &[Entrant; 2]) {
        let Some(&Arena { id: arena, place, variant, language, .. }) = self.arena() else { return };
        let variant = variant.or_else(|| self.dealer.dice.pick(Variant::RACED.into_iter()));
        let setup = Setup { is_blitz: true, ..Setup::standard(variant.unwrap_or(Variant::Marbles)) };
        let terms = Terms {
            id: GameId(self.dealer.new_id()),
            place,
            host: host.player.clone(),
            rival: Rival::Human(rival.player.clone()),
            purpose: Purpose::Arena(arena),
            setup,
            stakes: Stakes::of_duel(&setup),
            language,
        };
        for entrant in [host, rival] {
            self.change_arena(|arena| arena.set_activity(entrant.player.id, Activity::Playing(terms.id)));
        }
        let game = self.dealer.duel(terms, None);
        self.write(ChannelWrite::Started(game.into()));
    }

    /// Stores the arena if it has changed, and tells every message that this draft has outdated.
    pub(super) fn conclude_arena(&mut self) {
        self.run_arena();
        let changed = self.session.arena.clone().filter(|_| self.has_arena_changed());
        let mut outdated: Vec<PlayerId> =
            self.updated_arena_games().flat_map(Game::players).map(|player| player.id).collect();
        outdated.extend(changed.iter().flat_map(|arena| arena.just_changed()));
        outdated.sort_unstable();
        outdated.dedup();
        let seats: Vec<Seat> = outdated.into_iter().filter_map(|player| self.seat(player)).collect();
        self.notices.extend(seats.into_iter().map(Notice::Seat));
        let Some(arena) = changed else { return };
        if self.before.arena.is_some() {
            self.notify(Notice::Arena(Arc::clone(&arena)));
        }
        if arena.has_a_podium() {
            let event = EventId::Arena(arena.id);
            self.write(ChannelWrite::Owed(Post { event, part: Part::Ending, place: arena.place }));
        }
        self.write(ChannelWrite::Arena(arena));
    }
}
