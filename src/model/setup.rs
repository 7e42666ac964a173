//! The settings of a game, checked against its variant.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::nim::{Last, Piles, Rules, Variant};

/// The options as a player gave them.
#[derive(Debug, Default)]
pub struct Wishes {
    pub variant: Option<Variant>,
    pub piles: Option<Vec<u16>>,
    pub max_take: Option<u16>,
    pub last: Option<Last>,
    pub practice: bool,
}

/// Why a game is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    /// By the player's own options, which a rematch repeats.
    Chosen,
    Unwinnable,
    PairLimit,
    Excluded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// `None`: the bot deals.
    pub piles: Option<Piles>,
    /// `None`: ranked.
    pub practice: Option<Practice>,
}

impl Setup {
    pub fn new(wishes: &Wishes) -> Result<Self, Refusal> {
        let several = wishes.piles.as_ref().is_some_and(|piles| piles.len() > 1);
        let variant = wishes.variant.unwrap_or(if several { Variant::Classic } else { Variant::Marbles });
        if wishes.max_take.is_some() && !variant.allows_max_take() {
            return Err(Refusal::MaxTakeDoesNotFit(variant));
        }
        if wishes.last.is_some() && !variant.allows_last() {
            return Err(Refusal::LastDoesNotFit(variant));
        }
        let piles = wishes.piles.as_deref().map(|sizes| checked_piles(variant, sizes)).transpose()?;
        let standard = Rules::standard(variant);
        let rules = Rules {
            variant,
            max_take: wishes.max_take.or(standard.max_take),
            last: wishes.last.unwrap_or(standard.last),
        };
        let custom = piles.is_some() || wishes.max_take.is_some() || wishes.last.is_some();
        Ok(Self { rules, piles, practice: (wishes.practice || custom).then_some(Practice::Chosen) })
    }

    pub fn is_ranked(&self) -> bool {
        self.practice.is_none()
    }

    /// Before the deal, this is enough to tell one pile from several.
    pub fn most_piles(&self) -> u8 {
        self.piles.map_or(*self.rules.variant.pile_counts().end(), |piles| piles.count())
    }

    /// An earlier reason stands.
    pub fn make_practice(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }

    /// For a rematch, whose circumstances are judged afresh.
    pub fn again(self) -> Self {
        Self { practice: self.practice.filter(|&reason| reason == Practice::Chosen), ..self }
    }
}

fn checked_piles(variant: Variant, sizes: &[u16]) -> Result<Piles, Refusal> {
    if !u8::try_from(sizes.len()).is_ok_and(|count| variant.pile_counts().contains(&count)) {
        return Err(Refusal::PileCount(variant));
    }
    Piles::new(sizes)
        .filter(|piles| piles.iter().all(|&size| size >= variant.smallest_pile()))
        .ok_or(Refusal::PileSize(variant))
}
