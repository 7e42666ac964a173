//! The diagrams that show a strategy. Each is a code block that fits a phone.

use super::audience::{joined, sizes};
use crate::nim::variants::{fibonacci, wild};
use crate::nim::{Piles, Position};

const SAFE: &str = "✓";
const UNSAFE: &str = "✗";
const ASKED: &str = "?";
/// A phone shows about this many characters in a line of code.
const WIDTH: usize = 32;

fn block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", joined(lines.into_iter().map(|line| line.trim_end().to_owned()), "\n"))
}

/// Sizes in a row, each with a mark under it. The size that is `asked` has a question mark instead.
fn strip(sizes: impl Iterator<Item = u16>, asked: Option<u16>, mark: impl Fn(u16) -> String) -> String {
    let cells: Vec<[String; 2]> =
        sizes.map(|size| [size.to_string(), if Some(size) == asked { ASKED.to_owned() } else { mark(size) }]).collect();
    let width = cells.iter().map(|[size, _]| size.len()).max().unwrap_or(0).max(2);
    let line =
        |cells: &[[String; 2]], row: usize| joined(cells.iter().map(|cell| format!("{:>width$}", cell[row])), " ");
    let rows = cells.chunks(WIDTH / (width + 1)).map(|cells| format!("{}\n{}", line(cells, 0), line(cells, 1)));
    block([joined(rows, "\n\n")])
}

fn with_one_pile(like: &Position, size: u16) -> Position {
    Position::opening(like.rules, Piles::equal(1, size))
}

/// Which sizes of a single pile are safe to leave, under the rules of `like`.
pub fn safe_sizes(like: &Position, sizes: impl Iterator<Item = u16>, asked: Option<u16>) -> String {
    // A game of marbles stops at one.
    let least = u16::from(like.rules.variant.smallest_pile() > 1);
    let mark = |size| if with_one_pile(like, size).is_lost() { SAFE } else { UNSAFE }.to_owned();
    strip(sizes.filter(|&size| size >= least), asked, mark)
}

pub fn values(like: &Position, most: u16, asked: Option<u16>) -> String {
    strip(0..=most, asked, |size| wild::values(&with_one_pile(like, size)).total().to_string())
}

/// The smallest take that wins from each number of coins in Fibonacci.
pub fn smallest_winning_takes(most: u16, asked: Option<u16>) -> String {
    strip(1..=most, asked, |size| fibonacci::pieces(size).last().unwrap_or(0).to_string())
}

pub fn safe_list(found: &[Position]) -> String {
    let entries: Vec<String> = found.iter().map(|position| format!("{SAFE} {}", sizes(&position.piles))).collect();
    block(entries.chunks(3).map(|line| line.join("   ")))
}

/// The powers of two in `value`, largest first.
pub fn groups(value: u16) -> impl Iterator<Item = u16> + Clone {
    (0..u16::BITS).rev().map(|bit| 1 << bit).filter(move |group| value & group != 0)
}

/// A row for each pile, with each size of group in a column of its own, and then how many each column holds.
/// Each position in `found` gets such a count too.
pub fn group_table(piles: &Piles, found: &[Position]) -> String {
    let columns = groups(piles.iter().fold(7, |any, size| any | size));
    let cells = |cell: &dyn Fn(u16) -> String| {
        joined(columns.clone().map(|group| format!("{:>1$}", cell(group), group.to_string().len().max(2))), " ")
    };
    let counts = |piles: &Piles| cells(&|group| format!("{}×", piles.iter().filter(|&size| size & group != 0).count()));
    let mut rows: Vec<(String, String)> = piles
        .iter()
        .map(|&size| {
            (format!("{size} ="), cells(&|group| if size & group == 0 { "·".to_owned() } else { group.to_string() }))
        })
        .collect();
    rows.push((String::new(), "-".repeat(counts(piles).chars().count())));
    rows.push((String::new(), counts(piles)));
    rows.extend((!found.is_empty()).then(Default::default));
    rows.extend(found.iter().map(|safe| (format!("{SAFE} {} ", sizes(&safe.piles)), counts(&safe.piles))));
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    block(rows.into_iter().map(|(label, cells)| format!("{label:>width$} {cells}")))
}

/// Two piles as a square on a board, with the first pile counted across and the second upwards.
pub fn grid(most: u16, is_safe: impl Fn(u16, u16) -> bool, asked: Option<&Piles>) -> String {
    let cell = |first, second| match asked {
        Some(piles) if piles[..] == [first, second] => ASKED,
        _ if is_safe(first, second) => SAFE,
        _ => "·",
    };
    let rows =
        (0..=most).rev().map(|second| format!("{second} {}", joined((0..=most).map(|first| cell(first, second)), " ")));
    block(rows.chain([format!("  {}", joined(0..=most, " "))]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Lesson;
    use crate::nim::brute_force::{Search, successors};

    /// Each size of a strip, with its mark.
    fn read(strip: &str) -> Vec<(u16, String)> {
        let lines: Vec<&str> = strip.lines().filter(|line| !line.is_empty() && *line != "```").collect();
        assert!(lines.iter().all(|line| line.chars().count() <= WIDTH), "{strip}");
        let cells = lines.chunks(2).flat_map(|pair| pair[0].split_whitespace().zip(pair[1].split_whitespace()));
        cells.map(|(size, mark)| (size.parse().unwrap(), mark.to_owned())).collect()
    }

    #[test]
    fn every_strip_agrees_with_the_search() {
        let mut search = Search::default();
        for lesson in [Lesson::Sticks, Lesson::Marbles, Lesson::Wild] {
            for like in lesson.discoveries().iter().map(|discovery| discovery.position) {
                for (size, mark) in read(&safe_sizes(&like, 0..=120, None)) {
                    assert_eq!(mark == SAFE, !search.mover_wins(&with_one_pile(&like, size)), "{like:?} {size}");
                }
            }
        }
        let like = Lesson::Values.discoveries()[0].position;
        for (size, mark) in read(&values(&like, 14, None)) {
            assert_eq!(mark, Search::value(&with_one_pile(&like, size)).to_string());
        }
        let like = Lesson::Fibonacci.discoveries()[0].position;
        for (size, mark) in read(&smallest_winning_takes(30, None)) {
            let any_take = Position { previous: Some(size), ..with_one_pile(&like, size) };
            let first_win = successors(&any_take).into_iter().find(|next| !search.mover_wins(next)).unwrap();
            assert_eq!(mark, first_win.previous.unwrap().to_string());
        }
    }

    #[test]
    fn the_table_counts_each_column_and_lists_what_has_been_found() {
        let table = group_table(&Piles::new(&[1, 4, 7]).unwrap(), &Lesson::Classic.found_before(3));
        insta::assert_snapshot!(table.trim_matches(['`', '\n']), @r"
             1 =  ·  ·  1
             4 =  4  ·  ·
             7 =  4  2  1
                 --------
                 2× 1× 2×

          ✓ 2-2  0× 2× 0×
        ✓ 1-2-3  0× 2× 2×
        ");
    }
}
