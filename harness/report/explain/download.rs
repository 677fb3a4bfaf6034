//! The file name in a `Content-Disposition` header.

use super::page::{Page, whole};
use crate::explain::download::Download;

pub fn render(page: &mut Page, download: &Download) {
    let name = whole(&download.name);
    if download.causes.is_empty() {
        page.heading(
            format!("A download named {name}. No encoding damage found."),
            format!("下载文件名为 {name}，未发现编码问题。"),
        );
    } else {
        page.heading(
            format!("A download named {name}, with problems:"),
            format!("下载文件名为 {name}，存在以下问题："),
        );
    }
    if let Some(meant) = download.recovered.as_ref().map(whole) {
        page.tell(format!("  it should probably read {meant}"), format!("  原文很可能是 {meant}"));
    }
    if download.escaped_in_plain_name {
        page.tell(
            "  RFC 6266 has no escapes in a plain filename, so not every client undoes them",
            "  RFC 6266 规定普通的 filename 不使用转义，因此并非所有客户端都会还原",
        );
    }
    if let Some(parameter) = download.instead.as_ref().map(whole) {
        page.tell(format!("  write: {parameter}"), format!("  应写成：{parameter}"));
    }
    page.causes(download.causes, None);
}
