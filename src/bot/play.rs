//! Starting a game against the computer, and everything done on a board.

use super::{Bot, Handled, Reply, Stop, lock};
use crate::command::{Action, Request};
use crate::model::{Change, ChannelId, Ending, Game, GameId, Player, Practice, Refusal, Rival, Setup, Side};
use crate::nim::{Dice, Level, Variant};
use crate::store::Fault;

impl Bot {
    pub(super) async fn start(
        &self,
        request: &Request,
        mut setup: Setup,
        level: Option<Level>,
        starter: Option<Side>,
    ) -> Handled {
        if setup.is_ranked() && self.is_excluded(request).await? {
            setup.make_practice(Practice::Excluded);
        }
        self.answer(request, |session, change| {
            session.require_free(request.player.id)?;
            let dice = &mut **lock(&self.dice) as &mut dyn Dice;
            let level = level.unwrap_or_else(|| dice.either(Level::Stupid, Level::Smart));
            let players = (request.player.clone(), Rival::Computer(level));
            let mut game = Game::begin(request.id.into(), request.place, players, setup, starter, dice, self.now());
            self.start_turn(&mut game);
            change.started = Some(game.clone());
            Ok(Reply::Board(game))
        })
        .await
    }

    pub(super) async fn board(&self, request: &Request) -> Handled {
        self.with_own_game(request, |game, _| Ok(Reply::Board(game.clone()))).await
    }

    pub(super) async fn rules(&self, request: &Request, variant: Option<Variant>) -> Handled {
        if let Some(variant) = variant {
            return Ok(Reply::RulesOf(variant));
        }
        self.answer(request, |session, _| {
            Ok(session.game_of(request.player.id).cloned().map_or(Reply::RulesOf(Variant::Marbles), Reply::RulesOfGame))
        })
        .await
    }

    pub(super) async fn review_last(&self, request: &Request) -> Handled {
        let game = self.store.last_result(request.place.server, request.player.id).await?;
        review(game.ok_or(Refusal::NothingToReview)?, &request.player)
    }

    /// A slash command on the player's own game.
    pub(super) async fn act(&self, request: &Request, action: Action) -> Handled {
        self.with_own_game(request, |game, change| self.act_on(game, &request.player, action, change, Reply::Board))
            .await
    }

    async fn with_own_game(
        &self,
        request: &Request,
        decide: impl Fn(&Game, &mut Change) -> Result<Reply, Refusal>,
    ) -> Handled {
        let handled = self.answer(request, |session, change| {
            decide(session.game_of(request.player.id).ok_or(Refusal::NoGame)?, change)
        });
        match handled.await {
            Err(Stop::Refused(Refusal::NoGame)) if self.is_playing_daily(request).await? => {
                Err(Refusal::OnlyDaily.into())
            }
            handled => handled,
        }
    }

    pub(super) async fn click_board(&self, request: &Request, id: GameId, moves: usize, action: Action) -> Handled {
        let stored =
            async || Ok::<_, Stop>(self.store.game(request.place.channel, id).await?.ok_or(Refusal::GameGone)?);
        match action {
            Action::Rules => return Ok(Reply::RulesOfGame(stored().await?)),
            Action::Review => return review(stored().await?, &request.player),
            Action::Rematch => return self.rematch(request, &stored().await?).await,
            Action::Take(_) | Action::Hint | Action::Resign => {}
        }
        let handled = self.answer(request, |session, change| {
            let game = session.game(id).ok_or(Refusal::GameGone)?;
            game.require_side(request.player.id)?;
            if game.moves().len() != moves {
                return Ok(Reply::Redraw(game.clone()));
            }
            self.act_on(game, &request.player, action, change, Reply::Redraw)
        });
        match handled.await {
            // A session holds unfinished games only.
            Err(Stop::Refused(Refusal::GameGone)) => {
                let game = stored().await?;
                game.require_side(request.player.id)?;
                Ok(Reply::Redraw(game))
            }
            handled => handled,
        }
    }

    fn act_on(
        &self,
        before: &Game,
        player: &Player,
        action: Action,
        change: &mut Change,
        show: fn(Game) -> Reply,
    ) -> Result<Reply, Refusal> {
        let mut game = before.clone();
        self.perform(&mut game, player, action)?;
        if game != *before {
            change.updated.push(game.clone());
        }
        Ok(if action == Action::Hint { Reply::Hint(game) } else { show(game) })
    }

    /// What an action does to an unfinished game.
    pub(super) fn perform(&self, game: &mut Game, player: &Player, action: Action) -> Result<(), Refusal> {
        let side = game.seat(player)?;
        match action {
            Action::Take(attempt) => {
                game.play(side, attempt, &mut **lock(&self.dice), self.now())?;
                self.start_turn(game);
            }
            Action::Resign => game.forfeit(side, Ending::Resigned, self.now()),
            Action::Hint => {
                game.allows_hints()?;
                game.require_turn(side)?;
                game.hinted |= game.setup.is_ranked();
            }
            Action::Rules | Action::Rematch | Action::Review => return Err(Refusal::UnknownControl),
        }
        Ok(())
    }

    async fn rematch(&self, request: &Request, game: &Game) -> Handled {
        let side = game.require_side(request.player.id)?;
        game.end.ok_or(Refusal::StillRunning)?;
        // Whoever asks hosts the new game. Only the starter can win at 21 sticks.
        let must_start = !game.is_duel() && game.setup.rules.variant == Variant::Sticks && game.setup.piles.is_none();
        let starter = Some(if game.starter == side && !must_start { Side::Rival } else { Side::Host });
        let setup = game.setup.again();
        match game.player(side.other()) {
            None => self.start(request, setup, game.level(), starter).await,
            Some(other) if other.is_forgotten() => Err(Refusal::OpponentGone.into()),
            Some(other) => {
                // The starter has a sure win, so an old board must not be a way to start every ranked duel.
                let latest = self.store.last_result(request.place.server, request.player.id);
                let swaps = !setup.is_ranked() || latest.await?.is_some_and(|latest| latest.id == game.id);
                self.challenge(request, setup, Some(other.clone()), starter.filter(|_| swaps), true).await
            }
        }
    }

    /// For a front end that picks games up again by itself.
    pub(crate) async fn unfinished_games(&self, channel: ChannelId) -> Result<Vec<Game>, Fault> {
        Ok(self.store.session(channel).await?.games)
    }
}

pub fn review(game: Game, viewer: &Player) -> Handled {
    game.end.ok_or(Refusal::StillRunning)?;
    Ok(Reply::Review { viewer: game.side_of(viewer.id), game })
}
