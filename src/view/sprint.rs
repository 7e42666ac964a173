//! A sprint's board, its result, and its share.

use super::audience::{bold, say, small};
use super::{Audience, Live, Screen, Subject, Surface, Tone, moves, picture, review, rules};
use crate::command::Control;
use crate::model::{Leaderboard, Miss, Sprint};
use crate::nim::Take;

pub fn board(sprint: &Sprint, to: Audience) -> Screen {
    let progress = 2 * sprint.answers() as u64 + u64::from(sprint.is_over);
    let live = Live { subject: Subject::Sprint(sprint.id), progress, is_last: sprint.is_over, remnant: None };
    Screen { live: Some(live), ..if sprint.is_over { result(sprint, to) } else { position(sprint, to) } }
}

fn title(sprint: &Sprint, to: Audience) -> String {
    let kind = match sprint.drill {
        Some(variant) => format!("{} · {}", say!(to, "sprint-drill"), to.variant(variant)),
        None => to.leaderboard(Leaderboard::Sprint),
    };
    format!("⏱️ {} · {}", bold(kind), say!(to, "sprint-solved", count = sprint.solved))
}

fn missed(miss: &Miss, to: Audience) -> Option<String> {
    Some(format!("❌ {}", review::would_have_won(&miss.position, to)?))
}

fn position(sprint: &Sprint, to: Audience) -> Screen {
    let (position, hearts) = (&sprint.position, sprint.lives());
    let mut lines =
        vec![format!("{} · {} {}", title(sprint, to), say!(to, "sprint-lives", count = hearts), "❤️".repeat(hearts))];
    lines.push(small(match to.surface {
        Surface::Discord => say!(to, "time-runs-out", time = to.countdown(sprint.ends_at)),
        Surface::Terminal => say!(to, "sprint-seconds-left", seconds = sprint.ends_at.since(to.now.steady).as_secs()),
    }));
    lines.extend(sprint.latest_miss().and_then(|miss| missed(miss, to)));
    lines.extend([
        bold(to.variant(position.rules.variant)),
        rules::in_brief(position.rules, position.piles.count(), to),
    ]);
    lines.extend(rules::last_take(position, to));
    lines.extend(picture::picture(position, to));
    lines.push(say!(to, "sprint-task"));
    let control = |take: Take| Control::Answer { sprint: sprint.id, answers: sprint.answers(), attempt: take.into() };
    Screen { rows: moves::rows(position, control, to), ..Screen::private(lines.join("\n")) }
}

fn result(sprint: &Sprint, to: Audience) -> Screen {
    let ending = match sprint.lives() {
        0 => say!(to, "sprint-out-of-lives"),
        _ if to.now.steady >= sprint.ends_at => say!(to, "sprint-out-of-time"),
        _ => say!(to, "sprint-over"),
    };
    let mut lines = vec![title(sprint, to), ending];
    lines.extend(sprint.is_best_of_the_month().then(|| format!("🎉 {}", say!(to, "sprint-best"))));
    for misses in sprint.misses.chunk_by(|one, next| one.position.rules == next.position.rules) {
        let position = &misses[0].position;
        lines.extend(misses.iter().filter_map(|miss| missed(miss, to)));
        lines.push(small(rules::in_brief(position.rules, position.piles.count(), to)));
    }
    lines.extend(sprint.to_beat.is_none().then(|| small(say!(to, "sprint-unscored"))));
    let mut buttons = vec![Tone::Primary.button(say!(to, "button-again"), Control::Sprint(sprint.drill))];
    buttons.extend(
        (!sprint.is_shared).then(|| Tone::Quiet.button(say!(to, "button-share"), Control::ShareSprint(sprint.id))),
    );
    Screen::private(lines.join("\n")).with_buttons(buttons)
}

pub fn shared(sprint: &Sprint, to: Audience) -> Screen {
    let text = format!("{}\n{}", title(sprint, to), say!(to, "sprint-shared", name = to.name(&sprint.player.name)));
    Screen::public(text).with_buttons([Tone::Primary.button(say!(to, "button-play"), Control::Sprint(sprint.drill))])
}
