//! An arena's table. Most wins leads, then fewest losses.

use std::cmp::Reverse;

use super::{Arena, Entrant, Line};
use crate::model::{Honour, Month, Page, Player, PlayerId, Ranked};

type Order = (Reverse<u32>, u32);

impl Arena {
    /// Those who have a result and are not excluded, each with their place in the order.
    fn listed(&self) -> impl Iterator<Item = (Order, &Entrant)> {
        let excluded: Vec<u32> =
            self.entrants.iter().filter(|entrant| entrant.is_excluded).map(|entrant| entrant.number).collect();
        let listed = self.entrants.iter().filter(|entrant| entrant.won + entrant.lost > 0 && !entrant.is_excluded);
        listed.map(move |entrant| {
            let forgiven: u32 = entrant.lost_to.iter().map(|winner| u32::from(excluded.contains(winner))).sum();
            ((Reverse(entrant.won), entrant.lost.saturating_sub(forgiven)), entrant)
        })
    }

    pub fn line_of(&self, player: PlayerId) -> Option<Ranked<Line>> {
        let (own, entrant) = self.listed().find(|(_, entrant)| entrant.player.id == player)?;
        let ahead: i64 = self.listed().map(|(other, _)| i64::from(other < own)).sum();
        Some(Ranked { rank: ahead + 1, holder: line(own, entrant) })
    }

    /// Every line, best first.
    pub fn table(&self) -> impl ExactSizeIterator<Item = Ranked<Line>> {
        let mut listed: Vec<(Order, &Entrant)> = self.listed().collect();
        listed.sort_by_key(|&(order, entrant)| (order, entrant.number));
        (0..listed.len()).map(move |index| {
            let (order, entrant) = listed[index];
            let ahead = listed.partition_point(|&(other, _)| other < order);
            Ranked { rank: i64::try_from(ahead).unwrap_or(0) + 1, holder: line(order, entrant) }
        })
    }

    pub fn page(&self, number: i64, reader: PlayerId) -> Page<Line> {
        let table = self.table();
        let mut page = Page::blank(number, table.len().try_into().unwrap_or(0));
        let on_page = page.skipped()..page.skipped() + Page::<Line>::LENGTH;
        page.lines = (0..).zip(table).filter(|(index, _)| on_page.contains(index)).map(|(_, line)| line).collect();
        page.own = self.line_of(reader).filter(|_| page.lines.iter().all(|line| line.holder.player.id != reader));
        page
    }

    pub fn winners(&self) -> impl Iterator<Item = Player> {
        self.table().take_while(|line| line.rank == 1 && line.holder.won > 0).map(|line| line.holder.player)
    }

    /// What the arena adds to its players' records, once it is over.
    pub fn honours(&self, month: Month) -> Vec<(Player, Honour)> {
        let ranks = self.table().map(|line| (line.holder.player, line.rank)).collect();
        Honour::for_ranks(ranks, self.winners().next().is_some(), self.occasion.is_some(), month)
    }
}

fn line((Reverse(won), lost): Order, entrant: &Entrant) -> Line {
    Line { player: entrant.player.clone(), won, lost }
}
