//! `/nim help`.

use super::words::period;
use crate::bot::Settings;
use crate::command::CATALOG;
use crate::model::{ESTABLISHED_AFTER, MOST_POINTS, RANKED_DUELS_A_DAY, worth};
use crate::nim::Level;

pub fn help(settings: &Settings) -> String {
    let mut lines = vec!["**Nim**: take turns taking from a pile, and outthink your opponent.".to_owned()];
    for group in &CATALOG {
        if group.moderators_only {
            lines.push(format!("`/{}` · {}", group.name, group.about));
        } else {
            lines.extend(group.commands.iter().map(|spec| format!("`/{} {}` · {}", group.name, spec.name, spec.about)));
        }
    }
    lines.push(format!(
        "\n**Solo points.** Your four best wins in each variant count: {} against stupid, {} against average, \
         {} against smart, so {MOST_POINTS} at most. Every ranked game can be won.\n\
         **Duel ratings** start at 1500, and carry a ? until you have met {ESTABLISHED_AFTER} opponents. \
         A pair's first {RANKED_DUELS_A_DAY} duels a day are ranked.\n\
         **Practice** changes no score. A game with your own piles or rules is practice.\n\
         **Time.** A turn in Discord lasts {} in a duel and {} against the computer. Running out loses.\n\
         **Privacy.** I store your id, display name and scores, and finished games for {}.",
        worth(Level::Stupid),
        worth(Level::Average),
        worth(Level::Smart),
        period(settings.duel_turn_limit),
        period(settings.solo_turn_limit),
        period(settings.keep_games_for),
    ));
    lines.extend(settings.privacy_url.iter().map(|url| format!("Privacy policy: <{url}>")));
    lines.extend(settings.support_url.iter().map(|url| format!("Support: <{url}>")));
    lines.join("\n")
}
