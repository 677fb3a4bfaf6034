//! A URL: what is wrong with it, its parts, what is sent, and other ways to write it.

use super::page::{Page, brief, whole};
use super::{refusal, value};
use crate::explain::damaged::Damaged;
use crate::explain::request::{Limit, Measure, Request};
use crate::explain::structure::{Flaw, FlawKind};
use crate::explain::uri::UriKind;
use crate::explain::url::{Spelled, Url};
use crate::explain::value::Outcome;
use crate::model::Text;

pub fn render(page: &mut Page, url: &Url) {
    answer(page, url);
    page.causes(url.causes, None);
    parts(page, url);
    disagreements(page, url);
    url.request.iter().for_each(|request| sent(page, request));
    other_forms(page, url);
}

fn answer(page: &mut Page, url: &Url) {
    let (en, zh) = match url.uri_kind {
        UriKind::Url => ("A URL", "这是一个 URL"),
        UriKind::OtherUri => (
            "A URI that is not a URL (it names no host to ask)",
            "这是一个 URI，但不是 URL（没有可访问的主机）",
        ),
        UriKind::Relative => {
            ("A relative reference (it needs a base URL)", "这是一个相对引用（需要配合基准 URL）")
        }
    };
    if url.causes.is_empty() {
        return page.heading(format!("{en}. No encoding damage found."), format!("{zh}，未发现编码问题。"));
    }
    page.heading(format!("{en}, with problems:"), format!("{zh}，存在以下问题："));
    if let Some(error) = &url.error {
        page.tell(
            format!("  not valid: {}", whole(error.to_string())),
            format!("  不合法：{}", refusal::in_chinese(error)),
        );
    }
    if url.password_unescaped {
        page.tell(
            "  the password is not escaped, so parsers fail or misread the host; the rest assumes that it is",
            "  密码中有未转义的字符，解析器会报错或读错主机；以下按密码已转义来分析",
        );
    }
    if url.disagreements.iter().any(|other| other.part == "host") {
        page.tell("  RFC 3986 and browsers read different hosts", "  RFC 3986 与浏览器读出的主机不同");
    }
    if url.request.as_ref().is_some_and(Request::is_too_long) {
        page.tell(
            "  it is longer than the policy or most servers allow",
            "  长度超过了约定或多数服务器的上限",
        );
    }
    url.flaws.iter().for_each(|it| flaw(page, it));
    url.damaged.iter().for_each(|value| damaged(page, value));
    if let Some(recovered) = url.recovered.as_ref().map(whole) {
        page.tell(format!("  repaired: {recovered}"), format!("  修复后：{recovered}"));
    }
}

fn flaw(page: &mut Page, Flaw { kind, raw, meant }: &Flaw) {
    let (en, zh) = match kind {
        FlawKind::InnerUrlCut => (
            "a parameter holds a URL that is not encoded, so what follows its first \"&\" falls out of it",
            "参数中的 URL 没有编码，其第一个“&”之后的内容不再属于它",
        ),
        FlawKind::CutAtAmpersand => {
            ("a value seems to be cut at a bare \"&\"", "有一个值疑似在未转义的“&”处被截断")
        }
        FlawKind::CutAtHash => (
            "a value seems to be cut at a bare \"#\", and nothing after that is sent",
            "有一个值疑似在未转义的“#”处被截断，其后的内容都不会发送",
        ),
        FlawKind::QueryEscaped => (
            "a finished query seems to have been encoded, so the server finds none of its parameters",
            "拼好的查询串疑似被整体编码，服务器读不到其中的参数",
        ),
        FlawKind::PathEscaped => (
            "a finished path seems to have been encoded, so the server sees one segment",
            "拼好的路径疑似被整体编码，服务器只看到一个路径段",
        ),
    };
    page.line(format_args!("  {}", page.say(en, zh)));
    let rows = [
        (page.say("  written", "  实际写法"), brief(raw)),
        (page.say("  probably meant", "  本意很可能是"), whole(meant)),
    ];
    page.table(&rows.map(|(label, text)| (label.into(), text)));
}

fn damaged(page: &mut Page, Damaged { part, parameter, diagnosis, .. }: &Damaged) {
    let place = match parameter.as_ref().map(brief) {
        Some(name) => page.say(format!("parameter {name}"), format!("参数 {name} ")),
        None => part_words(page, part).0.into(),
    };
    let steps = value::steps(page, diagnosis).join(page.say(", then ", "，"));
    if let Some(text) = diagnosis.recovered.as_ref().map(brief) {
        let (en, zh) = match diagnosis.outcome {
            Outcome::Ambiguous => ("may have read", "可能是"),
            _ => ("should read", "应为"),
        };
        page.tell(
            format!("  {place} {en} {text} ({steps})"),
            format!("  {place}的原文{zh} {text}（{steps}）"),
        );
    } else {
        page.tell(format!("  {place} cannot be restored"), format!("  {place}无法还原"));
    }
    for &loss in &diagnosis.losses {
        page.line(format_args!("    {}", value::loss(page, loss)));
    }
    let others: Vec<_> = diagnosis.candidates.iter().skip(1).map(|other| brief(&other.layer.text)).collect();
    if !others.is_empty() {
        page.tell(format!("    or: {}", page.list(&others)), format!("    也可能是：{}", page.list(&others)));
    }
}

