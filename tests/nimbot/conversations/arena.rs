//! Game nights.

use nimbot::Reach;

use crate::support::{Chat, Evening, User};

#[tokio::test]
async fn an_evening_for_three_from_the_opening_to_the_podium() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let arena = Evening::open(&ann, "minutes:1").await;
    assert!(arena.join(&ann).await.says("Waiting").private);
    arena.join(&bob).await.says("Ann against Bob").says("Whoever moves first");
    arena.play(&bob, &ann).await;
    assert_eq!(
        arena.seat(&ann).says("Bob wins").says("Your place: #2 · 0 won, 1 lost").labels(),
        ["Next game", "Review"]
    );
    arena.public().says("#1 Bob · 1 won, 0 lost\n#2 Ann · 0 won, 1 lost");
    arena.end(&ann).await.refuses("Only a moderator");

    // A latecomer plays at once.
    arena.click(&bob, "Next game").await.says("Waiting");
    arena.join(&eve).await.says("Bob against Eve");
    chat.skip("25s");
    arena.see(bob.tap(arena.seat(&bob).a_move(true)).await);
    chat.skip("25s");
    arena.see(eve.tap(arena.seat(&eve).a_move(true)).await);
    arena.see_all(chat.wait("10s").await);
    arena.public().says("No more games");
    arena.click(&ann, "Next game").await.refuses("is ending");
    arena.play(&bob, &eve).await;

    arena.seat(&ann).says("Your place: #2").says("The arena is over");
    let podium = arena.podiums.take().remove(0);
    assert_eq!(podium.says("Bob wins the arena").says("#2 Ann").says("#2 Eve").pings, [bob.id()]);
    bob.say("/nim stats").await.says("Arenas won: 1").says("2 won, 0 lost");
    // The bot finds no way to post the podium, so the next tap does.
    let (post, _) = chat.bot.claim_posts(9).await.unwrap().remove(0);
    assert!(chat.bot.claim_posts(9).await.unwrap().is_empty() && arena.join(&ann).await.private);
    chat.bot.note_post(post, None).await.unwrap();
    assert!(arena.join(&ann).await.says("Bob wins the arena").private);
    chat.posts_after("1s", true).await[0].says("Bob wins the arena");
    arena.join(&ann).await;
    assert!(chat.posts_after("1s", true).await.is_empty());
    assert!(!ann.say("/nim arena").await.private);
}

#[tokio::test]
async fn a_no_show_loses_one_game_and_is_not_paired_again() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let arena = Evening::open(&ann, "").await;
    arena.join(&bob).await;
    arena.see(ann.tap(arena.join(&ann).await.a_move(false)).await);
    arena.see_all(chat.wait("30s").await);
    arena.seat(&ann).says("Bob ran out of time");
    arena.click(&ann, "Next game").await.says("Waiting");
    arena.see_all(chat.wait("5m").await);
    arena.seat(&ann).says("Waiting");
    arena.see_all(chat.wait("10m").await);
    // Two are too few for a title.
    arena.podiums.borrow()[0].says("Ann wins the arena").says("#2 Bob · 0 won, 1 lost");
    ann.say("/nim stats").await.never_says("Arenas won");
}

#[tokio::test]
async fn an_odd_number_starves_nobody_and_needs_no_organiser() {
    let chat = Chat::new().await;
    let players = chat.users(["Ann", "Bob", "Eve"]);
    let arena = Evening::open(&chat.users(["Dan"])[0], "mixed").await;
    for player in &players {
        arena.join(player).await;
    }
    let mut games = [0; 3];
    for _ in 0..9 {
        chat.skip("1s");
        let playing: Vec<usize> = (0..3).filter(|&index| arena.seat(&players[index]).offers_moves()).collect();
        arena.play(&players[playing[0]], &players[playing[1]]).await;
        // Whoever has played less asks first.
        let mut asking = playing.clone();
        asking.sort_by_key(|&index| games[index]);
        for index in asking {
            games[index] += 1;
            arena.click(&players[index], "Next game").await;
        }
    }
    assert_eq!(games, [6, 6, 6]);
}

#[tokio::test]
async fn a_long_wait_is_followed_by_ready_and_leaving_that_costs_nothing() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let arena = Evening::open(&ann, "").await;
    arena.join(&ann).await;
    chat.skip("21s");
    arena.join(&bob).await.says("Waiting");
    assert_eq!(arena.seat(&ann).labels(), ["Ready", "Leave"]);
    arena.see_all(chat.wait("20s").await);
    arena.seat(&ann).says("not waiting for a game");
    chat.skip("1s");
    arena.join(&eve).await.says("Waiting");
    arena.click(&bob, "Ready").await.says("Bob against Eve");
}

