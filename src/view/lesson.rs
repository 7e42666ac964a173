//! A lesson's board, in each of its parts: find it, the idea, prove it.

use super::audience::{bold, say, sizes, small};
use super::{Audience, Button, Live, Screen, Subject, Tone, diagram, hint, question};
use crate::command::Control;
use crate::model::{Contest, Course, Place, RunId, Stage, TO_PASS};
use crate::nim::variants::wild;
use crate::nim::{Answer, Answered, Lesson, Position, Question, winning_take};

pub fn board(course: &Course, to: Audience) -> Screen {
    let heading = say!(to, "lesson-heading", number = course.lesson.number(), count = Lesson::ALL.len());
    let mut lines = vec![format!("📖 {} · {}", bold(heading), to.lesson(course.lesson))];
    let advance = |tone: Tone, label| tone.button(label, Control::Advance(course.step));
    let next = || advance(Tone::Success, say!(to, "button-next"));
    let verdict = course.last.map(|last| question::verdict(&last, to));
    let screen = match &course.stage {
        Stage::Find(index, asked) => {
            lines.push(small(say!(to, "lesson-find", number = index + 1, count = course.lesson.discoveries().len())));
            lines.push(match course.last {
                None => introduction(course.lesson, to),
                Some(wrong) if !wrong.is_right() => format!("❌ {}", why_wrong(&wrong, course.lesson, to)),
                Some(right) => to.sentences(verdict.into_iter().chain(what_it_shows(&right, asked, course.lesson, to))),
            });
            lines.extend(picture_so_far(course.lesson, *index, asked, to));
            question::board(course, lines, task(asked, to), vec![advance(Tone::Quiet, say!(to, "button-skip"))], to)
        }
        Stage::Idea => {
            lines.extend(verdict);
            lines.extend(idea(course.lesson, to));
            Screen::private(lines.join("\n")).with_buttons([next()])
        }
        Stage::Prove(in_a_row, asked) => {
            let squares: String = (0..TO_PASS).map(|place| if place < *in_a_row { "🟩" } else { "⬜" }).collect();
            lines.push(format!("{squares} {}", say!(to, "lesson-in-a-row", count = in_a_row, needed = TO_PASS)));
            lines.extend(verdict);
            if course.lesson == Lesson::Values {
                lines.extend([
                    small(say!(to, "legend-values")),
                    diagram::values(&asked.position, asked.position.piles.largest(), None),
                ]);
            }
            question::board(course, lines, task(asked, to), Vec::new(), to)
        }
        Stage::Miss => {
            lines.extend(verdict);
            lines.extend(course.last.iter().flat_map(|miss| hint::worked_through(&miss.position, to)));
            lines.push(small(say!(to, "lesson-count-again")));
            Screen::private(lines.join("\n")).with_buttons([next()])
        }
        Stage::Passed => passed(course, lines, next(), to),
    };
    let live = Live::new(Subject::Run(course.player, RunId::Lesson), Place::NOWHERE, course.step.into(), false);
    Screen { live: Some(live), ..screen }
}

fn task(asked: &Question, to: Audience) -> String {
    if asked.asks_for_a_value() { say!(to, "task-value") } else { say!(to, "task-move-or-none") }
}

fn passed(course: &Course, mut lines: Vec<String>, next: Button, to: Audience) -> Screen {
    let has_more = course.next_unpassed().is_some();
    lines.push(format!("🎉 {}", if has_more { say!(to, "lesson-passed") } else { say!(to, "course-passed") }));
    let line = |&lesson: &Lesson| {
        format!(
            "{} {} · {}",
            if course.passed.contains(&lesson) { "✅" } else { "⬜" },
            lesson.number(),
            to.lesson(lesson)
        )
    };
    lines.extend(Lesson::ALL.iter().map(line));
    lines.push(small(say!(to, "lesson-play-it")));
    let next =
        if has_more { next } else { Tone::Success.button(to.leaderboard(Contest::Sprint), Control::Sprint(None)) };
    Screen::private(lines.join("\n"))
        .with_buttons([next, Tone::Primary.button(say!(to, "button-play"), Control::PlayAfter(course.lesson))])
}

fn introduction(lesson: Lesson, to: Audience) -> String {
    match lesson {
        Lesson::Sticks => say!(to, "intro-sticks"),
        Lesson::Marbles => say!(to, "intro-marbles"),
        Lesson::Mirror => say!(to, "intro-mirror"),
        Lesson::Classic => say!(to, "intro-classic"),
        Lesson::Reversed => say!(to, "intro-reversed"),
        Lesson::Wythoff => say!(to, "intro-wythoff"),
        Lesson::Fibonacci => say!(to, "intro-fibonacci"),
        Lesson::Wild => say!(to, "intro-wild"),
        Lesson::Values => say!(to, "intro-values"),
    }
}

/// What a right answer has added to the picture, or how the next question differs, where that could puzzle.
fn what_it_shows(right: &Answered, next: &Question, lesson: Lesson, to: Audience) -> Option<String> {
    let piles = sizes(&right.position.piles);
    match (right.answer, lesson) {
        _ if right.position.rules != next.position.rules => Some(bold(say!(to, "lesson-new-rule"))),
        (Answer::NoMoveWins, Lesson::Fibonacci) => Some(say!(to, "lesson-only-all-wins", piles = piles)),
        (Answer::NoMoveWins, _) => Some(say!(to, "lesson-so-safe", piles = piles)),
        (Answer::Take(_) | Answer::Value(_), _) => None,
    }
}

