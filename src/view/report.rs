//! A quiz's results: its table and, for its setter, the report and its file.

use std::sync::Arc;

use super::audience::{bold, joined, say, sizes, small};
use super::screen::{File, first_that_fits, fits};
use super::{Audience, Screen, Tone, picture, question, quiz, table};
use crate::bot::QuizResults;
use crate::command::{Control, Paging, QuizAction};
use crate::model::{EventId, Finding, Language, Mark, Quiz, QuizLine, Report};
use crate::nim::{Answer, Question};

/// This is Discord's usual limit on an upload.
const LARGEST_FILE: usize = 10 << 20;

pub fn own_mark(own: Option<&QuizLine>, to: Audience) -> Screen {
    let own = own.map(|own| format!("📝 {}", bold(quiz::mark(own, to))));
    Screen::private(joined(own.into_iter().chain([format!("🔒 {}", say!(to, "quiz-results-hidden"))]), "\n"))
}

pub fn results(results: &QuizResults, paging: Paging, to: Audience) -> Screen {
    let QuizResults { quiz, page, report, .. } = results;
    let to_page = |paging| Control::Results(EventId::Quiz(quiz.id), paging);
    let mut lines = vec![table::heading(quiz::heading(quiz, to), page, to)];
    lines.extend(table::lines(page, |ranked| quiz::line(ranked, to), to));
    lines.extend((page.lines.is_empty() && report.is_none()).then(|| say!(to, "no-results-yet")));
    let mut screen = Screen::private(lines.join("\n"));
    let mut buttons = table::page_buttons(page, |number| to_page(Paging::Turn(number)), to);
    if let Some(report) = report {
        let [in_full, in_brief] = [true, false].map(|has_piles| findings(results, report, has_piles, to));
        screen.text = format!("{}\n\n{in_full}", screen.text);
        if !fits(&screen.text) {
            screen.text = first_that_fits([in_full, in_brief]);
            buttons = vec![Tone::Quiet.button(say!(to, "button-next"), to_page(Paging::Turn(1)))];
        }
        screen.file = results.may_attach.then(|| Arc::new(file(quiz, report, to)));
    } else if results.may_read_the_report && matches!(paging, Paging::Turn(_)) {
        buttons.push(Tone::Quiet.button(say!(to, "button-report"), to_page(Paging::Open(1))));
    }
    let close = Tone::Danger.button(say!(to, "button-close"), Control::Quiz(quiz.id, QuizAction::Close));
    buttons.extend((results.may_read_the_report && !quiz.is_closed).then_some(close));
    screen.with_buttons(buttons)
}

/// For each question, the share who were right and the commonest wrong answer.
fn findings(results: &QuizResults, report: &Report, has_piles: bool, to: Audience) -> String {
    let line = |(index, asked): (usize, &Question)| {
        let Finding { answered, right, mistake } = report.finding(index, asked);
        let position = &asked.position;
        let piles = if has_piles {
            format!(" {} {}", picture::icon(position.rules.variant), sizes(&position.piles))
        } else {
            String::new()
        };
        let percent = (100 * right + answered / 2).checked_div(answered);
        let mut parts = vec![format!("{}{piles}", bold(index + 1))];
        parts.push(percent.map_or_else(|| "–".to_owned(), |percent| say!(to, "report-right", percent = percent)));
        parts.extend(mistake.map(|(answer, count)| format!("❌ {} ({count})", question::label(answer, position, to))));
        parts.join(" · ")
    };
    let mut lines =
        vec![format!("{} · {}", bold(say!(to, "button-report")), say!(to, "player-count", count = report.tries.len()))];
    lines.push(small(say!(to, "report-legend")));
    lines.extend(results.quiz.questions.iter().enumerate().map(line));
    lines.extend((!results.may_attach).then(|| small(say!(to, "report-no-file"))));
    lines.extend(results.has_cost_a_rank.then(|| small(say!(to, "quiz-unranked"))));
    lines.join("\n")
}

/// In English, the answers of the fullest quiz always fit.
fn file(quiz: &Quiz, report: &Report, to: Audience) -> File {
    let written = |language| spreadsheet(quiz, report, Audience { language, ..to }).unwrap_or_default();
    let bytes = Some(written(to.language)).filter(|bytes| bytes.len() <= LARGEST_FILE);
    File { name: format!("quiz-{}.csv", quiz.id.0), bytes: bytes.unwrap_or_else(|| written(Language::ENGLISH)) }
}

fn spreadsheet(quiz: &Quiz, report: &Report, to: Audience) -> Option<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let title = |(asked, number): (&Question, usize)| {
        format!("{number}: {} {}", to.variant(asked.position.rules.variant), sizes(&asked.position.piles))
    };
    file.write_record(
        ["name", "id", "right", "seconds"]
            .map(str::to_owned)
            .into_iter()
            .chain(quiz.questions.iter().zip(1..).map(title)),
    )
    .ok()?;
    let cells_of = |(index, asked): (usize, &Question)| {
        let sign = |answer| if asked.answered(answer).is_right() { '✓' } else { '✗' };
        let cell = |answer| format!("{} {}", sign(answer), question::label(answer, &asked.position, to));
        report.answers(index).map(|(answer, _)| (answer, cell(answer))).collect()
    };
    let cells: Vec<Vec<(Answer, String)>> = quiz.questions.iter().enumerate().map(cells_of).collect();
    for (one, Mark { right, seconds }) in &report.tries {
        let own = [
            as_text(one.player.name.as_str()),
            as_text(&one.player.id.0.to_string()),
            right.to_string(),
            seconds.to_string(),
        ];
        let answers = cells.iter().enumerate().map(|(index, cells)| {
            cells.iter().find(|(answer, _)| one.answers.get(index) == Some(answer)).map_or("", |(_, cell)| cell)
        });
        file.write_record(own.iter().map(String::as_str).chain(answers)).ok()?;
    }
    file.into_inner().ok()
}

/// A spreadsheet runs a cell that starts with a sign, rounds a long number, and takes `May 5` for a date and `TRUE` for
/// a truth value. An apostrophe stops all of that.
fn as_text(cell: &str) -> String {
    let is_a_value = cell.contains(char::is_numeric) || cell.to_lowercase().parse::<bool>().is_ok();
    if cell.starts_with(char::is_alphabetic) && !is_a_value { cell.to_owned() } else { format!("'{cell}") }
}
