//! Gives arbitrary bytes to one of the project's own parsers, and checks what must always hold.
//! The coverage-guided fuzzer in `.fuzz/` and the tests here share it.

use urlconform::input::yaml::Document;
use urlconform::input::{baseline::Baseline, config::Config, vectors};
use urlconform::messages::Locale;
use urlconform::model::visible::is_invisible;
use urlconform::model::{Case, Charset, Op, Policy, Preset, Scheme, Signature, Syntax, Value, Verdict};
use urlconform::ops::{Arguments, Yield};
use urlconform::report::terminal::{compared, plain};
use urlconform::{adapter, explain, judge, ops, report};

/// The first byte picks the parser, the second the policy and the third the op. The rest is up to
/// three strings, with the byte 1 between them.
pub fn exercise(data: &[u8]) {
    let [parser, rules, op, rest @ ..] = data else { return };
    let policy = policy(usize::from(*rules));
    let mut pieces = rest.splitn(3, |&byte| byte == 1);
    let [first, second, third] = [(); 3].map(|()| pieces.next().unwrap_or_default());
    match parser % 6 {
        0 => replies(rest, usize::from(*op)),
        1 => judged(&policy, Op::ALL[usize::from(*op) % Op::ALL.len()], [first, second, third]),
        2 => shown(&explain::explain(&policy, rest)),
        3 => shown(&explain::compare(&policy, first, second)),
        4 => _ = judge::target::judge(&policy, first, Some(second), Some(200)),
        _ => files(rest),
    }
}

fn policy(choice: usize) -> Policy {
    let charsets = [Charset::UTF_8, Charset::UTF_8, Charset::GBK, Charset::BIG5];
    Policy {
        syntax: Syntax::ALL[choice / 2 % 2],
        charset: charsets[choice / 4 % 4],
        signature: Signature::preset(Scheme::ALL[choice / 16 % Scheme::ALL.len()]),
        ..Policy::preset(Preset::ALL[choice % 2])
    }
}

fn replies(line: &[u8], choice: usize) {
    let inputs = vec![Value::text("a"); 1 + choice / 5 % 3];
    let yields = [Yield::String, Yield::Pairs, Yield::Parts, Yield::List, Yield::Nothing][choice % 5];
    assert!(adapter::read_replies(line, yields, &inputs).is_none_or(|replies| replies.len() == inputs.len()));
}

fn judged(policy: &Policy, op: Op, [first, output, third]: [&[u8]; 3]) {
    let (first, third) = (String::from_utf8_lossy(first), String::from_utf8_lossy(third));
    let input = match ops::facts(op).arguments {
        Arguments::S | Arguments::SAndName => Value::text(&*first),
        Arguments::NameAndItems | Arguments::Items => Value::list([&*first, &*third]),
        Arguments::Pairs => Value::pairs([(&*first, &*third), (&*third, "")]),
        Arguments::BaseAndReference | Arguments::SAndBase => Value::relative(&*first, &*third),
    };
    let case = Case { op, vector: "any".into(), expected: ops::expected(policy, op, &input), input };
    let Some(expected) = &case.expected else { return };
    assert_eq!(ops::judge(policy, &case, expected).0, Verdict::Same);

    let changed =
        expected.map_texts(|text| if text.bytes().len() % 2 == 1 { output.into() } else { text.clone() });
    for actual in [changed, Value::text(output), Value::any_refusal()] {
        let (verdict, causes) = ops::judge(policy, &case, &actual);
        assert_eq!(verdict.differs(), !causes.is_empty(), "{case:?} {actual:?}");
        assert_visible(&compared(("expected", expected), ("actual", &actual), Locale::En));
    }
}

fn shown(answer: &explain::Answer) {
    for locale in [Locale::En, Locale::Zh] {
        assert_visible(&report::explain::render(answer, locale));
    }
}

fn assert_visible(painted: &str) {
    assert!(!plain(painted).contains(|c| c != '\n' && is_invisible(c)), "{painted:?}");
}

fn files(bytes: &[u8]) {
    let document = || Document::new("any.yaml", String::from_utf8_lossy(bytes).into_owned());
    let problems = [
        vectors::parse(&document(), None).err(),
        Baseline::parse(&document(), "urlconform.yaml").err(),
        Config::parse(document(), "no such folder".as_ref()).err(),
    ];
    problems
        .iter()
        .flatten()
        .for_each(|problem| assert!(problem.0.to_string().starts_with("any.yaml:"), "{problem:?}"));
}
