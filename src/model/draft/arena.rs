//! What an arena does by itself: closing, calling, pairing and ending.

use super::Draft;
use crate::model::arena::pairing;
use crate::model::{
    Activity, Arena, Entrant, Game, GameId, Notice, Phase, PlayerId, Purpose, Rival, Seat, Setup, Stakes, Terms,
};
use crate::nim::Variant;

impl Draft<'_> {
    pub fn leave_queue(&mut self, player: PlayerId) {
        if self.arena().and_then(|arena| arena.entrant(player)).is_some_and(Entrant::is_queued)
            && let Some(arena) = self.arena_mut()
        {
            arena.leave_queue(player);
        }
    }

    pub fn exclude_from_arena(&mut self, player: PlayerId, is_excluded: bool) {
        if is_excluded {
            self.leave_queue(player);
        }
        if let Some(entrant) = self.arena_mut().and_then(|arena| arena.entrant_mut(player)) {
            entrant.is_excluded = is_excluded;
        }
    }

    /// Leaves no trace of a player in the arena.
    pub fn erase_from_arena(&mut self, player: PlayerId) {
        if let Some(arena) = self.arena_mut() {
            arena.entrants.retain(|entrant| entrant.player.id != player);
            arena.opener.take_if(|opener| *opener == player);
            self.change.removed_entrant = Some(player);
        }
    }

    /// A player's seat, once the arena has acted on the change so far.
    pub fn seat(&mut self, player: PlayerId) -> Option<Seat> {
        self.run_arena();
        let arena = self.arena()?;
        Some(self.seat_of(arena, arena.entrant(player)?))
    }

    pub fn seats_in_play(&self) -> Vec<Seat> {
        let Some(arena) = self.arena() else { return Vec::new() };
        arena.entrants.iter().filter(|entrant| entrant.must_act()).map(|entrant| self.seat_of(arena, entrant)).collect()
    }

    fn seat_of(&self, arena: &Arena, entrant: &Entrant) -> Seat {
        let game = match entrant.activity {
            Activity::Playing(id) => self.game(id),
            Activity::Resting => self.change.updated.iter().find(|game| is_in(game, arena, entrant)),
            Activity::Waiting { .. } | Activity::Called { .. } => None,
        };
        let Arena { id, phase, ends_at, .. } = *arena;
        let (presence_limit, rank) = (self.dealer.limits.presence, arena.rank_of(entrant));
        Seat { arena: id, phase, ends_at, entrant: entrant.clone(), presence_limit, rank, game: game.cloned() }
    }

    /// A move that ends no game changes nothing here, and what time changes is left to a tick.
    pub(super) fn run_arena(&mut self) {
        let (now, presence_limit) = (self.dealer.now.steady, self.dealer.limits.presence);
        let Some(mut arena) = self.change.arena.take() else { return };
        if arena.phase == Phase::Open && now >= arena.ends_at {
            arena.phase = Phase::Closing;
        }
        let must_rest = |entrant: &&Entrant| match entrant.activity {
            Activity::Called { at, .. } if now >= at + presence_limit => true,
            // Its game was found damaged.
            Activity::Playing(id) => self.game(id).is_none(),
            _ => entrant.is_queued() && arena.phase != Phase::Open,
        };
        let resting: Vec<PlayerId> = arena.entrants.iter().filter(must_rest).map(|entrant| entrant.player.id).collect();
        for player in resting {
            arena.set_activity(player, Activity::Resting);
        }
        // Calling an absent player frees their partner for somebody else.
        while self.pair_once(&mut arena) {}
        if arena.phase == Phase::Closing && arena.entrants.iter().all(|entrant| entrant.activity == Activity::Resting) {
            (arena.phase, arena.opener) = (Phase::Over, None);
            // Every seat says so.
            arena.entrants.iter_mut().for_each(|entrant| entrant.revision = arena.revision);
        }
        self.change.arena = Some(arena);
    }

    /// Returns whether anybody was paired or called.
    fn pair_once(&mut self, arena: &mut Arena) -> bool {
        let now = self.dealer.now.steady;
        let pairs: Vec<[Entrant; 2]> =
            pairing::pairs(&arena.entrants, now).into_iter().map(|pair| pair.map(Entrant::clone)).collect();
        for pair in &pairs {
            let mut are_both_there = true;
            for entrant in pair {
                if let Activity::Waiting { since, acted_at } = entrant.activity
                    && !self.dealer.is_present(acted_at)
                {
                    arena.set_activity(entrant.player.id, Activity::Called { since, at: now });
                    are_both_there = false;
                }
            }
            if are_both_there {
                self.start_arena_game(arena, pair);
            }
        }
        !pairs.is_empty()
    }

    fn start_arena_game(&mut self, arena: &mut Arena, [host, rival]: &[Entrant; 2]) {
        let variant = arena.variant.or_else(|| self.dealer.dice.pick(Variant::RACED.into_iter()));
        let setup = Setup { is_blitz: true, ..Setup::standard(variant.unwrap_or(Variant::Marbles)) };
        let terms = Terms {
            id: GameId(self.dealer.new_id()),
            place: arena.place,
            host: host.player.clone(),
            rival: Rival::Human(rival.player.clone()),
            purpose: Purpose::Arena(arena.id),
            setup,
            stakes: Stakes::of_duel(&setup),
            language: arena.language,
        };
        for entrant in [host, rival] {
            arena.set_activity(entrant.player.id, Activity::Playing(terms.id));
        }
        self.change.started.push(self.dealer.duel(terms, None));
    }

    pub(super) fn announce_arena(&mut self) {
        let Some(arena) = self.arena().filter(|_| !self.change.is_empty()) else { return };
        let has_changed = |entrant: &&Entrant| {
            self.change.arena.is_some() && entrant.revision == arena.revision
                || self.change.updated.iter().any(|game| is_in(game, arena, entrant))
        };
        let seats = arena.entrants.iter().filter(has_changed).map(|entrant| self.seat_of(arena, entrant));
        let mut notices: Vec<Notice> = seats.map(Notice::Seat).collect();
        if let (Some(before), Some(after)) = (&self.session.arena, &self.change.arena)
            && !look_alike(before, after)
        {
            notices.push(Notice::Arena(after.clone()));
        }
        self.notices.append(&mut notices);
    }
}

fn is_in(game: &Game, arena: &Arena, entrant: &Entrant) -> bool {
    game.purpose == Purpose::Arena(arena.id) && game.side_of(entrant.player.id).is_some()
}

/// Whether the public message can stay as it is.
fn look_alike(before: &Arena, after: &Arena) -> bool {
    let line = |entrant: &Entrant| (entrant.number, entrant.won, entrant.lost);
    before.phase == after.phase && before.listed().map(line).eq(after.listed().map(line))
}
