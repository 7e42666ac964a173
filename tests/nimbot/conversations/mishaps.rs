//! What everyday noise does to clocks: it touches only the turn that it was for.

use nimbot::{Cause, Incident, Sight, TurnId};

use crate::support::{Chat, Evening, Message, User, game_of};

fn report(user: &User<'_>, cause: Cause) {
    let now = user.chat.bot.now().steady;
    user.chat.bot.uptime().report(Incident { cause, place: user.place, player: Some(user.player.id) }, now);
}

fn report_sight(user: &User<'_>, board: &Message, sight: Sight) {
    let game = game_of!(board).unwrap();
    let turn = TurnId {
        channel: user.place.channel,
        player: user.player.id,
        game: game.id,
        moves: game.moves().len(),
        is_race: game.starter.is_none(),
    };
    let now = user.chat.bot.now().steady;
    user.chat.bot.uptime().report_sight(turn, sight, now);
}

#[tokio::test]
async fn no_mishap_of_anybody_else_and_nothing_of_ones_own_doing_holds_a_clock_up() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.duel(&bob, "first:me blitz:true").await;
    eve.say("/nim challenge").await;
    chat.wait("29s").await;
    for cause in [Cause::LostAnswer, Cause::LateRequest, Cause::CrowdedChannel, Cause::FailedRequest] {
        for user in [&bob, &eve, &ann.at(1, 2)] {
            report(user, cause);
        }
    }
    report(&ann, Cause::OwnFlood);
    report(&ann, Cause::RefusedAnswer);
    chat.wait("1s").await[0].says("Ann ran out of time");
    chat.wait("9m 30s").await[0].says("challenge from Eve");
}

#[tokio::test]
async fn a_lost_move_renews_its_turn_twice_and_then_the_game_has_no_result() {
    for (mishaps, ending) in [(1, "Ann ran out of time"), (2, "Ann ran out of time"), (3, "no result")] {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        ann.duel(&bob, "first:me blitz:true").await;
        let mut endings = chat.endings_after("29s").await;
        for _ in 0..mishaps {
            assert!(endings.is_empty());
            report(&ann, Cause::LostAnswer);
            endings = chat.endings_after("1s").await;
            endings.extend(chat.endings_after("28s").await);
        }
        endings.extend(chat.endings_after("2s").await);
        endings[0].says(ending);
    }
}

#[tokio::test]
async fn a_turn_runs_from_when_a_late_board_or_a_ping_tells_of_it() {
    for sight in [Sight::Shown, Sight::Called] {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        let board = ann.duel(&bob, "first:me blitz:true").await;
        report_sight(&ann, &board, Sight::OnItsWay);
        chat.wait("20s").await;
        report_sight(&ann, &board, sight);
        assert!(chat.endings_after("29s").await.is_empty());
        chat.wait("1s").await[0].says("Ann ran out of time");
    }
}

#[tokio::test]
async fn a_turn_that_is_never_shown_has_no_result_unless_somebody_deleted_its_board() {
    for (is_deleted, ending) in [(false, "no result"), (true, "Ann ran out of time")] {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        let board = ann.duel(&bob, "first:me blitz:true").await;
        report_sight(&ann, &board, Sight::OnItsWay);
        if is_deleted {
            report_sight(&ann, &board, Sight::Moot);
        } else {
            assert!(chat.endings_after("30s").await.is_empty() && chat.endings_after("30s").await.is_empty());
        }
        chat.wait("30s").await[0].says(ending);
    }
}

#[tokio::test]
async fn a_race_is_called_off_if_a_seat_does_not_show_it_two_seconds_after_the_opening() {
    for (shown_after, is_called_off) in [("1999ms", false), ("2s", true)] {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        let evening = Evening::open(&ann, "").await;
        evening.join(&ann).await;
        let race = evening.join(&bob).await;
        report_sight(&ann, &race, Sight::OnItsWay);
        evening.see_all(chat.wait("3s").await);
        evening.see(bob.tap(race.a_move(true)).await);
        chat.skip(shown_after);
        report_sight(&ann, &race, Sight::Shown);
        evening.see_all(chat.wait("1s").await);
        assert_eq!(evening.seat(&bob).text.contains("no result"), is_called_off);
    }
}
