//! `/nim-admin` and `/nim forget`: actions on a player wherever they are playing.

use super::sessions::ATTEMPTS;
use super::{Bot, Closing, Handled, Reply};
use crate::command::Request;
use crate::model::{Challenge, Change, Ending, Game, Player, PlayerId, Practice, Refusal, ServerId, Side};
use crate::store::Fault;

pub fn authorize(request: &Request) -> Result<(), Refusal> {
    if request.place.server == ServerId::DIRECT {
        Err(Refusal::ServersOnly)
    } else if request.is_moderator {
        Ok(())
    } else {
        Err(Refusal::NotAModerator)
    }
}

impl Bot {
    pub(super) async fn void(&self, request: &Request, player: &Player) -> Handled {
        let void = |game: &mut Game, _| game.void(self.now());
        let games = self.wherever(player.id, Some(request.place.server), void, close).await?;
        Ok(Reply::Voided { player: player.clone(), games })
    }

    pub(super) async fn exclude(&self, request: &Request, player: &Player) -> Handled {
        self.store.set_excluded(request.place.server, player, true).await?;
        let unrank = |game: &mut Game, _| game.setup.make_practice(Practice::Excluded);
        self.wherever(player.id, Some(request.place.server), unrank, |challenge, change| {
            // Whoever accepts is checked then; the challenger was checked when they offered.
            if challenge.challenger.id == player.id {
                let mut unranked = challenge.clone();
                unranked.setup.make_practice(Practice::Excluded);
                close(challenge, change);
                change.opened.push(unranked);
            }
        })
        .await?;
        Ok(Reply::Excluded(player.clone()))
    }

    pub(super) async fn include(&self, request: &Request, player: &Player) -> Handled {
        self.store.set_excluded(request.place.server, player, false).await?;
        Ok(Reply::Included(player.clone()))
    }

    pub(super) async fn reset(&self, request: &Request) -> Handled {
        self.store.reset(request.place.server).await?;
        Ok(Reply::Reset)
    }

    pub(super) async fn forget(&self, request: &Request) -> Handled {
        let resign = |game: &mut Game, side| game.forfeit(side, Ending::Resigned, self.now());
        for _ in 0..ATTEMPTS {
            self.wherever(request.player.id, None, resign, close).await?;
            self.store.forget(request.player.id).await?;
            // An opponent may have offered a rematch in between.
            if self.store.places_of(request.player.id).await?.is_empty() {
                return Ok(Reply::Forgotten);
            }
        }
        Err(Fault::Stale.into())
    }

    /// Changes a player's unfinished games and the challenges that name them, in one server or in
    /// all. Returns the number of games.
    async fn wherever(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        on_game: impl Fn(&mut Game, Side),
        on_challenge: impl Fn(&Challenge, &mut Change),
    ) -> Result<usize, Fault> {
        let mut games = 0;
        for place in self.store.places_of(player).await? {
            if server.is_some_and(|server| server != place.server) {
                continue;
            }
            let changed = self.intervene(place, Closing::Cancelled, |session, change| {
                if let Some(mut game) = session.game_of(player).cloned()
                    && let Some(side) = game.side_of(player)
                {
                    on_game(&mut game, side);
                    change.updated.push(game);
                }
                session.challenges.iter().filter(|open| open.names(player)).for_each(|open| on_challenge(open, change));
            });
            games += changed.await?;
        }
        Ok(games)
    }
}

fn close(challenge: &Challenge, change: &mut Change) {
    change.closed.push(challenge.clone());
}
