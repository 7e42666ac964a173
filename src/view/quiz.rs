//! A quiz's public messages, and the board of a try.

use std::sync::Arc;

use super::audience::{bold, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Button, Live, Screen, Subject, Tone, hint, picture, question, rules, schedule, table};
use crate::command::{Control, Paging, QuizAction};
use crate::model::{EventId, Mark, Player, Quiz, QuizLine, QuizSummary, Ranked, Run, Try};
use crate::nim::Answered;

const LISTED: usize = 5;

pub fn heading(quiz: &Quiz, to: Audience) -> String {
    let difficulty =
        quiz.difficulty.map(|difficulty| say!(to, "difficulty-name", difficulty = <&str>::from(difficulty)));
    let parts = [bold(say!(to, "quiz-title")), to.variant_or_mixed(quiz.variant())];
    format!("📝 {}", joined(parts.into_iter().chain(difficulty), " · "))
}

pub fn mark(line: &QuizLine, to: Audience) -> String {
    let mark = say!(to, "quiz-mark", right = line.mark.right, seconds = line.mark.seconds);
    if line.is_finished { mark } else { format!("{mark} · {}", say!(to, "quiz-unfinished")) }
}

pub fn line(Ranked { rank, holder }: &Ranked<QuizLine>, to: Audience) -> String {
    format!("#{rank} {} · {}", to.name(&holder.player.name), mark(holder, to))
}

fn results_button(quiz: &Quiz, to: Audience) -> Button {
    Tone::Quiet.button(say!(to, "button-results"), Control::Results(EventId::Quiz(quiz.id), Paging::Open(1)))
}

/// How many have played, the top of the table, and when the next quiz is.
fn standings(summary: &QuizSummary, to: Audience) -> Vec<String> {
    let mut lines = vec![format!("👥 {}", say!(to, "player-count", count = summary.players))];
    lines.extend(summary.top.iter().take(LISTED).map(|ranked| line(ranked, to)));
    lines.extend(schedule::next_one(summary.quiz.occasion.filter(|_| summary.quiz.is_closed), to));
    lines
}

/// It gives no question away.
pub fn post(summary: &QuizSummary, reader: Audience) -> Screen {
    let quiz = &summary.quiz;
    let to = reader.public(quiz.language);
    let setter = quiz.setter.as_ref().map(|setter| to.name(&setter.name));
    let mut lines = vec![heading(quiz, to)];
    if quiz.is_closed {
        lines.push(say!(to, "quiz-closed"));
    } else {
        lines.push(say!(to, "quiz-invitation", count = quiz.questions.len()));
        lines.push(say!(to, "quiz-closes-at", date = to.date_and_time(to.now.on_the_wall(quiz.closes_at))));
    }
    lines.push(match (quiz.is_private, &setter) {
        (true, Some(name)) => format!("🔒 {}", say!(to, "quiz-seen-by-setter", name = name)),
        (true, None) => format!("🔒 {}", say!(to, "quiz-seen-by-nobody")),
        (false, _) => say!(to, "quiz-seen-by-all"),
    });
    lines.extend(standings(summary, to));
    lines.extend(schedule::league_note(quiz.occasion.filter(|_| !quiz.is_closed), to));
    lines.extend(setter.filter(|_| !quiz.is_closed).map(|name| small(say!(to, "quiz-setter-note", name = name))));
    let play = Tone::Success.button(say!(to, "button-play"), Control::Quiz(quiz.id, QuizAction::Play));
    let progress = u64::from(quiz.is_closed) << 62 | summary.read_at.0.unsigned_abs();
    let live = Live::new(Subject::Event(EventId::Quiz(quiz.id)), quiz.place, progress, quiz.is_closed);
    Screen { live: Some(live), ..Screen::public(lines.join("\n")) }
        .with_buttons((!quiz.is_closed).then_some(play).into_iter().chain([results_button(quiz, to)]))
}

