use proptest::prelude::*;

use super::nesting::Author;
use super::template::{Marked, Template};
use super::verdict::Judged;
use super::{Ending, Marking, Reach};
use crate::messages::Message;
use crate::model::{Case, Op, Policy, Request, Value, Verdict};

const MARKER: &str = "qzmarkerz";

/// `pattern` has `{}` where the value goes.
fn template(pattern: &str) -> Template {
    Template::new(
        Marked { url: pattern.replace("{}", MARKER).as_bytes(), marker: MARKER },
        None,
        &str::to_owned,
        Author::Client,
    )
}

/// For each place, what it holds and its causes.
fn judged(pattern: &str, input: &str, url: &str) -> String {
    let (template, policy) = (template(pattern), Policy::default());
    let expected = Vec::from_iter(template.spots.iter().map(|spot| spot.expected(&policy, input)));
    let show = |it: Option<Judged>| {
        it.map_or("-".into(), |it| {
            let causes = it.causes.iter().map(|cause| format!(" {cause}"));
            format!("[{}] {}{}", it.actual.as_str().unwrap(), it.verdict, String::from_iter(causes))
        })
    };
    Vec::from_iter(template.judge(&policy, input, &expected, url.as_bytes()).into_iter().map(show)).join(", ")
}

#[test]
fn a_value_is_judged_where_the_marker_was() {
    let cases = [
        ("/f/{}/meta", "a b", "/f/a%20b/meta", "[a%20b] same"),
        ("/f/{}/meta", "a b", "/f/a+b/meta", "[a+b] corrupt space-as-plus"),
        ("/f/{}/meta", "a b", "/f/a b/meta", "[a b] corrupt not-encoded"),
        ("/f/{}/meta", "a%41", "/f/a%41/meta", "[a%41] corrupt percent-left-bare"),
        ("/f/{}/meta", "a#b", "/f/a", "[a] corrupt delimiter-left-bare"),
        ("/f/{}?k=SECRET", "a?b", "/f/a?k=SECRET&b=", "[a?] corrupt delimiter-left-bare"),
        ("/f/{}/meta", "a/b", "/f/a/b/meta", "[a/b] corrupt slash-kept"),
        ("/f/{}/meta", "a/b!", "/f/a/b!/meta", "[a/b!] corrupt slash-kept mark-left-bare"),
        ("/f/{}/meta", "a/", "/f/a/meta", "[a] corrupt truncated"),
        ("/f/{}/meta", "", "/f/meta", "[] corrupt blank-dropped"),
        ("/f/v-{}.json", "a.b c", "/f/v-a.b%2520c.json", "[a.b%2520c] corrupt double-encoded"),
        ("/s?q={}&k=1", "a b", "/s?k=1&q=a+b", "[a+b] equivalent plus-for-space"),
        ("/s?q={}&k=1", "a=b", "/s?q=a=b&k=1", "[a=b] equivalent mark-left-bare"),
        ("/s?q={}&k=1", "a&b", "/s?q=a&b&k=1", "[a&b] corrupt delimiter-left-bare"),
        ("/s?q={}&k=1", "a+b", "/s?q=a+b&k=1", "[a+b] corrupt plus-left-bare"),
        ("/s?q={}&k=1", "", "/s?k=1", "[] equivalent blank-dropped"),
        ("/s?q={}&k=1", "a", "/s?q=a", "[a] corrupt target-changed"),
        ("/s?k=1&{}=1", "a=b", "/s?a=b=1&k=1", "[a=b] corrupt delimiter-left-bare"),
        ("q={}", "a b", "q=a%20b", "[a%20b] same"),
        ("db://u:{}@h/d", "a:b", "db://u:a:b@h/d", "[a:b] equivalent mark-left-bare"),
        ("db://u:{}@h/d", "a/b", "db://u:a/b@h/d", "[a/b] corrupt delimiter-left-bare"),
        ("db://{}:p@h/d", "a:b", "db://a:b:p@h/d", "[a:b] corrupt delimiter-left-bare"),
        ("/p#{}", "..", "/p#..", "[..] same"),
        ("/p#/find?q={}", "a&b", "/p#/find?q=a&b", "[a&b] corrupt delimiter-left-bare"),
    ];
    for (pattern, input, url, wanted) in cases {
        assert_eq!(judged(pattern, input, url), wanted, "{input:?} in {pattern}");
    }
}

