//! Points, ratings, leaderboards and stats.

use futures_util::future::join_all;
use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn farming_a_weak_computer_stops_at_four_points() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for total in 1..=4 {
        ann.win("sticks level:stupid").await.says(&format!("**+1 point**. You now have {total} of the 120"));
    }
    ann.win("sticks level:stupid").await.says("No new points").says("4 of the 120");
    bob.win("fibonacci level:smart").await.says("**+5 points**");
    ann.say("/nim leaderboard").await.says("#1 Bob · 5 points · 1 won, 0 lost 🪙\n#2 Ann · 4 points · 5 won, 0 lost");
}

#[tokio::test]
async fn farming_a_friend_stops_at_five_duels_a_day_and_stays_provisional() {
    let chat = Chat::new().await;
    let [ann, bob, fay, dan, eve] = chat.users(["Ann", "Bob", "Fay", "Dan", "Eve"]);
    // Begun side by side, so that none has finished when the sixth begins.
    for channel in 1..=6 {
        let board = ann.at(1, channel).duel(&bob.at(1, channel), "").await;
        board.says(if channel <= 5 { "· ranked" } else { "· practice" });
    }
    for channel in 1..=6 {
        bob.at(1, channel).say("/nim resign").await;
    }
    for winner in [&ann, &dan, &eve] {
        winner.beat(&fay).await;
    }
    let board = ann.say("/nim leaderboard duels").await;
    board.says("#1 Fay").says("#2 Ann").says("? · 6 won, 0 lost");
    ann.say("/nim challenge opponent:Bob").await.says("only so many ranked duels a day");
    chat.skip("12h");
    ann.duel(&bob, "").await.says("· ranked");
}

#[tokio::test]
async fn practice_changes_no_record() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for options in ["practice:true", "piles:20 first:me", "sticks max_take:3", "classic last:wins", "sticks first:them"]
    {
        ann.win(options).await.says("· practice").says("wins!");
    }
    ann.duel(&bob, "first:me").await.says("· practice");
    bob.say("/nim resign").await.says("Ann wins");
    assert!(chat.database().rows("SELECT * FROM standings").await.is_empty());
}

#[tokio::test]
async fn pages_hold_ten_names_share_ranks_and_show_your_own() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let names: Vec<String> = (0..23).map(|number| format!("{}{number:02}", "*".repeat(30))).collect();
    join_all(names.iter().map(async |name| chat.users([name])[0].win("sticks level:average").await)).await;
    bob.win("sticks level:smart").await;
    ann.win("sticks level:stupid").await;

    let first = ann.say("/nim leaderboard").await;
    first.says("page 1 of 3").says("#1 Bob").says("Your rank:\n#25 Ann · 1 point").never_says("<@");
    assert_eq!((first.text.matches("\n#2 ").count(), first.labels()), (9, vec!["Next", "Duels", "Sprint", "League"]));
    let second = bob.click(&first, "Next").await;
    assert_eq!((second.text.matches("\n#2 ").count(), second.private, second.in_place), (10, true, false));
    assert!(bob.click(&second, "Next").await.says("page 3 of 3").in_place);
    let last = ann.say("/nim leaderboard page:999999999999").await;
    last.says("page 3 of 3").says("#25 Ann").never_says("Your rank");
    assert_eq!(last.text.matches("\n#2 ").count(), 4);
}

#[tokio::test]
async fn nothing_breaks_a_solo_tie() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.win("sticks level:average").await;
    for _ in 0..3 {
        bob.win("sticks level:stupid").await;
    }
    ann.say("/nim leaderboard").await.says("#1 Bob · 3 points").says("#1 Ann · 3 points");
}

#[tokio::test]
async fn an_absent_player_leaves_the_duel_leaderboard_and_returns_with_their_rating() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.beat(&bob).await;
    for (days, line) in [("59d", "#1 Ann"), ("1d", "Nobody is listed")] {
        chat.skip(days);
        chat.bot.tidy().await.unwrap();
        eve.say("/nim leaderboard duels").await.says(line);
    }
    ann.say("/nim stats").await.says("**Duels** · 1662?");
    ann.beat(&eve).await.says("Ann: 1662 →");
    eve.say("/nim leaderboard duels").await.says("#1 Ann").says("#2 Eve").never_says("Bob");
}

#[tokio::test]
async fn records_stay_in_their_server_and_all_dms_share_one() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.at(0, 7).win("sticks level:smart").await;
    ann.at(0, 8).win("sticks level:smart").await;
    ann.at(2, 9).win("sticks level:stupid").await;
    assert!(ann.at(0, 7).say("/nim stats").await.says("**Solo** · 10 points").private);
    ann.at(0, 7).say("/nim stats player:Bob").await.refuses("only your own");
    ann.at(0, 7).say("/nim leaderboard").await.refuses("only in a server");
    ann.say("/nim leaderboard").await.says("Nobody is listed");
}

#[tokio::test]
async fn a_new_name_replaces_the_old_on_use() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.win("sticks").await;
    ann.duel(&bob, "").await;
    ann.renamed("آن").at(1, 2).say("/nim start").await;
    bob.say("/nim resign").await;
    bob.say("/nim leaderboard").await.says("#1 \u{2068}آن\u{2069} ·");
}

#[tokio::test]
async fn stats_show_ranks_variants_streaks_and_form() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for options in ["marbles level:smart", "marbles level:stupid", "wythoff level:average"] {
        ann.win(options).await;
    }
    for line in ["/nim start marbles level:smart", "/nim draw n:1", "/nim resign"] {
        ann.say(line).await;
    }
    bob.beat(&ann).await.says("Bob: 1500 → **1662** (+162)\nAnn: 1500 → **1338** (-162)");
    assert_snapshot!(bob.say("/nim stats player:Ann").await.text, @r"
    📊 **Ann**
    **Solo** · #1 · 9 points · 3 won, 1 lost 🔵
    In a row: 0, best 3
    Lately, newest last: 🟩🟩🟩🟥
    🔵 Marbles 6/20 · stupid 1🟩 0🟥 · smart 1🟩 1🟥
    ⚖️ Wythoff 3/20 · average 1🟩 0🟥
    **Duels** · #2 · 1338? · 0 won, 1 lost
    In a row: 0, best 0
    Lately, newest last: 🟥
    **Sprint** · no games that count yet
    **Daily puzzle** · In a row: 0, best 0
    📖 0 of 9 lessons passed
    -# A ? after a rating means that the player has met fewer than three opponents.
    ");
}

#[tokio::test]
async fn losing_a_private_game_leaves_no_trace() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for line in ["/nim start private:true first:me", "/nim draw n:1", "/nim resign"] {
        ann.say(line).await;
    }
    assert_eq!(chat.database().rows("SELECT * FROM standings").await, [""; 0]);
    ann.win("private:true level:smart").await.says("+5 points");
}
