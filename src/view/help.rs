//! `/nim help`.

use super::audience::{code, joined, say};
use super::screen::first_that_fits;
use super::{Audience, Screen, Surface, Tone};
use crate::bot::Settings;
use crate::command::{CATALOG, Control};
use crate::model::Contest;

pub fn help(to: Audience) -> Screen {
    Screen::private(format!("{}\n{}", say!(to, "help-what-nim-is"), say!(to, "help-where-to-begin"))).with_buttons([
        Tone::Success.button(say!(to, "button-learn"), Control::Learn(None)),
        Tone::Primary.button(say!(to, "button-play"), Control::Play),
        Tone::Quiet.button(say!(to, "button-daily"), Control::Daily),
        Tone::Quiet.button(to.leaderboard(Contest::Sprint), Control::Sprint(None)),
        Tone::Quiet.button(say!(to, "button-commands"), Control::Manual),
    ])
}

pub fn manual(settings: &Settings, to: Audience) -> Screen {
    let mut commands = Vec::new();
    for group in &CATALOG {
        if group.moderators_only {
            commands.push((code(format_args!("/{}", group.name)), group.about));
        } else {
            commands.extend(
                group.commands.iter().map(|spec| (code(format_args!("/{} {}", group.name, spec.name)), spec.about)),
            );
        }
    }
    let described =
        joined(commands.iter().map(|(name, about)| format!("{name} · {}", to.messages().get(about, None))), "\n");
    let bare = joined(commands.iter().map(|(name, _)| name), " ");

    let mut notes = vec![say!(to, "help-solo"), say!(to, "help-duels"), say!(to, "help-practice")];
    if to.surface == Surface::Discord {
        let limits = &settings.limits;
        let [duel, blitz, solo] = [limits.duel_turn, limits.blitz_turn, limits.solo_turn].map(|limit| to.period(limit));
        notes.push(say!(to, "help-time", duel = duel, blitz = blitz, solo = solo));
    }
    notes.push(say!(to, "help-data", period = to.period(settings.keep_games_for)));
    notes.extend(settings.privacy_url.iter().map(|url| say!(to, "help-privacy-link", link = format!("<{url}>"))));
    notes.extend(settings.support_url.iter().map(|url| say!(to, "help-support-link", link = format!("<{url}>"))));
    Screen::private(first_that_fits([described, bare].map(|commands| format!("{commands}\n\n{}", notes.join("\n")))))
}
