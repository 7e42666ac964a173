//! Starting a game against the computer, and everything done on a board.

use super::context::{Context, Handled, Stop};
use super::{Placement, Reply};
use crate::command::{Action, Target};
use crate::model::{Activity, ChannelDraft, Day, Dealer, Ending, Game, GameId, Notice, Player, Refusal, Setup, Side};
use crate::nim::{Level, Variant};

pub async fn start(context: &mut Context<'_>, setup: Setup, level: Option<Level>, starter: Option<Side>) -> Handled {
    let request = context.request;
    let (standing, setting) = context.profile().await?;
    let language = if setup.is_private { request.language } else { context.public_language(setting) };
    context
        .in_channel(|draft| {
            draft.require_free(request.player.id)?;
            let mut game =
                draft.dealer.solo_game(request.place, (request.player.clone(), language), setup, level, starter);
            game.stakes =
                game.stakes.given_exclusion(standing.excluded).given_unreadable_record(standing.record.is_none());
            draft.start(&game);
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

/// Handles a slash command on the player's own game.
pub async fn command(context: &mut Context<'_>, action: Action) -> Handled {
    let player = &context.request.player;
    let acting = context.in_channel(|draft| {
        let Some(game) = draft.game_of(player.id).cloned() else {
            let seat = draft.seat(player.id).filter(|seat| action == Action::Open && seat.entrant.is_queued());
            return Ok(seat.map(|seat| Reply::Seat(Box::new(seat), Placement::New)));
        };
        // Typing ahead would beat anybody who looks at the board first.
        if matches!(action, Action::Take(_)) && game.starter.is_none() {
            return Err(Refusal::OpenOnTheBoard);
        }
        let outcome = act(game, player, action, Placement::New, &mut draft.dealer)?;
        Ok(Some(keep_in_channel(draft, outcome, player)))
    });
    if let Some(reply) = acting.await? {
        return Ok(reply);
    }
    context
        .for_player(|draft| match draft.running_sprint() {
            Some(sprint) if action == Action::Open => Ok(Reply::Sprint(sprint.clone(), Placement::New)),
            Some(_) => Err(Refusal::OnlySprint),
            None if draft.unfinished_daily(draft.dealer.now.day()).is_some() => Err(Refusal::OnlyDaily),
            None => Err(Refusal::NoGame),
        })
        .await
}

/// Handles a tap on a board that was drawn after `moves` moves.
pub async fn click(context: &mut Context<'_>, target: Target, moves: usize, action: Action) -> Handled {
    let reply = match target {
        Target::Game(id) => click_in_channel(context, id, moves, action).await?,
        Target::Daily(day) => click_on_daily(context, day, moves, action).await?,
    };
    if let Some(reply) = reply {
        return Ok(reply);
    }
    // It has left its session: it is over, or is a daily of long ago.
    let game = stored(context, target).await?;
    if game.end.is_none() {
        return Err(if game.purpose.daily().is_some() { Refusal::DailyClosed } else { Refusal::GameGone }.into());
    }
    let placement = redraw(&game, &context.request.player, moves, action)?;
    show_finished(context, game, placement).await
}

async fn click_in_channel(
    context: &mut Context<'_>,
    id: GameId,
    moves: usize,
    action: Action,
) -> Result<Option<Reply>, Stop> {
    let player = &context.request.player;
    context
        .in_channel(|draft| {
            let Some(game) = draft.game(id).cloned() else { return Ok(None) };
            let outcome = tap(game, player, moves, action, &mut draft.dealer)?;
            Ok(Some(keep_in_channel(draft, outcome, player)))
        })
        .await
}

async fn click_on_daily(
    context: &mut Context<'_>,
    day: Day,
    moves: usize,
    action: Action,
) -> Result<Option<Reply>, Stop> {
    let player = &context.request.player;
    context
        .for_player(|draft| {
            let today = draft.dealer.now.day();
            let is_open = |game: &&Game| game.purpose.daily().is_some_and(|daily| daily.is_open(today));
            let Some(game) = draft.unfinished_daily(day).filter(is_open).cloned() else { return Ok(None) };
            let Outcome { mut game, has_changed, shown } = tap(game, player, moves, action, &mut draft.dealer)?;
            if has_changed {
                draft.save_daily(&mut game);
            }
            Ok(Some(match shown {
                Shown::Board(placement) => Reply::Board(game, placement),
                Shown::Aside(reply) => {
                    if has_changed {
                        draft.notify(Notice::Board(game.clone()));
                    }
                    reply(game)
                }
            }))
        })
        .await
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

/// A game after an action, and what its player is to see.
struct Outcome {
    game: Game,
    has_changed: bool,
    shown: Shown,
}

enum Shown {
    Board(Placement),
    /// Another message about the game, which leaves its board behind if the game has changed.
    Aside(fn(Game) -> Reply),
}

/// A button of the board itself acts only if the board is up to date. Any other acts on the game as it now stands.
fn tap(game: Game, player: &Player, moves: usize, action: Action, dealer: &mut Dealer) -> Result<Outcome, Refusal> {
    if moves == game.moves().len() || !matches!(action, Action::Take(_) | Action::Hint | Action::Resign) {
        return act(game, player, action, Placement::InPlace, dealer);
    }
    let placement = redraw(&game, player, moves, action)?;
    act(game, player, Action::Open, placement, dealer)
}

/// How to show a game to a player whose tap came too late to act.
fn redraw(game: &Game, player: &Player, moves: usize, action: Action) -> Result<Placement, Refusal> {
    let side = game.require_side(player.id)?;
    let opener = game.starter.filter(|&starter| game.is_race && moves == 0 && starter != side);
    match (action, opener.and_then(|opener| game.player(opener))) {
        (Action::ConfirmResign | Action::ShowMove, _) => Err(Refusal::AlreadyOver),
        (Action::Take(_), Some(opener)) => Ok(Placement::Overtaken(opener.name.clone())),
        (Action::Take(_), None) => Ok(Placement::Outdated(player.name.clone())),
        _ => Ok(Placement::InPlace),
    }
}

/// Carries out an action on an unfinished game.
fn act(
    mut game: Game,
    player: &Player,
    action: Action,
    placement: Placement,
    dealer: &mut Dealer,
) -> Result<Outcome, Refusal> {
    let side = game.identify(player)?;
    let now = dealer.now.steady;
    let (has_changed, shown) = match action {
        Action::Take(attempt) => {
            game.play(side, attempt, dealer.dice, now)?;
            dealer.start_turn(&mut game);
            (true, Shown::Board(placement))
        }
        Action::Resign if placement == Placement::InPlace && game.has_something_at_stake() => {
            (false, Shown::Aside(Reply::ConfirmResign))
        }
        Action::Resign | Action::ConfirmResign => {
            game.forfeit(side, Ending::Resigned, now);
            (true, if action == Action::Resign { Shown::Board(placement) } else { Shown::Aside(|_| Reply::Resigned) })
        }
        Action::Hint | Action::ShowMove => {
            if !game.allows_hints() {
                return Err(Refusal::NoHints);
            }
            game.require_turn(side)?;
            let gives_up_points = game.stakes.is_ranked() && !game.hinted;
            game.hinted |= gives_up_points;
            (gives_up_points, Shown::Aside(if action == Action::Hint { Reply::Nudge } else { Reply::Hint }))
        }
        _ => (false, Shown::Board(placement)),
    };
    Ok(Outcome { game, has_changed, shown })
}

/// Stores the outcome, and gives the reply. In an arena, a player's board is their seat.
fn keep_in_channel(draft: &mut ChannelDraft, Outcome { game, has_changed, shown }: Outcome, player: &Player) -> Reply {
    match shown {
        Shown::Aside(reply) => {
            if has_changed {
                draft.update_and_notify(game.clone());
            }
            reply(game)
        }
        Shown::Board(placement) => {
            if has_changed {
                draft.update(&game);
            }
            draft.run_arena();
            match game.purpose.arena().and_then(|arena| draft.seat(player.id).filter(|seat| seat.arena == arena)) {
                Some(seat) => Reply::Seat(Box::new(seat), placement),
                None => Reply::Board(game, placement),
            }
        }
    }
}

/// An arena's game is shown on its player's seat, unless that has gone on to something else.
async fn show_finished(context: &mut Context<'_>, game: Game, placement: Placement) -> Handled {
    let Some(id) = game.purpose.arena() else { return Ok(Reply::Board(game, placement)) };
    let player = context.request.player.id;
    let mut seat = context.in_channel(|draft| Ok(draft.seat(player).filter(|seat| seat.arena == id))).await?;
    if seat.is_none() {
        let arena = context.store().arena(id).await?;
        seat = arena.and_then(|arena| Some(arena.seat(arena.entrant(player)?, None, context.sessions.limits.presence)));
    }
    Ok(match seat {
        None => Reply::Board(game, placement),
        Some(mut seat) if seat.entrant.activity == Activity::Resting => {
            seat.game = Some(game);
            Reply::Seat(Box::new(seat), placement)
        }
        Some(seat) => Reply::Seat(Box::new(seat), Placement::InPlace),
    })
}
