//! A sprint's board, its result, and its share.

use super::audience::{bold, say, small};
use super::{Audience, Live, Screen, Subject, Tone, hint, question, rules};
use crate::command::Control;
use crate::model::{Contest, Place, Run, Sprint};

pub fn board(sprint: &Sprint, to: Audience) -> Screen {
    let is_over = sprint.is_over || to.now.steady >= sprint.ends_at;
    let progress = 2 * u64::from(sprint.step()) + u64::from(is_over);
    let live = Live::new(Subject::Run(sprint.player.id, sprint.id()), Place::NOWHERE, progress, is_over);
    Screen { live: Some(live), ..if is_over { result(sprint, to) } else { next_question(sprint, to) } }
}

fn title(sprint: &Sprint, to: Audience) -> String {
    let kind = match sprint.drill {
        Some(variant) => format!("{} · {}", say!(to, "sprint-drill"), to.variant(variant)),
        None => to.leaderboard(Contest::Sprint),
    };
    format!("⏱️ {} · {}", bold(kind), say!(to, "sprint-solved", count = sprint.solved))
}

fn next_question(sprint: &Sprint, to: Audience) -> Screen {
    let lives = sprint.lives();
    let hearts: String = (0..lives).map(|_| "❤️").collect();
    let mut above = vec![format!("{} · {} {hearts}", title(sprint, to), say!(to, "sprint-lives", count = lives))];
    above.push(small(to.time_left(sprint.ends_at)));
    above.extend(sprint.latest_miss().map(|miss| question::verdict(miss, to)));
    above.push(bold(to.variant(sprint.question.position.rules.variant)));
    question::board(sprint, above, say!(to, "sprint-task"), Vec::new(), to)
}

fn result(sprint: &Sprint, to: Audience) -> Screen {
    let ending = match sprint.lives() {
        0 => say!(to, "sprint-out-of-lives"),
        _ if to.now.steady >= sprint.ends_at => say!(to, "sprint-out-of-time"),
        _ => say!(to, "sprint-over"),
    };
    let mut lines = vec![title(sprint, to), ending];
    lines.extend(sprint.is_best_of_the_month().then(|| format!("🎉 {}", say!(to, "sprint-best"))));
    for misses in sprint.misses.chunk_by(|one, next| one.answered.position.rules == next.answered.position.rules) {
        let position = &misses[0].answered.position;
        lines.extend(misses.iter().map(|miss| question::verdict(&miss.answered, to)));
        lines.push(small(rules::in_brief(position.rules, position.piles.count(), to)));
    }
    lines.extend(sprint.to_beat.is_none().then(|| small(say!(to, "sprint-unscored"))));
    let mut buttons = vec![Tone::Primary.button(say!(to, "button-again"), Control::Sprint(sprint.drill))];
    buttons.extend(
        (!sprint.is_shared).then(|| Tone::Quiet.button(say!(to, "button-share"), Control::ShareSprint(sprint.id))),
    );
    buttons.extend(sprint.misses.last().map(|miss| hint::learn_button(&miss.answered.position, to)));
    Screen::private(lines.join("\n")).with_buttons(buttons)
}

pub fn shared(sprint: &Sprint, to: Audience) -> Screen {
    let text = format!("{}\n{}", title(sprint, to), say!(to, "sprint-shared", name = to.name(&sprint.player.name)));
    Screen::public(text).with_buttons([Tone::Primary.button(say!(to, "button-play"), Control::Sprint(sprint.drill))])
}
