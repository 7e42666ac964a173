//! Who reads which language.

use nimbot::Language;

use crate::support::{Chat, Message, User};

#[track_caller]
fn assert_languages(messages: &[&Message], expected: &str) {
    let language = |message: &&Message| match &message.text {
        text if text.contains("Murmeln") => "de",
        text if text.to_lowercase().contains("billes") => "fr",
        text if text.contains("marble") => "en",
        text => panic!("no marbles in {text}"),
    };
    assert_eq!(messages.iter().map(language).collect::<Vec<_>>().join(" "), expected);
}

#[tokio::test]
async fn a_public_message_is_in_its_peoples_language_or_else_the_servers() {
    let chat = Chat::new().await;
    let server_language = Language::find("fr").unwrap();
    let [ann, jan, uwe] = chat.users(["Ann", "Jan", "Uwe"]).map(|user| User { server_language, ..user });
    let jan = jan.speaking("de");
    let uwe = uwe.speaking("de");
    let duel = async |host: &User<'_>, rival: &User<'_>, channel| {
        let challenge = host.at(1, channel).say("/nim challenge").await;
        (rival.at(1, channel).tap(challenge.controls[0].1).await, challenge)
    };
    let (shared, challenge) = duel(&jan, &uwe, 2).await;
    let (mixed, _) = duel(&jan, &ann, 3).await;
    assert_languages(&[&jan.say("/nim start").await, &challenge, &shared, &mixed], "de fr de fr");
    // It keeps that language, whoever clicks, and what is private is the reader's.
    let moved = ann.at(1, 3).tap(mixed.a_move(true)).await;
    assert_languages(&[&moved, &jan.at(1, 3).say("/nim rules").await, &chat.endings_after("10m").await[0]], "fr de de");
}

#[tokio::test]
async fn a_moderators_setting_holds_for_all_that_is_public() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim-admin language").await.refuses("Manage Server");
    let menus = ann.as_moderator().say("/nim-admin language").await;
    assert_eq!(menus.controls.len(), Language::all().count() + 1);
    ann.click(&menus, "Deutsch").await.refuses("Manage Server");
    ann.as_moderator().click(&menus, "Deutsch").await.says("Deutsch");
    assert_languages(&[&ann.say("/nim start").await, &ann.at(1, 2).say("/nim start private:true").await], "de en");
    assert_languages(&[&ann.at(2, 3).say("/nim start").await], "en");
    ann.as_moderator().click(&menus, "Automatic").await;
    assert_languages(&[&ann.at(1, 4).say("/nim start").await, &ann.say("/nim board").await], "en de");
}

#[tokio::test]
async fn where_a_server_reports_english_an_invitation_is_in_its_openers_language() {
    let chat = Chat::new().await;
    let [jan, uwe] = chat.users(["Jan", "Uwe"]).map(|user| user.speaking("de"));
    assert!(!jan.say("/nim arena").await.offers("Play"));
    let challenge = jan.say("/nim challenge").await;
    uwe.tap(challenge.controls[0].1).await;
    let last = uwe.say("/nim resign").await;
    assert_eq!(jan.tap(last.controls[0].1).await.labels(), challenge.labels());
    assert!(!challenge.offers("Accept"));
}

#[tokio::test]
async fn only_a_name_with_the_whole_word_for_the_computer_is_marked() {
    let chat = Chat::new().await;
    for (name, language, is_marked) in [
        ("Gepard", "hu", false),
        ("a gép", "hu", true),
        ("Computerfan", "en", false),
        ("TheComputer", "en", true),
        ("c.o.m.p.u.t.e.r", "en", true),
        ("The c0mputer", "en", true),
        ("COMPUTER", "en", true),
    ] {
        let stats = chat.users([name])[0].speaking(language).say("/nim stats").await;
        assert_eq!(stats.text.contains('👤'), is_marked, "{name}");
    }
}
