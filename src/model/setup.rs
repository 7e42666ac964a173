//! The settings of a game, checked against its variant.

use super::Refusal;
use crate::nim::{Last, Piles, Position, Rules, Takes, Variant};

/// The options as a player gave them.
#[derive(Debug, Default)]
pub struct Wishes {
    pub variant: Option<Variant>,
    pub piles: Option<Vec<u16>>,
    pub max_take: Option<u16>,
    pub takes: Option<Vec<u16>>,
    pub last: Option<Last>,
    pub practice: bool,
}

/// What a rematch repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// `None`: the bot deals.
    pub piles: Option<Piles>,
    /// The take before the first, for a game that begins in the middle of another.
    pub previous: Option<u16>,
    /// Whether the player's own options make it practice.
    pub is_practice: bool,
    pub is_blitz: bool,
    pub is_private: bool,
}

impl Setup {
    pub fn standard(variant: Variant) -> Self {
        let rules = Rules::standard(variant);
        Self { rules, piles: None, previous: None, is_practice: false, is_blitz: false, is_private: false }
    }

    /// Practice from a given position.
    pub fn at(Position { rules, piles, previous }: Position) -> Self {
        Self { rules, piles: Some(piles), previous, is_practice: true, ..Self::standard(rules.variant) }
    }

    pub fn new(wishes: &Wishes) -> Result<Self, Refusal> {
        let variant = match (wishes.variant, &wishes.takes, &wishes.piles) {
            (Some(variant), ..) => variant,
            (_, Some(_), _) => Variant::Wild,
            (.., Some(piles)) if piles.len() > 1 => Variant::Classic,
            _ => Variant::Marbles,
        };
        let mut is_practice = wishes.practice || wishes.piles.is_some();
        for (option, is_given, fits) in [
            ("max_take", wishes.max_take.is_some(), Variant::allows_max_take as fn(Variant) -> bool),
            ("takes", wishes.takes.is_some(), Variant::allows_takes),
            ("last", wishes.last.is_some(), Variant::allows_last),
        ] {
            if is_given && !fits(variant) {
                return Err(Refusal::DoesNotFit {
                    option,
                    fitting: Variant::all().filter(|&other| fits(other)).collect(),
                });
            }
            is_practice |= is_given;
        }
        let standard = Self::standard(variant);
        let rules = Rules {
            variant,
            max_take: wishes.max_take.or(standard.rules.max_take),
            last: wishes.last.unwrap_or(standard.rules.last),
            takes: wishes.takes.as_deref().map(checked_takes).transpose()?.unwrap_or_default(),
        };
        let piles = wishes.piles.as_deref().map(|sizes| checked_piles(rules, sizes)).transpose()?;
        Ok(Self { rules, piles, is_practice, ..standard })
    }

    /// Before the deal, this is enough to tell one pile from several.
    pub fn most_piles(&self) -> u8 {
        self.piles.map_or(*self.rules.variant.pile_counts().end(), |piles| piles.count())
    }
}

fn checked_takes(takes: &[u16]) -> Result<Takes, Refusal> {
    if takes.len() > Takes::MOST {
        return Err(Refusal::TooManyTakes);
    }
    if takes.iter().any(|take| !(1..=Piles::LARGEST).contains(take)) {
        return Err(Refusal::TakeSize);
    }
    Takes::new(takes).ok_or(Refusal::RepeatedTake)
}

fn checked_piles(rules: Rules, sizes: &[u16]) -> Result<Piles, Refusal> {
    let variant = rules.variant;
    if !u8::try_from(sizes.len()).is_ok_and(|count| variant.pile_counts().contains(&count)) {
        return Err(Refusal::PileCount(variant));
    }
    let piles = Piles::new(sizes)
        .filter(|piles| piles.iter().all(|&size| size >= variant.smallest_pile()))
        .ok_or(Refusal::PileSize(variant))?;
    match rules.takes.first() {
        Some(&smallest_take) if smallest_take > piles.largest() => Err(Refusal::NoFirstMove { smallest_take }),
        _ => Ok(piles),
    }
}
