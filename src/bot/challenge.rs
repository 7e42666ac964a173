//! Offering, accepting and declining duels.

use std::sync::Mutex;

use super::context::{Context, Handled};
use super::{Placement, Reply, lock};
use crate::model::{
    Challenge, ChannelDraft, ChannelWrite, Closing, Game, GameId, Language, Pings, Player, PlayerId, Presence, Refusal,
    Setup, Side, Stakes,
};

/// Who may be named and pinged. It is kept in memory only.
#[derive(Default)]
pub struct Invitations {
    pub pings: Mutex<Pings>,
    pub being_forgotten: Mutex<Vec<PlayerId>>,
    /// Shared by every challenge that is being made, so that a forget can wait for them.
    pub being_made: tokio::sync::RwLock<()>,
}

impl Invitations {
    fn require_not_leaving(&self, opponent: Option<&Player>) -> Result<(), Refusal> {
        let is_leaving =
            |opponent: &Player| opponent.is_forgotten() || lock(&self.being_forgotten).contains(&opponent.id);
        if opponent.is_some_and(is_leaving) { Err(Refusal::OpponentGone) } else { Ok(()) }
    }

    /// A ping is counted only once the change is committed, so that a refusal or a retry spends no ping.
    fn limit_pings(&self, mut reply: Reply, context: &Context) -> Reply {
        let mut pings = lock(&self.pings);
        let player = context.request.player.id;
        match &mut reply {
            Reply::Challenge { challenge, may_ping } | Reply::Called { challenge, may_ping } => {
                if let Some(awaited) = challenge.awaited() {
                    *may_ping = pings.allow(player, awaited.id, context.now().steady);
                    if challenge.calls > 0 {
                        pings.answered(awaited.id, player);
                    }
                }
            }
            Reply::Accepted(game) => game.players().for_each(|other| pings.answered(other.id, player)),
            _ => {}
        }
        reply
    }
}

pub async fn offer(
    context: &mut Context<'_>,
    invitations: &Invitations,
    setup: Setup,
    opponent: Option<&Player>,
    starter: Option<Side>,
) -> Handled {
    make(context, invitations, setup, opponent, starter, None).await
}

/// Whoever asks hosts the new duel. A practice duel swaps who starts.
pub async fn rematch(context: &mut Context<'_>, invitations: &Invitations, game: &Game) -> Handled {
    let side = game.require_side(context.request.player.id)?;
    game.end.ok_or(Refusal::StillRunning)?;
    let starter = game.starter.map(|starter| if starter == side { Side::Rival } else { Side::Host });
    make(context, invitations, game.setup, game.player(side.other()), starter, Some(game)).await
}

async fn make(
    context: &mut Context<'_>,
    invitations: &Invitations,
    setup: Setup,
    opponent: Option<&Player>,
    starter: Option<Side>,
    rematch_of: Option<&Game>,
) -> Handled {
    let request = context.request;
    let player = &request.player;
    context.require_onlookers()?;
    invitations.require_not_leaving(opponent)?;
    let _being_made = invitations.being_made.read().await;
    let (standing, setting) = context.profile().await?;
    let mut stakes = Stakes::of_duel(&setup).given_exclusion(standing.excluded);
    match opponent {
        Some(opponent) if opponent.id == player.id => return Err(Refusal::SelfChallenge.into()),
        Some(opponent) if stakes.is_ranked() => {
            let begun =
                context.store().duels_begun(request.place.server, [player.id, opponent.id], context.now().day());
            stakes = stakes.given_duels_today(begun.await?);
        }
        _ => {}
    }
    // A duel's language is its players' own if they share one.
    let language = rematch_of.map_or(context.inviting_language(setting), |duel| {
        Language::of_public_message(setting, &[duel.language, request.language], request.server_language)
    });
    let reply = context.in_channel(|draft| {
        invitations.require_not_leaving(opponent)?;
        draft.require_free(player.id)?;
        let challenge = Challenge {
            id: GameId(draft.dealer.new_id()),
            place: request.place,
            challenger: player.clone(),
            challenger_language: request.language,
            opponent: opponent.cloned(),
            setup,
            stakes,
            starter,
            is_rematch: rematch_of.is_some(),
            language,
            deadline: draft.dealer.challenge_deadline(request.place),
            presence: Presence { side: Side::Host, at: draft.dealer.now.steady },
            calls: 0,
        };
        if let Some(offer) = draft.challenges(|open| open.crosses(&challenge)).pop() {
            return Err(Refusal::RematchOffered(offer.challenger.name));
        }
        draft.close_challenges(|open| open.challenger.id == player.id, Closing::Withdrawn);
        if let (Some(game), Some(opponent)) = (rematch_of, opponent) {
            draft.write(ChannelWrite::CopiedFrom(game.id, opponent.id));
        }
        draft.offer(challenge.clone());
        Ok(Reply::Challenge { challenge, may_ping: false })
    });
    Ok(invitations.limit_pings(reply.await?, context))
}

