//! A question on a board, and what is said of an answer to it. Every kind of run shows these.

use super::audience::{say, sizes, small};
use super::{Audience, Button, Row, Screen, Surface, Tone, moves, picture, review, rules};
use crate::command::Control;
use crate::model::Run;
use crate::nim::{Answer, Answered, Position, Question};

pub fn label(answer: Answer, position: &Position, to: Audience) -> String {
    match answer {
        Answer::Take(take) => moves::label(take, position, to),
        Answer::NoMoveWins => say!(to, "button-no-move-wins"),
        Answer::Value(value) => say!(to, "button-value", value = value),
    }
}

/// The rule and the piles, as any board shows them.
fn position_lines(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = vec![rules::in_brief(position.rules, position.piles.count(), to)];
    lines.extend(rules::last_take(position, to));
    lines.extend(picture::picture(position, to));
    lines
}

/// A run's private board: the lines `above`, its question, and what to do. `extra` buttons share the last row.
pub fn board(run: &impl Run, above: Vec<String>, task: String, extra: Vec<Button>, to: Audience) -> Screen {
    let Some(question @ Question { position, offered }) = run.question() else { return Screen::default() };
    let control = |answer: Answer| Control::Answer { run: run.id(), step: run.step(), guess: answer.into() };
    let rows: Vec<Row> = moves::offered_rows(offered, position, |take| control(Answer::Take(take)), to);
    let others = offered.iter().filter(|answer| !matches!(answer, Answer::Take(_)));
    let others = others.map(|&answer| Tone::Primary.button(label(answer, position, to), control(answer)));
    let mut lines = [above, position_lines(position, to), vec![task]].concat();
    let lacks_moves = offered.iter().filter(|answer| matches!(answer, Answer::Take(_))).count() < position.take_count();
    if lacks_moves && !question.asks_for_a_value() && to.surface == Surface::Discord {
        lines.push(small(say!(to, "some-moves-shown")));
    }
    Screen { rows, ..Screen::private(lines.join("\n")) }.with_buttons(others.chain(extra))
}

/// One line on whether an answer was right, and on what would have won.
pub fn verdict(answered: &Answered, to: Audience) -> String {
    let Answered { position, answer } = answered;
    let piles = sizes(&position.piles);
    match (answered.is_right(), *answer) {
        (true, Answer::Take(take)) => {
            format!("✅ {}", say!(to, "right-move", piles = piles, left = sizes(&position.after(take).piles)))
        }
        (true, Answer::NoMoveWins) => format!("✅ {}", say!(to, "right-no-move", piles = piles)),
        (true, Answer::Value(value)) => format!("✅ {}", say!(to, "right-value", size = piles, value = value)),
        (false, _) => {
            let right = review::would_have_won(position, to)
                .unwrap_or_else(|| say!(to, "no-move-would-have-won", piles = piles));
            format!("❌ {right}")
        }
    }
}
