//! Leaderboards and stats.

use super::audience::{bold, code, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Screen, Tone, picture};
use crate::bot::Stats;
use crate::command::Control;
use crate::model::{
    Language, Leaderboard, MOST_IN_A_VARIANT, Month, Page, Ranked, Record, Results, ServerId, SoloRecord, Standing,
};

pub fn leaderboard(
    page: &Page,
    own: Option<&Ranked<Standing>>,
    month: Month,
    last_months_winners: &[Standing],
    to: Audience,
) -> Screen {
    let Page { leaderboard, number, last, .. } = *page;
    let mut heading = vec![format!("🏆 {}", bold(say!(to, "leaderboard-title"))), to.leaderboard(leaderboard)];
    heading.extend((last > 1).then(|| say!(to, "leaderboard-page", number = number, last = last)));
    let line = |Ranked { rank, holder }: &Ranked<Standing>| {
        format!("#{rank} {} · {}", to.name(&holder.player.name), summary(&holder.record, leaderboard, month, to))
    };
    let mut lines = vec![heading.join(" · ")];
    lines.extend(page.lines.iter().map(line));
    lines.extend(own.map(|own| format!("\n{}\n{}", say!(to, "leaderboard-own"), line(own))));
    let (command, note) = match leaderboard {
        Leaderboard::Solo => ("/nim start", say!(to, "leaderboard-solo-note")),
        Leaderboard::Duels => ("/nim challenge", say!(to, "leaderboard-duels-note")),
        Leaderboard::Sprint => ("/nim sprint", say!(to, "leaderboard-sprint-note")),
    };
    lines.extend(page.lines.is_empty().then(|| say!(to, "leaderboard-empty", command = code(command))));
    if let Some(winner) = last_months_winners.first() {
        let names = joined(last_months_winners.iter().map(|winner| to.name(&winner.player.name)), ", ");
        let solved = summary(&winner.record, leaderboard, month.previous(), to);
        lines.push(format!("🥇 {} · {solved}", say!(to, "leaderboard-last-month", names = names)));
    }
    let text = lines.join("\n");

    let button = |label, leaderboard, page| Tone::Quiet.button(label, Control::Page { leaderboard, page });
    let mut buttons = Vec::new();
    buttons.extend((number > 1).then(|| button(say!(to, "button-previous"), leaderboard, number - 1)));
    buttons.extend((number < last).then(|| button(say!(to, "button-next"), leaderboard, number + 1)));
    let others = Leaderboard::ALL.into_iter().filter(|&other| other != leaderboard);
    buttons.extend(others.map(|other| button(to.leaderboard(other), other, 1)));
    Screen::public(first_that_fits([format!("{text}\n{}", small(note)), text])).with_buttons(buttons)
}

fn summary(
    Record { solo, duels, sprints, .. }: &Record,
    leaderboard: Leaderboard,
    month: Month,
    to: Audience,
) -> String {
    let results = |results: &Results| say!(to, "won-and-lost", won = results.won, lost = results.lost);
    match leaderboard {
        Leaderboard::Solo => {
            let icons: String = solo.mastered().map(picture::icon).collect();
            format!("{} · {} {icons}", say!(to, "points", count = solo.points()), results(&solo.results))
                .trim_end()
                .to_owned()
        }
        Leaderboard::Duels => {
            format!("{}{} · {}", duels.rating(), if duels.is_established() { "" } else { "?" }, results(&duels.results))
        }
        Leaderboard::Sprint => say!(to, "sprint-solved", count = sprints.best_in(month)),
    }
}

pub fn stats(stats: &Stats, language: Language, reader: Audience) -> Screen {
    // Through a user install, a DM may have other people in it.
    let private = stats.standing.server == ServerId::DIRECT;
    let (to, record) = (if private { reader } else { reader.public(language) }, &stats.standing.record);
    let headed = |leaderboard, rank: Option<i64>, text: String| {
        let rank = rank.map(|rank| format!("#{rank} · ")).unwrap_or_default();
        format!("{} · {rank}{text}", bold(to.leaderboard(leaderboard)))
    };
    let section = |leaderboard, rank, results: &Results| {
        if results.is_empty() {
            return headed(leaderboard, None, say!(to, "stats-none"));
        }
        let form: String = results.form.iter().map(|&won| if won { "🟩" } else { "🟥" }).collect();
        let heading = headed(leaderboard, rank, summary(record, leaderboard, stats.month, to));
        let streak = say!(to, "stats-streak", streak = results.streak, best = results.best_streak);
        format!("{heading}\n{streak}\n{} {form}", say!(to, "stats-form"))
    };
    let mut lines = vec![format!("📊 {}", bold(to.name(&stats.standing.player.name)))];
    lines.push(section(Leaderboard::Solo, stats.solo_rank, &record.solo.results));
    lines.extend(by_variant(&record.solo, to));
    lines.push(section(Leaderboard::Duels, stats.duels_rank, &record.duels.results));
    let sprints = match record.sprints.best {
        0 => say!(to, "stats-none"),
        best => say!(to, "stats-sprint", best = best, month = record.sprints.best_in(stats.month)),
    };
    lines.push(headed(Leaderboard::Sprint, stats.sprint_rank, sprints));
    let streak = say!(to, "stats-streak", streak = stats.daily_streak, best = stats.best_daily_streak);
    lines.push(format!("{} · {streak}", bold(say!(to, "button-daily"))));
    lines
        .extend((record.arenas_won > 0).then(|| format!("🏟️ {}", say!(to, "stats-arenas", count = record.arenas_won))));
    if !record.duels.results.is_empty() && !record.duels.is_established() {
        lines.push(small(say!(to, "leaderboard-duels-note")));
    }
    Screen { private, ..Screen::public(lines.join("\n")) }
}

/// Each with its points, then wins and losses at each level.
fn by_variant(solo: &SoloRecord, to: Audience) -> impl Iterator<Item = String> {
    solo.tallies.chunk_by(|one, next| one.variant == next.variant).filter_map(move |tallies| {
        let variant = tallies.first()?.variant;
        let levels = tallies.iter().map(|tally| format!("{} {}🟩 {}🟥", to.level(tally.level), tally.won, tally.lost));
        let (icon, name, points) = (picture::icon(variant), to.variant(variant), solo.points_in(variant));
        Some(format!("{icon} {name} {points}/{MOST_IN_A_VARIANT} · {}", joined(levels, " · ")))
    })
}
