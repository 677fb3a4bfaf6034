//! The diagnosis of one value.

use super::page::{Page, brief, whole};
use crate::explain::layer::{Damage, Layer, Reader};
use crate::explain::loss::Loss;
use crate::explain::spelling::{Encoders, Spelling};
use crate::explain::value::{Candidate, Diagnosis, Outcome};
use crate::model::Text;

pub fn render(page: &mut Page, input: &Text, diagnosis: &Diagnosis, spelling: Option<&Spelling>) {
    answer(page, diagnosis);
    if !diagnosis.candidates.is_empty() {
        page.heading("Other readings that fit", "其他可能的原文");
        let others = diagnosis.candidates[1..].iter().map(|Candidate { layer, cut_short }| {
            let (cut, more) =
                if *cut_short { (page.say(", cut short", "，且被截断"), "‹…›") } else { ("", "") };
            (damage(page, layer.damage) + cut, whole(&layer.text) + more)
        });
        page.table(&others.collect::<Vec<_>>());
    }
    if !diagnosis.layers.is_empty() {
        page.heading("What happened", "经过");
        page.table(&story(page, input, diagnosis));
    }
    page.causes(diagnosis.causes, None);
    if let Some(Spelling { of, encoders, .. }) = spelling {
        if diagnosis.layers.is_empty() {
            let text = brief(of);
            page.tell(
                format!("In a query, \"+\" reads as a space: {text}"),
                format!("若出现在查询参数中，“+”会被读成空格：{text}"),
            );
        }
        encoders.iter().for_each(|encoders| name_encoders(page, encoders));
    }
}

fn answer(page: &mut Page, diagnosis: &Diagnosis) {
    let text = whole(diagnosis.recovered.as_ref().or(diagnosis.partial.as_ref()).map_or("", String::as_str));
    match diagnosis.outcome {
        Outcome::Clean => page.heading("No encoding damage found.", "未发现编码问题。"),
        Outcome::Restored => page.heading(format!("Restored: {text}"), format!("已还原：{text}")),
        Outcome::Ambiguous if diagnosis.candidates.is_empty() => {
            page.heading(format!("A guess: {text}"), format!("猜测原文是：{text}"));
            page.tell(
                "  These characters are rare together. If they are wrong, set the policy's `charset` to the sender's.",
                "  这些字符很少连用。如果不对，请把约定中的 `charset` 设为发送方的字符集。",
            );
        }
        Outcome::Ambiguous => page.heading(format!("Most likely: {text}"), format!("原文最可能是：{text}")),
        Outcome::Partial => {
            page.heading(format!("Only a part can be restored: {text}"), format!("只能还原一部分：{text}"));
        }
        Outcome::Lost => page.heading("This cannot be restored.", "无法还原。"),
    }
    for &lost in &diagnosis.losses {
        page.line(format_args!("  {}", loss(page, lost)));
    }
    if !diagnosis.losses.is_empty() {
        page.tell(
            "  What is lost is not in this text. Take it from the sender, or from an access log further up.",
            "  丢失的内容已不在这段文本里，请向发送方索取，或查上游的访问日志。",
        );
    }
}

/// The original, then each layer in the order in which it was added.
fn story(page: &Page, input: &Text, diagnosis: &Diagnosis) -> Vec<(String, String)> {
    let texts = diagnosis.layers.iter().rev().map(|layer| brief(&layer.text)).chain([brief(input.bytes())]);
    let steps = steps(page, diagnosis).into_iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
    let start = if diagnosis.losses.is_empty() {
        page.say("original", "原文")
    } else {
        page.say("what is left", "残存内容")
    };
    [start.to_owned()].into_iter().chain(steps).zip(texts).collect()
}

