//! Leaderboards and stats.

use super::audience::{bold, code, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Rendered, Screen, Tone, picture, table};
use crate::bot::{Stats, Table};
use crate::command::{Control, Paging};
use crate::model::{
    Contest, Language, Leaderboard, MOST_IN_A_VARIANT, Ranked, Record, Results, ServerId, SoloRecord, Standing, Winners,
};

use crate::nim::Lesson;

/// Without `paging` it is public, and its buttons open private copies.
pub fn leaderboard(shown: &Table, paging: Option<Paging>, reader: Audience) -> Rendered {
    let Table { leaderboard, page, last_month, next_event, language } = shown;
    let to = if paging.is_some() { reader } else { reader.public(*language) };
    let contest = leaderboard.contest;
    let line = |Ranked { rank, holder }: &Ranked<Standing>| {
        let summary = holder.record.as_ref().map(|record| summary(record, *leaderboard, to)).unwrap_or_default();
        format!("#{rank} {} · {summary}", to.name(&holder.player.name))
    };
    let title = format!("🏆 {} · {}", bold(say!(to, "leaderboard-title")), to.leaderboard(contest));
    let mut lines = vec![table::heading(title, page, to)];
    lines.extend(table::lines(page, line, to));
    let be_the_first = |command| say!(to, "leaderboard-empty", command = code(command));
    let (if_empty, note) = match contest {
        Contest::Solo => (be_the_first("/nim start"), say!(to, "leaderboard-solo-note")),
        Contest::Duels => (be_the_first("/nim challenge"), say!(to, "leaderboard-duels-note")),
        Contest::Sprint => (be_the_first("/nim sprint"), say!(to, "leaderboard-sprint-note")),
        Contest::League => (say!(to, "no-results-yet"), say!(to, "leaderboard-league-note")),
    };
    lines.extend(page.lines.is_empty().then_some(if_empty));
    lines.extend(last_month.as_ref().map(|winners| last_months(winners, contest, to)));
    lines.extend((contest == Contest::League).then(|| {
        next_event.map_or_else(
            || say!(to, "league-unscheduled"),
            |at| format!("📅 {}", say!(to, "next-event", date = to.date_and_time(at))),
        )
    }));
    let text = lines.join("\n");

    let to_page = if paging.is_some() { Paging::Turn } else { Paging::Open };
    let mut buttons = table::page_buttons(page, |number| Control::Leaderboard(contest, to_page(number)), to);
    let others = Contest::ALL.into_iter().filter(|&other| other != contest);
    buttons
        .extend(others.map(|other| Tone::Quiet.button(to.leaderboard(other), Control::Leaderboard(other, to_page(1)))));
    let screen = Screen::public(first_that_fits([format!("{text}\n{}", small(note)), text])).with_buttons(buttons);
    match paging {
        Some(paging) => table::send_or_replace(Screen { private: true, ..screen }, paging),
        None => screen.send(),
    }
}

fn monthly_score(contest: Contest, score: i64, to: Audience) -> String {
    if contest == Contest::Sprint {
        say!(to, "sprint-solved", count = score)
    } else {
        say!(to, "points", count = score)
    }
}

fn last_months(Winners { names, count, score }: &Winners, contest: Contest, to: Audience) -> String {
    let more = count - i64::try_from(names.len()).unwrap_or(0);
    let names = to.list(names.iter().map(|name| to.name(name)));
    let winners = if more > 0 {
        say!(to, "leaderboard-last-month-and-more", names = names, more = more)
    } else {
        say!(to, "leaderboard-last-month", names = names)
    };
    format!("🥇 {winners} · {}", monthly_score(contest, *score, to))
}