#[tokio::test]
async fn commands_work_on_an_arena_game_privately_and_a_dismissed_seat_comes_back() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let arena = Evening::open(&ann, "").await;
    arena.join(&ann).await;
    arena.say(&ann, "/nim board").await.says("Waiting");
    arena.see(bob.tap(arena.join(&bob).await.a_move(true)).await);
    arena.say(&ann, "/nim hint").await.refuses("no hints");
    assert!(arena.say(&ann, "/nim draw n:1").await.says("Bob to move").private);
    arena.seat(&bob).says("Ann took 1");

    let chat = chat.another_process().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    assert!(arena.join(&bob).await.says("Bob to move").private && arena.say(&ann, "/nim board").await.private);
    let stale = arena.seat(&ann);
    assert!(arena.say(&bob, "/nim resign").await.says("Ann wins").private);
    assert!(ann.tap(stale.a_move(true)).await.says("Bob resigned").offers("Next game"));
}

#[tokio::test]
async fn one_arena_to_a_channel_and_its_private_copy_stands_in_for_a_deleted_message() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for (reach, cause) in [(Reach::NobodyElse, "Only you and I"), (Reach::Hidden, "Use External Apps")] {
        for line in ["/nim arena", "/nim challenge"] {
            User { reach, ..ann.clone() }.say(line).await.refuses(cause);
        }
    }
    let arena = Evening::open(&ann, "").await;
    let copy = bob.say("/nim arena").await;
    assert!(copy.says("already running").private);
    bob.click(&copy, "Play").await.says("Waiting");
    arena.end(&bob).await.refuses("Only a moderator");
    arena.end(&ann).await;
    arena.podiums.borrow()[0].says("The arena is over");
}

#[tokio::test]
async fn the_busy_and_the_excluded_are_turned_away_and_the_201st() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let arena = Evening::open(&ann, "").await;
    arena.join(&ann).await;
    arena.say(&ann, "/nim start").await;
    arena.seat(&ann).says("not waiting for a game");
    let question = arena.join(&ann).await;
    ann.say("/nim draw n:1").await;
    let seat = ann.click(question.says("Drop it"), "Confirm").await;
    assert!(seat.says("Waiting").in_place && seat.notices.iter().any(|board| board.text.contains("no result")));
    ann.duel(&eve, "").await;
    arena.join(&ann).await.refuses("in a duel");
    eve.as_moderator().say("/nim-admin exclude Bob").await;
    arena.join(&bob).await.refuses("excluded");
    futures_util::future::join_all(
        (1..200).map(async |number| arena.join(&chat.users([&format!("P{number}")])[0]).await),
    )
    .await;
    arena.join(&chat.users(["Late"])[0]).await.refuses("is full");
}

