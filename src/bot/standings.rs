//! Leaderboards and stats.

use super::{Bot, Handled, Reply, Stats};
use crate::command::Request;
use crate::model::{Leaderboard, Player, Ranked, Refusal, ServerId, Standing};
use crate::store::Fault;

impl Bot {
    pub(super) async fn leaderboard(
        &self,
        request: &Request,
        board: Leaderboard,
        number: i64,
        in_place: bool,
    ) -> Handled {
        let server = request.place.server;
        if server == ServerId::DIRECT {
            return Err(Refusal::ServersOnly.into());
        }
        let standing = self.refresh_standing(server, &request.player).await?;
        let page = self.store.page(server, board, number).await?;
        let own = if page.lines.iter().any(|line| line.standing.player.id == request.player.id) {
            None
        } else {
            self.store.rank(&standing, board).await?.map(|rank| Ranked { rank, standing })
        };
        Ok(Reply::Leaderboard { page, own, in_place })
    }

    pub(super) async fn stats(&self, request: &Request, player: Option<&Player>) -> Handled {
        let player = player.unwrap_or(&request.player);
        if request.place.server == ServerId::DIRECT && player.id != request.player.id {
            return Err(Refusal::OwnStatsOnly.into());
        }
        let standing = self.refresh_standing(request.place.server, player).await?;
        Ok(Reply::Stats(Stats {
            solo_rank: self.store.rank(&standing, Leaderboard::Solo).await?,
            duels_rank: self.store.rank(&standing, Leaderboard::Duels).await?,
            daily_streak: self.daily_streak(player, request.place).await?,
            standing,
        }))
    }

    pub(super) async fn is_excluded(&self, request: &Request) -> Result<bool, Fault> {
        Ok(self.refresh_standing(request.place.server, &request.player).await?.excluded)
    }

    /// A player's standing, with its stored name brought up to date.
    async fn refresh_standing(&self, server: ServerId, player: &Player) -> Result<Standing, Fault> {
        let standing = self.store.standing(server, player).await?;
        if standing.player != *player {
            self.store.rename(server, player).await?;
        }
        Ok(Standing { player: player.clone(), ..standing })
    }
}