fn summary(Record { solo, duels, sprints, league, .. }: &Record, leaderboard: Leaderboard, to: Audience) -> String {
    let results = |results: &Results| say!(to, "won-and-lost", won = results.won, lost = results.lost);
    let monthly = match leaderboard.contest {
        Contest::Solo => {
            let icons: String = solo.mastered().map(picture::icon).collect();
            let line = format!("{} · {} {icons}", say!(to, "points", count = solo.points()), results(&solo.results));
            return line.trim_end().to_owned();
        }
        Contest::Duels => {
            return format!(
                "{}{} · {}",
                duels.rating(),
                if duels.is_established() { "" } else { "?" },
                results(&duels.results)
            );
        }
        Contest::Sprint => sprints,
        Contest::League => league,
    };
    monthly_score(leaderboard.contest, leaderboard.period.map_or(0, |month| monthly.of(month)).into(), to)
}

pub fn stats(stats: &Stats, language: Language, reader: Audience) -> Screen {
    let Standing { server, player, excluded, record, .. } = &stats.standing;
    // Through a user install, a DM may have other people in it.
    let private = *server == ServerId::DIRECT || *excluded;
    let to = if private { reader } else { reader.public(language) };
    let mut lines = vec![format!("📊 {}", bold(to.name(&player.name)))];
    match record {
        Some(record) => lines.extend(record_lines(record, stats, to)),
        None => lines.push(say!(to, "note-unreadable-record")),
    }
    let streak = say!(to, "stats-streak", streak = stats.daily_streak, best = stats.best_daily_streak);
    lines.push(format!("{} · {streak}", bold(say!(to, "button-daily"))));
    lines.push(format!("📖 {}", say!(to, "stats-lessons", passed = stats.lessons_passed, count = Lesson::ALL.len())));
    let is_provisional = |record: &Record| !record.duels.results.is_empty() && !record.duels.is_established();
    lines.extend(record.as_ref().is_some_and(is_provisional).then(|| small(say!(to, "stats-provisional"))));
    Screen { private, ..Screen::public(lines.join("\n")) }
}

fn record_lines(record: &Record, stats: &Stats, to: Audience) -> Vec<String> {
    let headed = |contest, text: String| {
        let rank =
            stats.ranks.iter().find(|(ranked_in, _)| *ranked_in == contest).map(|(_, rank)| format!("#{rank} · "));
        format!("{} · {}{text}", bold(to.leaderboard(contest)), rank.unwrap_or_default())
    };
    let summed_up =
        |contest| headed(contest, summary(record, Leaderboard::of(stats.standing.server, contest, stats.month), to));
    let section = |contest, results: &Results| {
        if results.is_empty() {
            return headed(contest, say!(to, "stats-none"));
        }
        let streak = say!(to, "stats-streak", streak = results.streak, best = results.best_streak);
        format!(
            "{}\n{streak}\n{} {}",
            summed_up(contest),
            say!(to, "stats-form"),
            picture::squares(results.form.iter().copied())
        )
    };
    let mut lines = vec![section(Contest::Solo, &record.solo.results)];
    lines.extend(by_variant(&record.solo, to));
    lines.push(section(Contest::Duels, &record.duels.results));
    let sprints = match record.best_sprint {
        0 => say!(to, "stats-none"),
        best => say!(to, "stats-sprint", best = best, month = record.sprints.of(stats.month)),
    };
    lines.push(headed(Contest::Sprint, sprints));
    lines.extend((record.league.of(stats.month) > 0).then(|| summed_up(Contest::League)));
    lines
        .extend((record.arenas_won > 0).then(|| format!("🏟️ {}", say!(to, "stats-arenas", count = record.arenas_won))));
    lines
}

/// A line for each variant, with its points, then wins and losses at each level.
fn by_variant(solo: &SoloRecord, to: Audience) -> impl Iterator<Item = String> {
    solo.tallies.chunk_by(|one, next| one.variant == next.variant).filter_map(move |tallies| {
        let variant = tallies.first()?.variant;
        let levels = tallies.iter().map(|tally| format!("{} {}🟩 {}🟥", to.level(tally.level), tally.won, tally.lost));
        let points = format!("{}/{MOST_IN_A_VARIANT}", solo.points_in(variant));
        Some(format!("{} {} {points} · {}", picture::icon(variant), to.variant(variant), joined(levels, " · ")))
    })
}
