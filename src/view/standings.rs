//! Leaderboards and stats.

use super::words::{counted, joined, name, title};
use super::{Button, Row, Screen, Tone};
use crate::bot::Stats;
use crate::command::Control;
use crate::model::{ESTABLISHED_AFTER, Leaderboard, MOST_IN_A_VARIANT, Page, Ranked, Record, Run, SoloRecord};

pub fn leaderboard(page: &Page, own: Option<&Ranked>) -> Screen {
    let Page { board, number, last, .. } = *page;
    let (heading, first_step, other, other_label) = match board {
        Leaderboard::Solo => ("Solo", "Finish a game with `/nim start`", Leaderboard::Duels, "Duels"),
        Leaderboard::Duels => ("Duel", "Finish a duel with `/nim challenge`", Leaderboard::Solo, "Solo"),
    };
    let pages = if last > 1 { format!(" · page {number} of {last}") } else { String::new() };
    let mut lines = vec![format!("🏆 **{heading} leaderboard**{pages}")];
    let line = |Ranked { rank, standing }: &Ranked| {
        format!("#{rank} {} · {}", name(&standing.player.name), summary(&standing.record, board))
    };
    lines.extend(page.lines.iter().map(line));
    lines.extend(own.map(|own| format!("\nYour rank:\n{}", line(own))));
    lines.push(match board {
        _ if page.lines.is_empty() => format!("Nobody is listed yet. {first_step} to be the first."),
        Leaderboard::Solo => "-# Your four best wins in each variant score. The longest streak breaks ties.".to_owned(),
        Leaderboard::Duels => provisional_note(),
    });

    let button = |label, board, page| Button::new(label, Control::Page { board, page }, Tone::Quiet);
    let mut buttons = Vec::new();
    buttons.extend((number > 1).then(|| button("Previous", board, number - 1)));
    buttons.extend((number < last).then(|| button("Next", board, number + 1)));
    buttons.push(button(other_label, other, 1));
    Screen { rows: vec![Row::Buttons(buttons)], ..Screen::public(lines.join("\n")) }
}

fn provisional_note() -> String {
    format!("-# A ? marks a player who has met fewer than {ESTABLISHED_AFTER} opponents.")
}

fn summary(Record { solo, duels }: &Record, board: Leaderboard) -> String {
    let (score, run) = match board {
        Leaderboard::Solo => (counted(solo.points(), "point"), &solo.run),
        Leaderboard::Duels => {
            (format!("{}{}", duels.rating(), if duels.is_established() { "" } else { "?" }), &duels.run)
        }
    };
    format!("{score} · {} won, {} lost", run.won, run.lost)
}

pub fn stats(stats: &Stats) -> String {
    let record = &stats.standing.record;
    let section = |heading: &str, board, rank: Option<i64>, run: &Run| {
        if run.is_empty() {
            return format!("**{heading}** · no ranked games yet");
        }
        let rank = rank.map(|rank| format!("#{rank} · ")).unwrap_or_default();
        let form = joined(run.form.iter().map(|&won| if won { "🟩" } else { "🟥" }), "");
        format!(
            "**{heading}** · {rank}{}\nStreak {}, best {}\nLately, newest last: {form}",
            summary(record, board),
            run.streak,
            run.best_streak
        )
    };
    let mut lines = vec![format!("📊 **{}**", name(&stats.standing.player.name))];
    lines.push(section("Solo", Leaderboard::Solo, stats.solo_rank, &record.solo.run));
    lines.extend(by_variant(&record.solo));
    lines.push(section("Duels", Leaderboard::Duels, stats.duels_rank, &record.duels.run));
    lines.push(format!("**Daily** · streak of {}", counted(stats.daily_streak, "day")));
    lines.extend((!record.duels.run.is_empty() && !record.duels.is_established()).then(provisional_note));
    lines.join("\n")
}

fn by_variant(solo: &SoloRecord) -> impl Iterator<Item = String> {
    solo.tallies.chunk_by(|one, next| one.variant == next.variant).filter_map(|tallies| {
        let variant = tallies.first()?.variant;
        let levels = tallies
            .iter()
            .map(|tally| format!("{} won, {} lost against {}", tally.won, tally.lost, <&str>::from(tally.level)));
        Some(format!(
            "- {}, {} of {MOST_IN_A_VARIANT} points: {}",
            title(variant),
            solo.points_in(variant),
            joined(levels, "; ")
        ))
    })
}