/// Handles a tap on Accept or Ready.
pub async fn accept(context: &mut Context<'_>, invitations: &Invitations, id: GameId) -> Handled {
    // The board would be hidden from the other player, who would then lose on time.
    context.require_onlookers()?;
    let request = context.request;
    let (standing, setting) = context.profile().await?;
    let reply = take_up(context, id, |draft, mut challenge| {
        let side = challenge.admit(&request.player)?;
        draft.require_free(request.player.id)?;
        if let Some(busy) = challenge.player(side.other()).filter(|other| draft.game_of(other.id).is_some()) {
            return Err(Refusal::OpponentBusy(busy.name.clone()));
        }
        challenge.stakes = challenge.stakes.given_exclusion(standing.excluded);
        if challenge.calls == 0 {
            let people = [challenge.challenger_language, request.language];
            challenge.language = Language::of_public_message(setting, &people, request.server_language);
        }
        let is_awaited = challenge.presence.side != side;
        if !challenge.stakes.is_ranked() || is_awaited && draft.dealer.is_present(challenge.presence.at) {
            let game = draft.dealer.duel(challenge.terms().ok_or(Refusal::OwnChallenge)?, challenge.starter);
            draft.write(ChannelWrite::Closed(id));
            draft.start(&game);
            return Ok(Reply::Accepted(game));
        }
        challenge.presence = Presence { side, at: draft.dealer.now.steady };
        if is_awaited {
            challenge.calls += 1;
            challenge.deadline = draft.dealer.challenge_deadline(request.place);
        }
        draft.offer(challenge.clone());
        Ok(if is_awaited { Reply::Called { challenge, may_ping: false } } else { Reply::StillWaiting(challenge) })
    });
    Ok(invitations.limit_pings(reply.await?, context))
}

pub async fn decline(context: &mut Context<'_>, id: GameId) -> Handled {
    let player = context.request.player.id;
    take_up(context, id, |draft, challenge| {
        let refusal =
            if challenge.opponent.is_some() { Refusal::NotYourChallenge } else { Refusal::NotYoursToWithdraw };
        let side = challenge.side_of(player).ok_or(refusal)?;
        draft.write(ChannelWrite::Closed(id));
        Ok(Reply::Closed(challenge, if side == Side::Host { Closing::Withdrawn } else { Closing::Declined }))
    })
    .await
}

async fn take_up(
    context: &mut Context<'_>,
    id: GameId,
    decide: impl Fn(&mut ChannelDraft, Challenge) -> Result<Reply, Refusal>,
) -> Handled {
    let deciding = context
        .in_channel(|draft| draft.challenges(|open| open.id == id).pop().map(|open| decide(draft, open)).transpose());
    if let Some(reply) = deciding.await? {
        return Ok(reply);
    }
    match context.store().game(context.request.place.channel, id).await? {
        // Its board may never have got through.
        Some(game) if game.side_of(context.request.player.id).is_some() => Ok(Reply::Board(game, Placement::InPlace)),
        Some(_) => Err(Refusal::AlreadyAccepted.into()),
        None => Ok(Reply::ChallengeGone),
    }
}
