use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Parser};
use regex_lite::Regex;

use super::*;
use crate::model::{Accept, ListStyle, Preset, Results, Scheme, Signature};

fn documents(results: &Results) -> [Documents; 2] {
    let Convention { english, chinese } = Convention::of(&Findings::of(results));
    [english, chinese]
}

#[test]
fn a_run_that_holds_nothing_warns_in_both_documents() {
    let [english, _] = documents(&Results::new(Policy::default()));
    assert!(english.page.contains("Do not publish") && english.reference.contains("Do not publish"));
}

#[test]
fn the_examples_follow_the_policy() {
    let partners = Policy {
        charset: "gbk".parse().unwrap(),
        signature: Signature::preset(Scheme::WechatV2),
        max_url_length: Some(2048),
        ..Policy::preset(Preset::Form)
    };
    for Documents { page, reference } in documents(&Results::new(Policy::default())) {
        assert!(page.contains("`/search?q=R%26D` → `%2Fsearch%3Fq%3DR%2526D`"), "{page}");
        assert!(!page.contains("`a b` → `a+b`") && reference.contains("| `a b` | `a%20b` | `a%20b` |"));
    }
    for Documents { page, reference } in documents(&Results::new(partners)) {
        for example in ["`a b` → `a+b`", "`中文` → `%D6%D0%CE%C4`", "`Zone=1+1&id=7&name=a b*~`", "2048"]
        {
            assert!(page.contains(example), "{example}: {page}");
        }
        assert!(reference.contains("| `a b` | `a+b` | `a%20b` |"), "{reference}");
    }
}

#[test]
fn the_frameworks_that_refuse_an_escaped_slash_are_those_that_were_measured() {
    let measured = include_str!("../../../examples/frameworks/measured.tsv");
    let cells = |start| measured.lines().find(|line| line.starts_with(start)).unwrap().split('\t').skip(2);
    let answers = Vec::from_iter(cells("channel\t").zip(cells("segment\ta%2Fb\t")));
    let refusing = Vec::from_iter(answers.iter().filter(|it| it.1.starts_with('4')).map(|it| it.0));
    assert_eq!((refusing, answers.len()), (vec!["spring-boot", "django", "fastapi", "gin"], 6));
    assert!(cells("param\ta%2Fb\t").all(|answer| answer == "\"a/b\""));

    let [english, chinese] = documents(&Results::new(Policy::default()));
    let claim = "four of six measured frameworks refuse by default: Spring Boot, Django, FastAPI and Gin.";
    assert!(english.page.contains(claim));
    assert!(chinese.page.contains("六个框架中有四个默认会拒绝：Spring Boot、Django、FastAPI 和 Gin。"));
}

/// The templates hold every sentence that a page can have, apart from the effects of causes.
#[test]
fn the_page_has_none_of_the_tools_own_words() {
    let english = "verdict|gate|polic(y|ie)|adapter|vector|baseline|recipe|survey|sweep|op|site|finding|\
                   implementation|equivalent|corrupt|accept|unreached";
    let jargon = format!(r"(?i)\b({english})(s|ed)?\b|门禁|基线|适配器|向量|用例|判定");
    let (jargon, syntax) = (Regex::new(&jargon).unwrap(), Regex::new(r"\{[{%#].*?[}%#]\}").unwrap());
    for locale in [Locale::En, Locale::Zh] {
        let sources = templates(locale).into_iter().filter(|(name, _)| ["page", "parts"].contains(name));
        let texts = sources.map(|(_, source)| syntax.replace_all(source, " ").into_owned());
        let ops = || Op::ALL.iter().copied().map(Some).chain([None]);
        let effects = Cause::ALL.iter().flat_map(|&cause| ops().map(move |op| effect(cause, op, locale)));
        for text in texts.chain(effects) {
            assert_eq!(jargon.find(&text).map(|it| it.as_str()), None, "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn the_tables_share_all_the_room_and_no_more(room in 0..40usize, wanted in (0..40usize, 0..40usize)) {
        let (first, second) = share(room, wanted);
        prop_assert_eq!(first + second, room.min(wanted.0 + wanted.1));
        prop_assert!(first >= wanted.0.min(room / 2) && second >= wanted.1.min(room / 2));
    }

    #[test]
    fn under_any_policy_the_twins_have_the_same_lines_and_examples(
        preset in select(Preset::ALL),
        charset in select(&["utf-8", "gb18030", "euc-kr", "windows-1252", "koi8-r", "windows-874"][..]),
        bare in "[-._~*!/`|<]{0,4}",
        scheme in select(Scheme::ALL),
        lists in select(ListStyle::ALL),
        accept in proptest::sample::subsequence(&["equivalent", "accepts", "corrupt", "slash-kept"][..], 0..4),
    ) {
        let mut results = Results::new(Policy {
            charset: charset.parse().unwrap(),
            bare: bare.try_into().unwrap(),
            signature: Signature::preset(scheme),
            lists,
            max_url_length: Some(2048),
            ..Policy::preset(preset)
        });
        results.setting.accept = Accept::from_iter(accept.iter().map(|word| word.parse().unwrap()));
        let example = Regex::new("`[^`]*` → (`[^`]*`)?").unwrap();
        let examples = |line: &str| Vec::from_iter(example.find_iter(line).map(|it| it.as_str().to_owned()));
        let [english, chinese] = documents(&results).map(|it| it.page);
        // Emphasis that ends on a mark is easily left unclosed in Chinese, which has no spaces.
        let has_stars = |event| matches!(event, Event::Text(text) if text.contains('*'));
        prop_assert!(!Parser::new(&english).chain(Parser::new(&chinese)).any(has_stars), "{}", chinese);
        prop_assert!(!english.contains("not defined"), "{}", english);
        prop_assert_eq!(Vec::from_iter(english.lines().map(examples)), Vec::from_iter(chinese.lines().map(examples)));
    }
}