/// All that the answers so far have shown, under the words that explain it.
fn picture_so_far(lesson: Lesson, index: usize, asked: &Question, to: Audience) -> [String; 2] {
    let position = &asked.position;
    let size = position.piles.largest();
    let found = lesson.found_before(index);
    let (legend, diagram) = match lesson {
        Lesson::Sticks | Lesson::Marbles | Lesson::Wild => {
            (say!(to, "legend-safe-sizes"), diagram::safe_sizes(position, 0..=size, Some(size)))
        }
        Lesson::Mirror => (say!(to, "legend-safe-pairs"), diagram::safe_list(&found)),
        Lesson::Classic | Lesson::Reversed if found.is_empty() => hint::picture(position, to),
        Lesson::Classic | Lesson::Reversed => (
            to.sentences([say!(to, "legend-table"), say!(to, "legend-found")]),
            diagram::group_table(&position.piles, &found),
        ),
        Lesson::Wythoff => {
            let is_found = |first, second| {
                found.iter().any(|safe| safe.piles[..] == [first, second] || safe.piles[..] == [second, first])
            };
            (
                to.sentences([say!(to, "legend-grid"), say!(to, "legend-you-are-here")]),
                diagram::grid(size.max(4), is_found, Some(&position.piles)),
            )
        }
        Lesson::Fibonacci => (say!(to, "legend-smallest-takes"), diagram::smallest_winning_takes(size, Some(size))),
        Lesson::Values if asked.asks_for_a_value() => {
            (say!(to, "legend-making-values"), diagram::values(position, size, Some(size)))
        }
        Lesson::Values => (
            to.sentences([say!(to, "legend-values"), say!(to, "legend-comparing-values")]),
            diagram::values(position, size.max(6), None),
        ),
    };
    [legend, diagram]
}

/// The reply that punishes a wrong move, or else a nudge. Neither gives the answer away.
fn why_wrong(&Answered { position, answer }: &Answered, lesson: Lesson, to: Audience) -> String {
    match answer {
        Answer::Take(take) => {
            let left = position.after(take);
            let punishment = match winning_take(&left).map(|reply| left.after(reply)) {
                Some(next) if lesson == Lesson::Fibonacci => {
                    let reply = left.piles.total() - next.piles.total();
                    say!(to, "wrong-allows-a-take", count = take.count(), left = left.piles.total(), reply = reply)
                }
                None => say!(to, "wrong-takes-the-last"),
                Some(end) if end.is_checkmate() => {
                    say!(to, "wrong-loses-at-once", left = sizes(&left.piles), then = sizes(&end.piles))
                }
                Some(next) => say!(to, "wrong-is-punished", left = sizes(&left.piles), then = sizes(&next.piles)),
            };
            to.sentences([punishment, say!(to, "wrong-try-again")])
        }
        Answer::NoMoveWins if lesson == Lesson::Fibonacci => say!(to, "wrong-a-take-wins"),
        Answer::NoMoveWins if lesson == Lesson::Values => say!(to, "wrong-equal-values-win"),
        Answer::NoMoveWins => say!(to, "wrong-a-move-wins"),
        Answer::Value(_) => {
            let reached = || position.takes().map(|take| position.after(take));
            let sizes = to.list(reached().map(|next| next.piles.total()));
            say!(to, "wrong-value", sizes = sizes, values = to.list(reached().map(|next| wild::values(&next).total())))
        }
    }
}

/// The finished picture, what it shows, and its name in mathematics.
fn idea(lesson: Lesson, to: Audience) -> Vec<String> {
    let discoveries = lesson.discoveries();
    let Some(last): Option<Position> = discoveries.last().map(|discovery| discovery.position) else {
        return Vec::new();
    };
    let (words, name) = match lesson {
        Lesson::Sticks => (say!(to, "idea-sticks"), say!(to, "named-sticks")),
        Lesson::Marbles => (say!(to, "idea-marbles"), say!(to, "named-marbles")),
        Lesson::Mirror => (say!(to, "idea-mirror"), say!(to, "named-mirror")),
        Lesson::Classic => (say!(to, "idea-classic"), say!(to, "named-classic")),
        Lesson::Reversed => (say!(to, "idea-reversed"), say!(to, "named-reversed")),
        Lesson::Wythoff => (say!(to, "idea-wythoff"), say!(to, "named-wythoff")),
        Lesson::Fibonacci => (say!(to, "idea-fibonacci"), say!(to, "named-fibonacci")),
        Lesson::Wild => (say!(to, "idea-wild"), say!(to, "named-wild")),
        Lesson::Values => (say!(to, "idea-values"), say!(to, "named-values")),
    };
    let picture = match lesson {
        Lesson::Mirror | Lesson::Reversed => diagram::safe_list(&lesson.found_before(discoveries.len())),
        _ => hint::picture(&last, to).1,
    };
    vec![format!("💡 {}", bold(say!(to, "hint-idea"))), picture, words, format!("🎓 {name}")]
}
