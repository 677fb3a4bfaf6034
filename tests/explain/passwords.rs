//! No output holds a password, or a piece of one.

use proptest::prelude::*;
use urlconform::explain::{compare, explain};
use urlconform::model::Policy;

use super::{assert_rows, causes, compared, every_output, explained, seeded};

/// Each piece of a password is made of this word, which nothing else holds.
const SECRET: &str = "Zq";

fn leak(output: String) -> Option<String> {
    output.to_lowercase().contains(&SECRET.to_lowercase()).then_some(output)
}

#[test]
fn a_password_is_masked_wherever_it_stands() {
    let rows = [
        "https://u:Zq@h.example/",
        "https://:Zq@h.example/",
        "https://me@corp.example:Zq@h.example/",
        "https://u:Zq@Zq/Zq@h.example/",
        "https://admin:123#Zq@h.example/",
        "https://u:Zq Zq@h.example:port/",
        "https:u:Zq@h.example/",
        "https:\\\\u:Zq@h.example/",
        "https:/u:Zq@h.example/",
        "//u:Zq@h.example/",
        "root:Zq@tcp(db:3306)/shop",
        "sip:alice:Zq@h.example",
        "jdbc:mysql://db/shop?user=u&password=Zq",
        "jdbc:hive2://db/shop;password=Zq/Zq?Zq;Zq",
        "Server=db/main;Password=Zq/Zq",
        "cannot reach redis://default:Zq@cache:6379 again",
        "https://h.example/?next=ftp%3A%2F%2Fu%3AZq%40f.example%2F&utm_source=a",
        "https%253A%252F%252Fu%253AZq%25252FZq%2540h.example",
        "https%3A//u%3AZq%40h.example/",
        "user=%E5%BC%A0&db_password=Zq%26Zq&x=1",
        r#"{"a":"{\"password\":\"Zq\\\"Zq\"}"}"#,
        r#"{'password': "Zq'Zq", 'secret_key': 'Zq'}"#,
        "/login?password1=Zq&password_confirmation=Zq&pass=Zq&密码=Zq&%E5%8F%A3%E4%BB%A4=Zq",
        "GET /login?pwd=Zq&a=b HTTP/1.1",
        "\"user:Zq@h.example/a?b=c\"",
        "http://john.doe:Zq/x?a=b@h.example/",
        "/login?%C3%DC%C2%EB=Zq&user[pass]=Zq&pwd[0]=Zq&password.new=Zq",
        "{\"password\":\n\t\"Zq\", 'pwd': u'Zq'}",
        "%7B%22password%22%3A+%22Zq%5C%22Zq%22%7D",
    ];
    assert_rows(&rows, |text| leak(every_output(&explain(&Policy::default(), text.as_bytes()))));
}

#[test]
fn an_at_sign_elsewhere_is_no_password() {
    let rows = [
        "https://h.example:8443/users/a@b.example",
        "http://localhost:3000/logo@2x.png",
        "http://registry:4873/@scope/name",
        "http://[::1]/?to=a@b.example",
        "http://h.example:80a/x?to=a@b.example",
        "ssh://git@h.example:22/repo",
        "mailto:a@b.example",
        "{\"to\":\"a@b.example\"}",
        "note: write to a@b.example",
        "/a?secretary=b&bypass=c&passport=d",
    ];
    assert_rows(&rows, |text| {
        Some(explained(text)["input"].to_string()).filter(|shown| shown.contains("***"))
    });
}

#[test]
fn a_password_that_breaks_the_url_is_reported() {
    assert_eq!(causes(&explained("https://u:a/b@h.example/")), "userinfo-changed");
    assert_eq!(causes(&explained("https://u:a%2Fb@h.example/")), "");
}

#[test]
fn a_difference_inside_a_password_gives_only_its_start() {
    let answer = compared("https://u:abc1@h/", "https://u:abc2@h/");
    let difference = &answer["first-difference"];
    assert_eq!((&answer["identical"], &difference["in-password"]), (&false.into(), &true.into()));
    assert_eq!((&difference["offset"], difference["bytes"].is_null()), (&10.into(), true));
}

#[test]
fn a_password_that_only_one_side_shows_to_be_one_is_masked_in_both() {
    let rows = [
        ("https://u:ZqZq@h/", "https://u:ZqZ"),
        ("https://u:ZqZq@h/", "https://u:ZqZq"),
        ("password=Zq%26Zq&x=1", "password=Zq&Zq&x=1"),
        ("https://u:ZqZqZq@h/", "https u ZqZqZq h"),
    ];
    let both_ways = |a: &str, b: &str| every_output(&compare(&Policy::default(), a.as_bytes(), b.as_bytes()));
    assert_rows(&rows, |(left, right)| leak(both_ways(left, right) + &both_ways(right, left)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_punctuation_in_a_password_and_no_encoding_around_it_lets_it_out(
        password in "Zq([ -?A-Y\\[-`密]Zq){0,3}",
        rounds in 0..3,
    ) {
        let mut text = format!("https://user:{password}@db.example:8443/a?b=c");
        for _ in 0..rounds {
            text = url::form_urlencoded::byte_serialize(text.as_bytes()).collect();
        }
        let policy = Policy::default();
        prop_assert_eq!(leak(every_output(&explain(&policy, text.as_bytes()))), None);
        prop_assert_eq!(leak(every_output(&compare(&policy, text.as_bytes(), b"https://user"))), None);
    }
}