/// `None` if nobody is to be named.
pub fn ending(summary: &QuizSummary, reader: Audience) -> Option<Screen> {
    let to = reader.public(summary.quiz.language);
    let firsts = summary.top.iter().take_while(|line| line.rank == 1);
    let winners: Vec<Player> = firsts.map(|line| line.holder.player.clone()).collect();
    let verdict = table::winners_line(
        &winners,
        summary.winners.try_into().unwrap_or(0),
        |name| say!(to, "quiz-winner", name = name),
        |others, last| say!(to, "quiz-winners", others = others, last = last),
        |count| say!(to, "quiz-many-winners", count = count),
        to,
    )?;
    let (pinged, congratulations) = table::congratulations(&winners, to);
    let lines = [heading(&summary.quiz, to), verdict].into_iter().chain(congratulations).chain(standings(summary, to));
    let pings = pinged.iter().map(|winner| winner.id).collect();
    Some(Screen { pings, ..Screen::public(joined(lines, "\n")) }.with_buttons([results_button(&summary.quiz, to)]))
}

pub fn too_late(quiz: &Quiz, to: Audience) -> Screen {
    Screen::private(say!(to, "quiz-closed")).with_buttons([results_button(quiz, to)])
}

pub fn too_many(open: &[Arc<Quiz>], to: Audience) -> Screen {
    let numbered = || open.iter().zip(1_usize..);
    let lines = numbered()
        .map(|(quiz, number)| format!("{} · {} · <#{}>", bold(number), heading(quiz, to), quiz.place.channel.0));
    let buttons = numbered().map(|(quiz, number)| Button {
        label: say!(to, "button-results-of", number = number),
        ..results_button(quiz, to)
    });
    let cause = say!(to, "too-many-quizzes", most = Quiz::MOST_OPEN_FOR_A_SETTER);
    Screen::private(joined([cause].into_iter().chain(lines), "\n")).with_buttons(buttons)
}

pub fn board(one: &Try, to: Audience) -> Screen {
    let is_over = one.is_finished() || !one.quiz.is_open(to.now.steady);
    let progress = 2 * u64::from(one.step()) + u64::from(is_over);
    let live = Live::new(Subject::Run(one.player.id, one.id()), one.quiz.place, progress, is_over);
    Screen { live: Some(live), ..if is_over { last_board(one, to) } else { next_question(one, to) } }
}

fn next_question(one: &Try, to: Audience) -> Screen {
    let number = say!(to, "quiz-question", number = one.answers.len() + 1, count = one.quiz.questions.len());
    let mut above = vec![format!("📝 {}", bold(number))];
    above.push(
        one.answered()
            .next_back()
            .map_or_else(|| small(say!(to, "quiz-how-it-counts")), |last| question::verdict(&last, to)),
    );
    above.extend(one.has_read_the_report.then(|| small(say!(to, "quiz-unranked"))));
    above.extend(one.question().map(|asked| bold(to.variant(asked.position.rules.variant))));
    question::board(one, above, say!(to, "task-move-or-none"), Vec::new(), to)
}

fn last_board(one: &Try, to: Audience) -> Screen {
    let Mark { right, seconds } = one.mark();
    let score = say!(to, "quiz-score", right = right, count = one.quiz.questions.len(), seconds = seconds);
    let squares = picture::squares(one.answered().map(|answered| answered.is_right()));
    let mut head =
        vec![format!("📝 {}", bold(score)), squares + &"⬜".repeat(one.quiz.questions.len() - one.answers.len())];
    head.extend((!one.is_finished()).then(|| say!(to, "quiz-closed")));
    head.extend(one.has_read_the_report.then(|| small(say!(to, "quiz-unranked"))));
    let misses: Vec<(usize, Answered)> =
        (1..).zip(one.answered()).filter(|(_, answered)| !answered.is_right()).collect();
    let worked: Vec<String> = misses.iter().map(|(number, miss)| worked_miss(*number, miss, one, to)).collect();
    let texts = (0..=worked.len()).rev().map(|count| {
        let rest = (count < worked.len()).then(|| small(say!(to, "quiz-more-misses", count = worked.len() - count)));
        joined(head.iter().chain(&worked[..count]).chain(&rest), "\n")
    });
    let learn = misses.first().map(|(_, miss)| hint::learn_button(&miss.position, to));
    Screen::private(first_that_fits(texts)).with_buttons([results_button(&one.quiz, to)].into_iter().chain(learn))
}

fn worked_miss(number: usize, miss: &Answered, one: &Try, to: Audience) -> String {
    let position = &miss.position;
    let title = bold(say!(to, "quiz-question", number = number, count = one.quiz.questions.len()));
    let rule = small(rules::in_brief(position.rules, position.piles.count(), to));
    let lines = [format!("\n{title}"), rule, question::verdict(miss, to)];
    joined(lines.into_iter().chain(hint::worked_through(position, to)), "\n")
}