/// What each layer did, in the order in which they were added.
pub fn steps(page: &Page, diagnosis: &Diagnosis) -> Vec<String> {
    let mut is_encoded = false;
    let step = |layer: &Layer| {
        let encodes = matches!(layer.damage, Damage::Escaped { .. } | Damage::PercentU);
        let is_repeat = std::mem::replace(&mut is_encoded, encodes) && layer.text.is_ascii();
        match layer.damage {
            Damage::Escaped { .. } if is_repeat => page.say("percent-encoded again", "又被编码了一次").into(),
            other => damage(page, other),
        }
    };
    diagnosis.layers.iter().rev().map(step).collect()
}

fn damage(page: &Page, damage: Damage) -> String {
    match damage {
        Damage::Escaped { charset, plus_as_space } => {
            let (charset, plus) = (charset.name(), page.say(", space as \"+\"", "，空格写成“+”"));
            let encoded =
                page.say(format!("percent-encoded as {charset}"), format!("按 {charset} 做百分号编码"));
            encoded + if plus_as_space { plus } else { "" }
        }
        Damage::PercentU => page.say("written as %uXXXX by escape()", "被 escape() 写成 %uXXXX").into(),
        Damage::RawBytes { charset } => {
            let charset = charset.name();
            page.say(format!("written as {charset} bytes"), format!("写成 {charset} 字节"))
        }
        Damage::Misread { written_in, read_as } => {
            let written = written_in.name();
            let read = match read_as {
                Reader::Latin1 => "Latin-1",
                Reader::Windows1252 => "Windows-1252",
                Reader::Gbk => "GBK",
                Reader::Utf8 => "UTF-8",
                Reader::SignedBytes => {
                    return page.say(
                        format!("each {written} byte cast to a char, with its sign"),
                        format!("{written} 的每个字节被带符号地强转为 char"),
                    );
                }
            };
            page.say(format!("{written} read as {read}"), format!("{written} 被当成 {read} 读取"))
        }
        Damage::PlusLost => page.say("\"+\" read as a space", "“+”被读成空格").into(),
    }
}

pub fn loss(page: &Page, loss: Loss) -> &'static str {
    match loss {
        Loss::ReplacementCharacter => page.say(
            "Each � stands for bytes that were dropped when they were read in the wrong charset.",
            "� 处的字节在按错误的字符集读取时已被丢弃。",
        ),
        Loss::ReplacementReadAsGbk => page.say(
            "锟斤拷 comes from two mistakes: bytes that were not UTF-8 became U+FFFD, and that was read as GBK.",
            "“锟斤拷”来自两次错误：不是 UTF-8 的字节先被替换成 U+FFFD，之后又被当成 GBK 读取。",
        ),
        Loss::QuestionMarks => page.say(
            "Each \"?\" stands for a character that a charset on the way, such as Latin-1, could not hold.",
            "途中某处使用了 Latin-1 之类的字符集，它表示不了的字符都被换成了“?”。",
        ),
        Loss::CutShort => page.say(
            "It ends inside an escape or a character: look for a length limit that cuts it after encoding.",
            "文本在一个转义序列或字符的中间断开了：请检查是否有长度限制在编码之后截断了它。",
        ),
    }
}

fn name_encoders(page: &mut Page, Encoders { matching, not_run }: &Encoders) {
    if matching.is_empty() {
        page.heading(
            "No built-in encoder that ran writes exactly this spelling.",
            "已运行的内置编码函数都不会写出这种形式。",
        );
    } else {
        page.heading("Encoders that write exactly this spelling", "写法与此完全一致的编码函数");
        let adapter = |name: &str| name.split('/').next().map(String::from);
        for of_adapter in matching.chunk_by(|a, b| adapter(a) == adapter(b)) {
            page.line(format_args!("  {}", page.list(of_adapter)));
        }
    }
    if !not_run.is_empty() {
        let names = page.list(not_run);
        page.tell(
            format!("  not run: {names} (see `urlconform doctor`)"),
            format!("  未运行：{names}（原因见 `urlconform doctor`）"),
        );
    }
}
