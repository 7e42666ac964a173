//! What every ranked table shares: its pages, its buttons, and the words for its winners.

use super::audience::say;
use super::{Audience, Button, Rendered, Screen, Tone};
use crate::command::{Control, Paging};
use crate::model::{Page, Player, Ranked};

/// More who share first place are only counted.
const WINNERS_NAMED: usize = 5;
/// As many mentions as leave room for the table.
const WINNERS_PINGED: usize = 25;

pub fn heading<T>(title: String, page: &Page<T>, to: Audience) -> String {
    if page.last == 1 {
        return title;
    }
    format!("{title} · {}", say!(to, "leaderboard-page", number = page.number, last = page.last))
}

/// The page's lines, and the reader's own if that is on another page.
pub fn lines<T>(page: &Page<T>, line: impl Fn(&Ranked<T>) -> String, to: Audience) -> Vec<String> {
    let own = page.own.iter().map(|own| format!("\n{}\n{}", say!(to, "leaderboard-own"), line(own)));
    page.lines.iter().map(&line).chain(own).collect()
}

pub fn page_buttons<T>(page: &Page<T>, control: impl Fn(i64) -> Control, to: Audience) -> Vec<Button> {
    let previous = (page.number > 1).then(|| Tone::Quiet.button(say!(to, "button-previous"), control(page.number - 1)));
    let next = (page.number < page.last).then(|| Tone::Quiet.button(say!(to, "button-next"), control(page.number + 1)));
    previous.into_iter().chain(next).collect()
}

pub fn send_or_replace(screen: Screen, paging: Paging) -> Rendered {
    match paging {
        Paging::Open(_) => screen.send(),
        Paging::Turn(_) => screen.replace(),
    }
}

/// Who has won an event, given how to say that of one name, of several, and of a count. `count` may exceed those listed.
pub fn winners_line(
    winners: &[Player],
    count: usize,
    one: impl Fn(String) -> String,
    several: impl Fn(String, String) -> String,
    many: impl Fn(usize) -> String,
    to: Audience,
) -> Option<String> {
    let name = |player: &Player| to.name(&player.name);
    let verdict = match winners {
        [] => return None,
        _ if count > WINNERS_NAMED => many(count),
        [winner] => one(name(winner)),
        [others @ .., last] => several(to.list(others.iter().map(name)), name(last)),
    };
    Some(format!("🏆 **{verdict}**"))
}

/// The winners whom there is room to ping, and the line that does so.
pub fn congratulations(winners: &[Player], to: Audience) -> (&[Player], Option<String>) {
    let pinged = &winners[..winners.len().min(WINNERS_PINGED)];
    let names = to.list(pinged.iter().map(|winner| to.mention(winner)));
    (pinged, (!pinged.is_empty()).then(|| say!(to, "well-played", names = names)))
}
