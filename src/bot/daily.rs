//! The daily puzzle: one try per player and UTC date, wherever it is asked for.

use super::sessions::ATTEMPTS;
use super::{Bot, Handled, Reply, play};
use crate::command::{Action, Request};
use crate::model::{Daily, Day, Game, Place, Player, Practice, Refusal, Rival, Setup, Side};
use crate::nim::{self, Level};
use crate::store::Fault;

impl Bot {
    pub(super) async fn daily(&self, request: &Request) -> Handled {
        let Request { id, place, ref player, .. } = *request;
        let day = self.now().day();
        for _ in 0..ATTEMPTS {
            if let Some(game) = self.store.daily(player, day, place).await? {
                return Ok(Reply::Board(game));
            }
            let puzzle = nim::daily(day.0);
            let setup = Setup { rules: puzzle.rules, piles: Some(puzzle.piles), practice: Some(Practice::Chosen) };
            let players = (player.clone(), Rival::Computer(Level::Smart));
            let mut game = Game::new(id.into(), place, players, setup, Side::Host, puzzle.piles);
            let daily = Daily { day, streak_before: self.streak_through(player, day.previous(), place).await? };
            game.daily = Some(daily);
            match self.store.save_daily(&game, daily, None).await {
                Err(Fault::Stale) => {}
                saved => return Ok(saved.map(|()| Reply::Board(game))?),
            }
        }
        Err(Fault::Stale.into())
    }

    pub(super) async fn click_daily(&self, request: &Request, day: Day, moves: usize, action: Action) -> Handled {
        for _ in 0..ATTEMPTS {
            let mut game = self.store.daily(&request.player, day, request.place).await?.ok_or(Refusal::GameGone)?;
            let daily = game.daily.ok_or(Refusal::GameGone)?;
            match action {
                Action::Rules => return Ok(Reply::RulesOfGame(game)),
                Action::Review => return play::review(game, &request.player),
                _ if game.end.is_none() && day != self.now().day() => return Err(Refusal::DailyClosed.into()),
                _ if game.end.is_some() || game.moves().len() != moves => return Ok(Reply::Redraw(game)),
                _ => self.perform(&mut game, &request.player, action)?,
            }
            match self.store.save_daily(&game, daily, Some(moves)).await {
                Err(Fault::Stale) => {}
                saved => return Ok(saved.map(|()| Reply::Redraw(game))?),
            }
        }
        Err(Fault::Stale.into())
    }

    pub(super) async fn is_playing_daily(&self, request: &Request) -> Result<bool, Fault> {
        let today = self.store.daily(&request.player, self.now().day(), request.place).await?;
        Ok(today.is_some_and(|game| game.end.is_none()))
    }

    /// A streak lives on until today's puzzle is lost or missed.
    pub(super) async fn daily_streak(&self, player: &Player, place: Place) -> Result<u32, Fault> {
        let today = self.now().day();
        match self.store.daily(player, today, place).await? {
            Some(game) => Ok(game.daily_streak()),
            None => self.streak_through(player, today.previous(), place).await,
        }
    }

    async fn streak_through(&self, player: &Player, day: Day, place: Place) -> Result<u32, Fault> {
        let finished = self.store.daily(player, day, place).await?.filter(|game| game.end.is_some());
        Ok(finished.map_or(0, |game| game.daily_streak()))
    }
}