/// The name of a part, and who consumes it.
fn part_words(page: &Page, part: &'static str) -> (&'static str, &'static str) {
    let (user, zh) = match part {
        "scheme" => ("the client picks the protocol", ("协议", "客户端据此选择协议")),
        "userinfo" => (
            "the client logs in with it; not in the request line",
            ("用户信息", "客户端用于认证，不进入请求行"),
        ),
        "host" => ("DNS, TLS and the Host header", ("主机", "用于 DNS、TLS 和 Host 头")),
        "port" => ("the client connects to it", ("端口", "客户端据此建立连接")),
        "path" => ("gateways and the server route by it", ("路径", "网关和服务器据此路由")),
        "query" => ("the application reads it", ("查询串", "由应用程序读取")),
        _ => ("stays in the client; never sent", ("片段", "只留在客户端，不会发送")),
    };
    page.say((part, user), zh)
}

fn parts(page: &mut Page, url: &Url) {
    page.heading("Parts", "组成部分");
    let both = |text: &Spelled| match text {
        Spelled { raw, decoded } if raw == decoded => brief(raw),
        Spelled { raw, decoded } => format!("{} → {}", brief(raw), brief(decoded)),
    };
    let mut rows = Vec::new();
    for part in
        url.parts.iter().filter(|part| !matches!(part.name, "host" | "path") || !part.text.raw.is_empty())
    {
        let (name, user) = part_words(page, part.name);
        let text = if part.name == "query" { brief(&part.text.raw) } else { both(&part.text) };
        let is_sent_over_http = url.request.is_some() || !matches!(part.name, "path" | "query" | "host");
        let described = page.say(format!("{text}  ({user})"), format!("{text}  （{user}）"));
        rows.push((name.into(), if is_sent_over_http { described } else { text }));
        match (part.name, &url.punycode) {
            ("host", Some(forms)) => rows.push(("  Punycode".into(), both(forms))),
            ("query", _) => {
                let parameter =
                    |(name, value): &(Spelled, Spelled)| (format!("  {}", brief(&name.decoded)), both(value));
                rows.extend(url.parameters.iter().map(parameter));
                if let more @ 1.. = url.parameter_count - url.parameters.len() {
                    let note =
                        page.say(format!("{more} more, not examined"), format!("另有 {more} 个参数未检查"));
                    rows.push(("  …".into(), note));
                }
            }
            _ => {}
        }
    }
    page.table(&rows);
}

fn disagreements(page: &mut Page, url: &Url) {
    let mut rows = Vec::new();
    let browsers = page.say("browsers", "浏览器");
    let one_refuses = match (&url.rfc3986_error, &url.browser_error) {
        (Some(error), None) if url.browser_form.is_some() => Some(("RFC 3986", error)),
        (None, Some(error)) => Some((browsers, error)),
        _ => None,
    };
    if let Some((who, error)) = one_refuses {
        let why = page.say(
            format!("refused: {}", whole(error.to_string())),
            format!("拒绝：{}", refusal::in_chinese(error)),
        );
        rows.push((who.into(), why));
        rows.extend(url.browser_form.as_ref().map(|form| (browsers.into(), brief(form))));
    }
    for other in &url.disagreements {
        let side = |text: &Option<Text>| {
            text.as_ref().map_or(page.say("(none)", "（无）").into(), |text| brief(text.bytes()))
        };
        let (strict, lenient) = (side(&other.rfc3986), side(&other.browser));
        let text = page.say(
            format!("RFC 3986: {strict}  browsers: {lenient}"),
            format!("RFC 3986：{strict}  浏览器：{lenient}"),
        );
        rows.push((part_words(page, other.part).0.into(), text));
    }
    if !rows.is_empty() {
        page.heading("RFC 3986 and browsers read it differently", "RFC 3986 与浏览器的理解不同");
        page.table(&rows);
    }
}

fn sent(page: &mut Page, request: &Request) {
    page.heading("What a browser sends", "浏览器发出的请求");
    page.line(format_args!("  {}", brief(&request.line)));
    request.host.iter().for_each(|host| page.line(format_args!("  Host: {}", brief(host))));
    let bytes = request.line_bytes;
    let nine = if request.line.contains("%E") {
        page.say("; a Chinese character takes nine", "（一个汉字占 9 字节）")
    } else {
        ""
    };
    page.tell(
        format!("  The request line is {bytes} bytes{nine}."),
        format!("  请求行共 {bytes} 字节{nine}。"),
    );
    for (exceeded, en, zh) in
        [(true, "Over the limit of", "已超出上限："), (false, "Within the limit of", "未超出上限：")]
    {
        let limits = request.limits.iter().filter(|limit| limit.exceeded == exceeded);
        let limits = page.list(&limits.map(|it| limit(page, it)).collect::<Vec<_>>());
        if !limits.is_empty() {
            page.tell(format!("  {en} {limits}."), format!("  {zh}{limits}。"));
        }
    }
}

fn limit(page: &Page, Limit { name, of, bytes, .. }: &Limit) -> String {
    let of = if *of == Measure::Query { page.say(" (query)", "（查询串）") } else { "" };
    format!("{name} {bytes}{of}")
}

fn other_forms(page: &mut Page, url: &Url) {
    let forms = [
        (page.say("normal form", "规范形式"), &url.normal_form),
        (page.say("by the policy", "按约定写法"), &url.as_policy),
    ];
    let rows: Vec<_> =
        forms.iter().filter_map(|(name, form)| Some((name.to_string(), whole(form.as_ref()?)))).collect();
    if !rows.is_empty() {
        page.heading("Other spellings", "其他写法");
        page.table(&rows);
    }
    if !url.choices.is_empty() {
        page.heading(
            "Your choice, and no part of the normal form: the server may answer differently",
            "可选的精简（不属于规范形式，服务器的响应可能不同）",
        );
        let without = |names: String| page.say(format!("without {names}"), format!("去掉 {names}"));
        let rows =
            url.choices.iter().map(|choice| (without(brief(page.list(&choice.dropped))), whole(&choice.url)));
        page.table(&rows.collect::<Vec<_>>());
    }
}
