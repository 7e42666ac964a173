//! Offering, accepting and declining duels.

use super::{Bot, Closing, Handled, Reply, lock};
use crate::command::Request;
use crate::model::{
    Challenge, Change, GameId, Player, Practice, RANKED_DUELS_A_DAY, Refusal, Session, Setup, Side, Timer,
};

impl Bot {
    pub(super) async fn challenge(
        &self,
        request: &Request,
        mut setup: Setup,
        opponent: Option<Player>,
        starter: Option<Side>,
        is_rematch: bool,
    ) -> Handled {
        let Request { id, place, player, .. } = request;
        if opponent.as_ref().is_some_and(|opponent| opponent.id == player.id) {
            return Err(Refusal::SelfChallenge.into());
        }
        if self.is_excluded(request).await? {
            setup.make_practice(Practice::Excluded);
        }
        if setup.is_ranked()
            && let Some(opponent) = &opponent
            && self.store.duels_begun(place.server, [player.id, opponent.id], self.now().day()).await?
                >= RANKED_DUELS_A_DAY
        {
            setup.make_practice(Practice::PairLimit);
        }
        let deadline = self.new_deadline(place.server, Timer::Challenge);
        let challenge = Challenge {
            id: (*id).into(),
            place: *place,
            challenger: player.clone(),
            opponent,
            setup,
            starter,
            is_rematch,
            deadline,
        };
        let offered = self.change(place.channel, Some(*id), |session, change| {
            session.require_free(player.id)?;
            if let Some(offer) = session.challenges.iter().find(|open| open.crosses(&challenge)) {
                return Err(Refusal::RematchOffered(offer.challenger.name.clone()));
            }
            change.closed.extend(session.challenges.iter().filter(|open| open.challenger.id == player.id).cloned());
            change.opened.push(challenge.clone());
            Ok(())
        });
        self.announce(offered.await?.1, Closing::Withdrawn);
        Ok(Reply::Challenge(challenge))
    }

    pub(super) async fn accept(&self, request: &Request, id: GameId) -> Handled {
        let excluded = self.is_excluded(request).await?;
        self.close(request, id, |challenge, session, change| {
            let mut game = challenge.accept(&request.player, &mut **lock(&self.dice), self.now())?;
            session.require_free(request.player.id)?;
            if session.game_of(game.host.id).is_some() {
                return Err(Refusal::ChallengerBusy(game.host.name));
            }
            if excluded {
                game.setup.make_practice(Practice::Excluded);
            }
            self.start_turn(&mut game);
            change.started = Some(game.clone());
            Ok(Reply::Accepted(game))
        })
        .await
    }

    pub(super) async fn decline(&self, request: &Request, id: GameId) -> Handled {
        self.close(request, id, |challenge, _, _| {
            if !challenge.names(request.player.id) {
                return Err(Refusal::NotYourChallenge);
            }
            let closing =
                if challenge.challenger.id == request.player.id { Closing::Withdrawn } else { Closing::Declined };
            Ok(Reply::Closed(challenge.clone(), closing))
        })
        .await
    }

    /// Closes the clicked challenge, unless `decide` refuses.
    async fn close(
        &self,
        request: &Request,
        id: GameId,
        decide: impl Fn(&Challenge, &Session, &mut Change) -> Result<Reply, Refusal>,
    ) -> Handled {
        let reply = self.answer(request, |session, change| {
            let Some(challenge) = session.challenge(id) else { return Ok(Reply::ChallengeGone) };
            change.closed.push(challenge.clone());
            decide(challenge, session, change)
        });
        let reply = reply.await?;
        let Reply::ChallengeGone = reply else { return Ok(reply) };
        match self.store.game(request.place.channel, id).await? {
            // Its board may never have got through.
            Some(game) if game.side_of(request.player.id).is_some() => Ok(Reply::Redraw(game)),
            Some(_) => Err(Refusal::AlreadyAccepted.into()),
            None => Ok(reply),
        }
    }
}