/// Annabel is playing Bob, and Evelyn is waiting.
async fn under_way(chat: &Chat) -> (Evening, [User<'_>; 3], User<'_>) {
    let players = chat.users(["Annabel", "Bob", "Evelyn"]);
    let moderator = chat.users(["Mod"])[0].as_moderator();
    let arena = Evening::open(&players[2], "").await;
    for player in &players {
        arena.join(player).await;
    }
    (arena, players, moderator)
}

#[tokio::test]
async fn void_frees_the_playing_and_the_waiting_with_no_result() {
    let chat = Chat::new().await;
    let (arena, [ann, bob, eve], moderator) = under_way(&chat).await;
    arena.say(&moderator, "/nim-admin void Evelyn").await;
    arena.say(&moderator, "/nim-admin void Annabel").await;
    arena.seat(&eve).says("not waiting for a game");
    assert!([&ann, &bob].iter().all(|player| arena.seat(player).says("no result").offers("Next game")));
    arena.public().never_says("#1");
}

#[tokio::test]
async fn exclude_takes_a_player_off_the_table_and_reset_leaves_the_arena_running() {
    let chat = Chat::new().await;
    let (arena, [ann, bob, eve], moderator) = under_way(&chat).await;
    arena.say(&moderator, "/nim-admin exclude Evelyn").await;
    arena.say(&moderator, "/nim-admin exclude Annabel").await;
    arena.see(moderator.click(&moderator.say("/nim-admin reset").await, "Confirm").await);
    arena.seat(&eve).says("not waiting for a game");
    arena.play(&ann, &bob).await;
    arena.public().says("#1 Bob · 0 won, 0 lost").never_says("Annabel");
    bob.say("/nim leaderboard duels").await.says("Nobody is listed");
    arena.click(&ann, "Next game").await.refuses("excluded");
    arena.say(&moderator, "/nim-admin include Annabel").await;
    arena.public().says("#1 Annabel");
}

#[tokio::test]
async fn forget_leaves_nothing_of_a_playing_or_waiting_player_and_old_arenas_are_purged() {
    let chat = Chat::new().await;
    let (arena, [ann, bob, eve], moderator) = under_way(&chat).await;
    for player in [&eve, &ann] {
        arena.see(player.forget().await);
        chat.database().assert_knows_nothing_of(player).await;
    }
    arena.seat(&bob).says("Bob wins");
    arena.end(&moderator).await;
    arena.podiums.borrow()[0].says("Bob wins the arena").never_says("#2");

    chat.skip("91d");
    chat.bot.purge().await.unwrap();
    let dump = chat.database().dump().await;
    assert!(dump["arenas"].is_empty() && dump["entrants"].is_empty());
}

/// Each of the first named beats the second, and the arena then ends.
async fn finished_evening(games: &[(&User<'_>, &User<'_>)]) -> Evening {
    let host = games[0].0.as_moderator();
    let arena = Evening::open(&host, "minutes:60").await;
    for (winner, loser) in games {
        arena.see_all(host.chat.wait("20s").await);
        arena.join(winner).await;
        arena.join(loser).await;
        arena.say(loser, "/nim resign").await;
    }
    arena.end(&host).await;
    arena
}

#[tokio::test]
async fn an_exclusion_after_the_end_hands_the_title_on_and_forgives_losses() {
    let chat = Chat::new().await;
    let [ann, bob, eve, dan] = chat.users(["Ann", "Bob", "Eve", "Dan"]);
    let arena = finished_evening(&[(&eve, &ann), (&eve, &dan), (&ann, &bob), (&bob, &dan)]).await;
    let moderator = dan.as_moderator();
    moderator.say("/nim-admin exclude Eve").await;
    let results = bob.click(&arena.opened, "Results").await;
    assert!(results.says("#1 Ann · 1 won, 0 lost\n#2 Bob").never_says("Eve").private);
    ann.say("/nim stats").await.says("Arenas won: 1");
    assert!(eve.say("/nim stats").await.never_says("Arenas won").private);
    ann.say("/nim stats player:Eve").await.refuses("hidden");
    moderator.say("/nim-admin include Eve").await;
    ann.say("/nim stats").await.never_says("Arenas won");
    eve.say("/nim stats").await.says("Arenas won: 1");
}

#[tokio::test]
async fn an_exclusion_in_the_instant_of_joining_is_never_missed() {
    for head_start in 0..8 {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        let arena = Evening::open(&bob, "").await;
        let moderator = bob.as_moderator();
        let joining = async {
            for _ in 0..head_start {
                ann.say("/nim rules").await;
            }
            arena.join(&ann).await
        };
        tokio::join!(joining, moderator.say("/nim-admin exclude Ann"));
        arena.join(&bob).await.says("Waiting");
    }
}

#[tokio::test]
async fn no_game_holds_the_night_up_and_its_last_move_tapped_twice_keeps_the_seat() {
    let chat = Chat::new().await;
    let [ann, bob, eve, dan] = chat.users(["Ann", "Bob", "Eve", "Dan"]);
    let arena = Evening::open(&ann, "fibonacci minutes:1").await;
    for user in [&ann, &bob, &eve, &dan] {
        arena.join(user).await;
    }
    arena.public().says("4 players").says("Ann against Bob").says("Eve against Dan");
    let mut last_move = None;
    for mover in [&ann, &bob].into_iter().cycle().take(12) {
        let tap = arena.seat(mover).control("Take");
        last_move = Some(tap);
        arena.see(mover.tap(tap).await);
    }
    arena.seat(&ann).says("could be sure of winning").says("Your place");
    for mover in [&eve, &dan].into_iter().cycle().take(5) {
        arena.see(mover.tap(arena.seat(mover).control("Take")).await);
        arena.see_all(chat.wait("24s").await);
    }
    arena.seat(&eve).says("could be sure of winning").says("The arena is over");
    bob.tap(last_move.unwrap()).await.says("Your place");
}