#[test]
fn dots_that_reach_another_endpoint_are_not_just_a_kept_slash() {
    let cases = [
        ("/u/{}/keys", "../x", "/u/../x/keys", "[/u/../x/keys] corrupt path-traversal"),
        ("/u/{}/keys?k=SECRET", "../x", "/x/keys?k=SECRET", "[/x/keys] corrupt path-traversal"),
        ("/u/{}", "../x", "/u/%2E%2E/x", "[/u/%2E%2E/x] corrupt path-traversal"),
        ("/{}", "../x", "/x", "[/x] corrupt path-traversal"),
        ("/u/{}", "../x", "/u/..%2Fx", "[..%2Fx] same"),
        ("/{}", "../x", "/..%2Fx", "[..%2Fx] same"),
        ("/u/id-{}", "../x", "/u/id-../x", "[../x] corrupt slash-kept"),
        ("/u/{}", "a/../b", "/u/b", "[b] corrupt dot-segment-removed"),
        ("/u/{}", "../x", "/base64/Li4veA", "[] corrupt target-changed"),
        ("/u/{}", "..", "/u/..", "[..] accepts dot-segment"),
        ("/u/{}/k", "..", "/k", "[/k] accepts dot-segment"),
        ("/u/{}.json", "..", "/u/...json", "[..] same"),
        ("/u?p={}", "../x", "/u?p=../x", "[../x] equivalent mark-left-bare"),
    ];
    for (pattern, input, url, wanted) in cases {
        assert_eq!(judged(pattern, input, url), wanted, "{input:?} in {pattern}");
    }
}

#[test]
fn each_place_is_judged_by_itself() {
    let pattern = "/f/{}?name={}";
    assert_eq!(
        judged(pattern, "a&b", "/f/a%26b?name=a&b"),
        "[a%26b] same, [a&b] corrupt delimiter-left-bare"
    );
    assert_eq!(
        judged(pattern, "a?b", "/f/a?b?name=a%3Fb"),
        "[a?b] corrupt delimiter-left-bare, [a%3Fb] same"
    );
    assert_eq!(judged(pattern, "a#b", "/f/a"), "[a] corrupt delimiter-left-bare, -");
}

#[test]
fn a_url_inside_a_parameter_needs_both_encodings() {
    let pattern = "/login?next=https%3A%2F%2Fh%2Fs%3Fq%3D{}%26k%3DSECRET";
    let built = |wire: &str| judged(pattern, "a&b", &pattern.replace("{}", wire));
    assert_eq!(built("a%2526b"), "[a%2526b] same");
    assert_eq!(built("a%26b"), "[a%26b] corrupt delimiter-left-bare");
}

#[test]
fn json_may_escape_a_value_in_its_own_way() {
    let pattern = "/c?filter=%7B%22name%22%3A%22{}%22%7D";
    assert_eq!(judged(pattern, "张", &pattern.replace("{}", "%5Cu5f20")), "[%5Cu5f20] same");
}

#[test]
fn times_and_signatures_are_neither_compared_nor_shown() {
    let first = Marked { url: b"https://h/100/100-one.txt?sig=AAAA&q=one", marker: "one" };
    let again = Marked { url: b"https://h/101/101-two.txt?sig=BBBB&q=two", marker: "two" };
    let (template, policy) =
        (Template::new(first, Some(again), &str::to_owned, Author::Client), Policy::default());
    let outlines = Vec::from_iter(template.spots.iter().map(|spot| template.outline(spot)));
    assert_eq!(outlines, ["/…/…{}…", "/…/…?q={}"]);

    let expected = Vec::from_iter(template.spots.iter().map(|spot| spot.expected(&policy, "a b")));
    let judged = template.judge(&policy, "a b", &expected, b"https://h/9999/9999-a%20b.txt?sig=C&q=a%20b");
    assert!(judged.into_iter().all(|it| it.unwrap().verdict == Verdict::Same));
}

