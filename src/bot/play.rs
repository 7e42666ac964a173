//! Starting a game against the computer, and everything done on a board.

use super::context::{Context, Handled, Stop};
use super::{Placement, Reply};
use crate::command::{Action, Target};
use crate::model::{Activity, Daily, Draft, Ending, Game, Player, PlayerId, Purpose, Refusal, Setup, Side};
use crate::nim::{Level, Variant};

pub async fn start(context: &mut Context<'_>, setup: Setup, level: Option<Level>, starter: Option<Side>) -> Handled {
    let (request, (standing, setting)) = (context.request, context.profile().await?);
    let language = if setup.is_private { request.language } else { context.public_language(setting) };
    context
        .change(context.channel_session(), |draft| {
            draft.require_free(request.player.id)?;
            let mut game =
                draft.dealer.solo_game(request.place, (request.player.clone(), language), setup, level, starter);
            game.stakes = game.stakes.given_exclusion(standing.excluded);
            draft.start(game.clone());
            Ok(Reply::Board(game, Placement::New))
        })
        .await
}

pub async fn rematch(context: &mut Context<'_>, game: &Game) -> Handled {
    game.require_side(context.request.player.id)?;
    game.end.ok_or(Refusal::StillRunning)?;
    // Only the starter can win at 21 sticks, or from the middle of another game.
    let is_21 = game.setup.rules.variant == Variant::Sticks && game.setup.piles.is_none();
    let must_start = is_21 || game.setup.previous.is_some();
    let starter = if must_start { Some(Side::Host) } else { game.starter.map(Side::other) };
    start(context, game.setup, game.level(), starter).await
}

/// A slash command on the player's own game.
pub async fn command(context: &mut Context<'_>, action: Action) -> Handled {
    let player = &context.request.player;
    let handled = context.change(context.channel_session(), |draft| {
        let Some(game) = draft.game_of(player.id).cloned() else {
            let seat = draft.seat(player.id).filter(|seat| action == Action::Open && seat.entrant.is_queued());
            return seat.map(|seat| Reply::Seat(Box::new(seat), Placement::New)).ok_or(Refusal::NoGame);
        };
        // Typing ahead would beat anybody who looks at the board first.
        if matches!(action, Action::Take(_)) && game.starter.is_none() {
            return Err(Refusal::OpenOnTheBoard);
        }
        act(draft, game, player, action, Placement::New)
    });
    match handled.await {
        Err(Stop::Refused(Refusal::NoGame)) => explain_no_game(context).await,
        handled => handled,
    }
}

async fn explain_no_game(context: &mut Context<'_>) -> Handled {
    context
        .change(context.player_session(), |draft| {
            Err(if draft.running_sprint().is_some() {
                Refusal::OnlySprint
            } else if draft.unfinished_daily(draft.dealer.now.day()).is_some() {
                Refusal::OnlyDaily
            } else {
                Refusal::NoGame
            })
        })
        .await
}

pub async fn click(context: &mut Context<'_>, target: Target, moves: usize, action: Action) -> Handled {
    let player = &context.request.player;
    let (session, id) = match target {
        Target::Game(id) => (context.channel_session(), id),
        Target::Daily(day) => (context.player_session(), Daily::id(day)),
    };
    let decide = |draft: &mut Draft, mut game: Game| {
        game.identify(player)?;
        let is_open = game.purpose.daily().is_none_or(|daily| daily.is_open(draft.dealer.now.day()));
        // The others are not on the board itself, so they act on the game as it now stands.
        let is_on_board = matches!(action, Action::Take(_) | Action::Hint | Action::Resign);
        match action {
            _ if game.end.is_none() && !is_open => Err(Refusal::DailyClosed),
            _ if game.end.is_none() && (moves == game.moves().len() || !is_on_board) => {
                act(draft, game, player, action, Placement::InPlace)
            }
            Action::ConfirmResign | Action::ShowMove => Err(Refusal::AlreadyOver),
            Action::Take(_) => Ok(show(draft, game, player.id, Placement::Outdated(player.name.clone()))),
            _ => Ok(show(draft, game, player.id, Placement::InPlace)),
        }
    };
    match context.change(session, |draft| decide(draft, draft.game(id).ok_or(Refusal::GameGone)?.clone())).await {
        // It is over, and has left the session.
        Err(Stop::Refused(Refusal::GameGone)) => {
            let game = stored(context, target).await?;
            let is_past = game.end.is_some() || game.purpose.daily().is_some();
            context
                .change(session, |draft| if is_past { decide(draft, game.clone()) } else { Err(Refusal::GameGone) })
                .await
        }
        handled => handled,
    }
}

/// The game that a control names, as the database has it.
pub async fn stored(context: &Context<'_>, target: Target) -> Result<Game, Stop> {
    let player = &context.request.player;
    let game = match target {
        Target::Game(id) => context.store().game(context.request.place.channel, id).await?,
        Target::Daily(day) => context.store().daily(player.id, day).await?.map(|daily| daily.hosted_by(player)),
    };
    Ok(game.ok_or(Refusal::GameGone)?)
}

/// What an action does to an unfinished game.
fn act(
    draft: &mut Draft,
    mut game: Game,
    player: &Player,
    action: Action,
    placement: Placement,
) -> Result<Reply, Refusal> {
    let (side, now) = (game.identify(player)?, draft.dealer.now.steady);
    match action {
        Action::Take(attempt) => {
            game.play(side, attempt, draft.dealer.dice, now)?;
            draft.dealer.start_turn(&mut game);
            draft.update(&game);
            super::daily::carry_streak(draft, &game);
        }
        Action::Resign if placement == Placement::InPlace && game.has_something_at_stake() => {
            return Ok(Reply::ConfirmResign(game));
        }
        Action::Resign => {
            game.forfeit(side, Ending::Resigned, now);
            draft.update(&game);
        }
        Action::ConfirmResign => {
            game.forfeit(side, Ending::Resigned, now);
            draft.update_and_notify(game);
            return Ok(Reply::Resigned);
        }
        Action::Hint | Action::ShowMove => {
            if !game.allows_hints() {
                return Err(Refusal::NoHints);
            }
            game.require_turn(side)?;
            if game.stakes.is_ranked() && !game.hinted {
                game.hinted = true;
                draft.update(&game);
            }
            return Ok(if action == Action::Hint { Reply::Nudge(game) } else { Reply::Hint(game) });
        }
        _ => {}
    }
    Ok(show(draft, game, player.id, placement))
}

/// A game as its player sees it: in an arena, that is their seat.
fn show(draft: &mut Draft, game: Game, player: PlayerId, placement: Placement) -> Reply {
    let is_in_arena = draft.arena().is_some_and(|arena| game.purpose == Purpose::Arena(arena.id));
    match is_in_arena.then(|| draft.seat(player)).flatten() {
        Some(mut seat) => {
            if seat.entrant.activity == Activity::Resting {
                seat.game = Some(game);
            }
            Reply::Seat(Box::new(seat), placement)
        }
        None => Reply::Board(game, placement),
    }
}
