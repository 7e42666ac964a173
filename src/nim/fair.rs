//! Deals questions that only the strategy answers: no shortcut and no place among the buttons does.

use super::{Answer, Dice, Position, Question, Take, Variant};

/// Enough to find a lost position, of which there may be one in a thousand.
const MOST_DRAWS: usize = 5000;
/// After this many suitable questions, the fairest of them will do.
const MOST_CANDIDATES: usize = 150;

/// Moves that a player can spot without knowing the strategy.
pub(super) const SHORTCUTS: [fn(&Position, Take) -> bool; 4] = [
    |_, take| take.count == 1,
    |position, take| position.choices().any(|choice| choice.take(choice.most()) == Some(take)),
    |position, take| position.after(take).piles.contains(&0),
    |position, take| !position.after(take).piles.all_differ(),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// At most a quarter of the moves on offer win.
    Race,
    /// At most a third of the moves on offer win.
    Sprint,
    /// It offers "no move wins" as well, wrongly. At most a third of its answers are right.
    Winnable,
    /// It offers "no move wins" as well, rightly.
    Lost,
}

impl Kind {
    /// For a lesson or a quiz: lost about one time in four, but never three times running.
    pub fn after<'a>(earlier: impl DoubleEndedIterator<Item = &'a Position>, dice: &mut dyn Dice) -> Self {
        let lost_in_a_row = earlier.rev().take(2).take_while(|position| position.is_lost()).count();
        if lost_in_a_row < 2 && dice.roll(4) == 0 { Self::Lost } else { Self::Winnable }
    }

    /// `None` if the position makes no question of this kind.
    fn ask(self, position: Position, dice: &mut dyn Dice) -> Option<Question> {
        if position.is_lost() != (self == Self::Lost) {
            return None;
        }
        let (question, answers_for_each_right) = match self {
            Self::Race => (Question::of_moves(position, dice), 4),
            Self::Sprint => (Question::of_moves(position, dice), 3),
            Self::Winnable | Self::Lost => (Question::of_moves_or_none(position, dice), 3),
        };
        let right = question.right_answers().count();
        (1..=question.offered.len() / answers_for_each_right).contains(&right).then_some(question)
    }
}

/// A question on one of the drawn positions that suit. `None` if there seems to be none.
///
/// A die first picks every third place among the buttons for the right answers, and allows shortcuts only with the
/// first of those picks. So neither wins over a third of the time, and ruling them out is no shortcut either.
pub fn deal_question(
    kind: Kind,
    mut draw: impl FnMut(&mut dyn Dice) -> Position,
    suits: impl Fn(&Position) -> bool,
    dice: &mut dyn Dice,
) -> Option<Question> {
    let third = dice.roll(3);
    let mut candidates = (0..MOST_DRAWS).filter_map(|_| kind.ask(Some(draw(dice)).filter(&suits)?, dice));
    let mut fairest = candidates.next()?;
    let mut least = unfairness(&fairest, third);
    for _ in 1..MOST_CANDIDATES {
        let Some(question) = (least > 0).then(|| candidates.next()).flatten() else { break };
        let unfairness = unfairness(&question, third);
        if unfairness < least {
            (fairest, least) = (question, unfairness);
        }
    }
    Some(fairest)
}

/// A shortcut counts for more than a wrong place, since players try shortcuts first.
fn unfairness(question: &Question, third: usize) -> u8 {
    let position = &question.position;
    // Every move of sticks is near to the least or the most.
    let allows_shortcuts = third == 0 || position.rules.variant == Variant::Sticks;
    let of_answer = |(place, answer)| match answer {
        Answer::Take(take) => {
            let is_shortcut = place == 0 || SHORTCUTS.iter().any(|finds| finds(position, take));
            2 * u8::from(is_shortcut && !allows_shortcuts) + u8::from(place % 3 != third)
        }
        Answer::NoMoveWins | Answer::Value(_) => 0,
    };
    question.right_answers().map(of_answer).max().unwrap_or(0)
}

/// For tests: fails if a shortcut, or one place among the buttons, answers over 40% of these questions.
#[cfg(test)]
pub fn assert_no_shortcut(questions: &[Question], context: &dyn std::fmt::Debug) {
    let share = |finds: &dyn Fn(&Question, usize, Answer) -> bool| {
        let is_found = |question: &&Question| question.right_answers().any(|(at, answer)| finds(question, at, answer));
        100 * questions.iter().filter(is_found).count() / questions.len()
    };
    let by_shortcut = SHORTCUTS.map(|finds| {
        share(&|question, _, answer| matches!(answer, Answer::Take(take) if finds(&question.position, take)))
    });
    let by_place = std::array::from_fn::<_, 13, _>(|place| share(&|_, at, _| at == place));
    let from_the_end = [1, 2, 3].map(|back| share(&|question, at, _| at + back == question.offered.len()));
    let in_the_middle = [share(&|question, at, _| at == question.offered.len() / 2)];
    let shares = [&by_shortcut[..], &by_place, &from_the_end, &in_the_middle];
    assert!(shares.concat().iter().all(|&share| share <= 40), "{context:?}: {shares:?}");
}