#[test]
fn requests_are_paired_by_likeness_and_not_by_order() {
    let gets = |targets: &[&str]| {
        Vec::from_iter(targets.iter().map(|target| Request {
            method: "GET".into(),
            host: String::new(),
            target: target.into(),
        }))
    };
    let first = gets(&["/token", "/jobs/one", "/jobs/one/log?page=1", "/jobs/one/log?page=2"]);
    let again = gets(&["/jobs/two", "/jobs/two/log?page=1"]);
    let (first, again) =
        (Marking { requests: &first, marker: "one" }, Marking { requests: &again, marker: "two" });
    let reach = Reach::new(first, again, &str::to_owned).unwrap();
    let case = Case::new(Op::Request, "", Value::text("a b"), None);
    let row = |sent: &[&str]| {
        reach.row(&Policy::default(), &case, &gets(sent), || Ending::Raised(Message::verbatim("late")))
    };

    let wrong = row(&["/jobs/a+b/log?page=1", "/token", "/jobs/a%20b"]);
    assert_eq!(wrong.destination().unwrap().outline, "GET /jobs/{}/log");
    assert_eq!(wrong.actual, Some(Value::text("a+b")));
    assert_eq!(row(&["/jobs/a%20b/log?page=1", "/jobs/a%20b"]).verdict, Verdict::Same);
    let twice = row(&["/jobs/a%20b", "/jobs/a%20b/log?page=1", "/jobs/a+b/log?page=2"]);
    assert_eq!(twice.verdict, Verdict::Corrupt);
    let halfway = row(&["/jobs/a%20b"]);
    assert_eq!(
        (halfway.verdict, &*halfway.destination().unwrap().outline),
        (Verdict::Rejects, "GET /jobs/{}/log")
    );
    assert_eq!(row(&["/token"]).verdict, Verdict::Rejects);
}

#[test]
fn a_time_or_a_shard_that_both_markers_shared_is_no_change() {
    assert_eq!(judged("/t/1700000000/{}", "a b", "/t/1700000001/a+b"), "[a+b] corrupt space-as-plus");
    assert_eq!(judged("/east/{}", "a b", "/west/a%20b"), "[a%20b] same");
}

const PATTERNS: [&str; 6] = [
    "https://h/a/{}/b?k=SECRET",
    "/a/x-{}.y/{}?k=SECRET",
    "/a?k=SECRET&q={}&z=SECRET",
    "/a?{}=1&k=SECRET",
    "db://{}:SECRET@h/d",
    "/a?k=SECRET#{}",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn escaping_every_mark_always_arrives(input in "[ab1 %/?#&=:@+.张]{1,8}", pattern in 0..PATTERNS.len()) {
        prop_assume!(!matches!(&*input, "." | ".."));
        let wire = url::form_urlencoded::byte_serialize(input.as_bytes()).collect::<String>().replace('+', "%20");
        let shown = judged(PATTERNS[pattern], &input, &PATTERNS[pattern].replace("{}", &wire));
        prop_assert!(shown.split(", ").all(|it| it == format!("[{wire}] same")), "{shown}");
    }

    #[test]
    fn a_random_text_beside_the_value_changes_nothing(
        nonces in proptest::array::uniform3("[a-z0-9_-]{12}"),
        pattern in proptest::sample::select(vec!["/a?s=N%3A%2F{}", "/a?s=N{}", "/a?s={}N", "/a/{}.N/b", "/a/N-{}-N"]),
        (wire, verdict) in proptest::sample::select(vec![("A%20%2BB", Verdict::Same), ("A%2520%252BB", Verdict::Corrupt), ("A", Verdict::Corrupt)]),
    ) {
        let url = |at: usize, value: &str| pattern.replace('N', &nonces[at]).replace("{}", value);
        let (first, again) = (url(0, "ONE"), url(1, "TWO"));
        let again = Marked { url: again.as_bytes(), marker: "TWO" };
        let template = Template::new(Marked { url: first.as_bytes(), marker: "ONE" }, Some(again), &str::to_owned, Author::Client);
        let expected = [template.spots[0].expected(&Policy::default(), "A +B")];
        let judged = template.judge(&Policy::default(), "A +B", &expected, url(2, wire).as_bytes()).remove(0).unwrap();
        prop_assert_eq!((judged.actual, judged.verdict), (Value::text(wire), verdict));
    }

    #[test]
    fn a_pasted_value_never_draws_another_into_the_report(input in "[ab1 %/?#&=:@+.]{0,8}", pattern in 0..PATTERNS.len()) {
        let shown = judged(PATTERNS[pattern], &input, &PATTERNS[pattern].replace("{}", &input));
        prop_assert!(!shown.contains("SECRET"), "{shown}");
        prop_assert!(!input.contains([' ', '#']) || shown.contains("corrupt"), "{shown}");
    }
}
