use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::remove;

fn kept(target: &str, result: &str) -> String {
    remove(&format!("https://files.example{target}"), result.as_bytes()).lossy().into()
}

#[test]
fn added_parameters_go_wherever_they_stand() {
    for (target, result) in [
        ("/a", "https://user:key@cdn.example/a?sig=key#key"),
        ("/a", "/a?a"),
        ("/a?", "/a?sig=key"),
        ("/a?", "/a?&sig=key"),
        ("/p?q=1&&q=2", "/p?expires=9&q=1&&q=2&sig=key"),
        ("/p?q=1&e=", "/p?e=1799999999&q=1&e=&q=key"),
        ("/a;v=1", "/a;v=1?v=1"),
    ] {
        assert_eq!(kept(target, result), target, "{result}");
    }
}

#[test]
fn damage_to_what_was_given_stays_in_view() {
    for (target, damaged) in [
        ("/a%2Fb", "/a/b"),
        ("/a%20b", "/a%2520b"),
        ("/a%3Fb?q=1", "/a?b?q=1"),
        ("/p?q=a%26b", "/p?q=a&b"),
        ("/p?a.b=%D6%D0", "/p?a_b=%EF%BF%BD%EF%BF%BD"),
        ("/p?q=1&q=3", "/p?q=3"),
    ] {
        let mark = if damaged.contains('?') { '&' } else { '?' };
        assert_eq!(kept(target, &format!("https://h{damaged}{mark}sig=key")), damaged);
    }
}

#[test]
fn text_added_inside_the_given_parts_is_hidden() {
    for (target, result, shown) in [
        ("/p?q=1", "/p?q=1?sig=key", "/p?q=1?…"),
        ("/a", "/a&sig=key", "/a&…"),
        ("/key.txt", "/keen/key.txt", "/…"),
        ("/p?token=kept", "/p?token=key", "/p?token=…"),
        ("/a", "key", "…"),
    ] {
        assert_eq!(kept(target, result), shown);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_url_that_is_returned_as_it_was_loses_nothing(target in "/([ab/?&=+中]|%25|%26|%41){0,12}") {
        prop_assert_eq!(kept(&target, &format!("https://h{target}")), target);
    }

    #[test]
    fn no_letter_of_a_token_is_left_wherever_it_is_put(
        target in "/([ab/?&=]|%26){0,10}",
        token in "[?&/=]?[x-z]([x-z+/=]|%2F){3,8}",
        place in any::<prop::sample::Index>(),
    ) {
        let mut result = target.clone();
        result.insert_str(place.index(target.len() + 1), &token);
        let shown = kept(&target, &format!("https://h{result}"));
        prop_assert!(!shown.contains(['x', 'y', 'z']));
    }
}
