//! The file name in a `Content-Disposition` header.

use super::page::{Page, whole};
use crate::explain::download::Download;
use crate::model::Op;

pub fn render(page: &mut Page, download: &Download) {
    let (en, zh) = match download.name.as_ref().map(whole) {
        Some(name) => (format!("A download named {name}"), format!("下载文件名为 {name}")),
        None => ("A download whose name a browser cannot read".into(), "浏览器读不出这个下载的文件名".into()),
    };
    if download.causes.is_empty() {
        page.heading(format!("{en}. No encoding damage found."), format!("{zh}，未发现编码问题。"));
    } else {
        page.heading(format!("{en}, with problems:"), format!("{zh}，存在以下问题："));
    }
    if let Some(meant) = download.recovered.as_ref().map(whole) {
        page.tell(format!("  it should probably read {meant}"), format!("  原文很可能是 {meant}"));
    }
    if let Some(parameter) = download.instead.as_ref().map(whole) {
        page.tell(format!("  write: {parameter}"), format!("  应写成：{parameter}"));
    }
    page.causes(download.causes, Some(Op::NameDownload));
}
