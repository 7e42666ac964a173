//! Classic: piles split into powers of two, which must pair up.

use super::Lesson;
use crate::nim::variants::classic::{cycle, is_reversed, odd_pieces, values};
use crate::nim::{Last, Piles, Position, Source, Take};
use crate::view::words::{joined, listed};

pub const LESSON: Lesson = Lesson { strategy, working };

fn strategy(position: &Position) -> String {
    let (split, counts) = match cycle(position) {
        None => ("Split each pile".to_owned(), "pile"),
        Some(cycle) => (format!("Ignore full groups of {cycle} in each pile, and split the remainder"), "remainder"),
    };
    let sizes = match position.rules.max_take {
        Some(1) => "pieces of 1",
        Some(2 | 3) => "pieces of 2 and 1, always using the largest that fits",
        _ => "pieces of 1, 2, 4, 8 and so on, always using the largest that fits (7 is 4+2+1)",
    };
    let ending = match position.rules.last {
        Last::Wins => String::new(),
        Last::Loses => {
            format!("; but if that would leave no {counts} above 1, leave an odd number of {counts}s of 1 instead")
        }
    };
    format!(
        "{split} into {sizes}; then leave each size in pairs, with none left over. To do that, pick a pile that has \
         the largest unpaired size, total the unpaired sizes that it has, subtract those that it lacks, \
         and take that many{ending}."
    )
}

fn working(position: &Position, best: Option<Take>) -> String {
    let now = values(position);
    let aim = best.map_or(now, |take| values(&position.after(take)));
    let remainders = cycle(position)
        .map(|cycle| format!("After dividing by {cycle}, the remainders are {}. ", listed(now.iter(), "and")))
        .unwrap_or_default();
    if is_reversed(position.rules.last, &aim) {
        let (state, loser) = if best.is_some() { ("After your move", "your opponent") } else { ("Now", "you") };
        return format!(
            "{remainders}This is the ending. {state} nothing is above 1, and the count of 1s is {}. \
             That is odd, so the last stone falls to {loser}.",
            aim.total()
        );
    }
    let conclusion = match best.map(Take::source) {
        Some(source @ Source::Pile(pile)) => {
            let unpaired = listed(pieces(odd_pieces(&now)).map(|piece| format!("{piece}s")), "and");
            let (before, after) = (split(now.size(pile)), split(aim.size(pile)));
            let of = if cycle(position).is_some() { "'s remainder" } else { "" };
            format!(
                "The {unpaired} are unpaired. Once pile {source}{of} goes from {before} to {after}, every piece has a pair."
            )
        }
        _ => "Every piece is paired already, so any move of yours breaks a pair.".to_owned(),
    };
    format!("{remainders}The pieces are:\n{}{conclusion}", table(&now))
}

/// The powers of two in `value`, largest first.
fn pieces(value: u16) -> impl Iterator<Item = u16> + Clone {
    (0..u16::BITS).rev().map(|bit| 1 << bit).filter(move |piece| value & piece != 0)
}

/// `5 (4+1)`, or just `4`.
fn split(value: u16) -> String {
    if value.count_ones() > 1 { format!("{value} ({})", joined(pieces(value), "+")) } else { value.to_string() }
}

fn table(values: &Piles) -> String {
    let columns = pieces(values.iter().fold(0, |any, value| any | value));
    let width = values.largest().to_string().len();
    let cells = |value: u16| {
        let cell = |piece: u16| {
            if value & piece == 0 { format!("{:>1$}", "·", piece.to_string().len()) } else { piece.to_string() }
        };
        joined(columns.clone().map(cell), " ")
    };
    let rows =
        (1..).zip(values.iter()).map(|(number, &value)| format!("pile {number}: {value:>width$} = {}", cells(value)));
    let indent = "pile 1:  = ".len() + width;
    format!("```\n{}\n{:<indent$}{}\n```\n", joined(rows, "\n"), "unpaired:", cells(odd_pieces(values)))
}
