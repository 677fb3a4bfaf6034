//! Two strings that should be equal.

use super::page::Page;
use crate::explain::against::{Comparison, Difference};
use crate::model::{Op, Value};
use crate::report::terminal;

pub fn render(page: &mut Page, comparison: &Comparison) {
    let Some(difference) = &comparison.first_difference else {
        page.heading("The two are identical, byte for byte.", "两者逐字节完全相同。");
        return page.tell(
            "  If a signature over them differs, compare the key, the algorithm and the charset.",
            "  如果签名仍不一致，请核对密钥、算法和字符集。",
        );
    };
    let Difference { offset, line, column, in_password, bytes, cause } = difference;
    let sides = [&comparison.input, &comparison.against];
    let place = match (in_password, sides.iter().any(|text| text.bytes().contains(&b'\n'))) {
        (true, _) => page.say("in the password", "在密码中").into(),
        (_, true) => page
            .say(format!("at line {line}, character {column}"), format!("在第 {line} 行第 {column} 个字符")),
        (_, false) => page.say(format!("at character {column}"), format!("在第 {column} 个字符")),
    };
    if comparison.are_targets {
        page.heading(
            format!("The target changed on the way: {cause}"),
            format!("请求目标在途中发生了变化：{cause}"),
        );
    } else {
        page.heading(
            format!("The first difference is {place}: {cause}"),
            format!("第一处差异{place}：{cause}"),
        );
    }
    let [left, right] = sides.map(|text| Value::Text(text.clone()));
    page.text +=
        &terminal::compared((page.say("text", "文本"), &left), (page.say("against", "对照"), &right));
    if let Some(bytes) = bytes {
        let [left, right] = bytes.each_ref().map(|hex| match &**hex {
            "" => page.say("the end", "结尾").into(),
            _ => format!("0x{hex}"),
        });
        page.tell(
            format!("  At byte offset {offset}: {left} against {right}."),
            format!("  字节偏移 {offset} 处：文本是 {left}，对照是 {right}。"),
        );
    }
    page.causes(comparison.causes, comparison.are_targets.then_some(Op::Send));
}
