//! The file name in a `Content-Disposition` header.

use super::page::{Page, whole};
use crate::explain::download::Download;
use crate::messages::msg;
use crate::model::Op;

pub fn render(page: &mut Page, download: &Download) {
    let name = download.name.as_ref().map(whole);
    page.finding(
        name.map_or_else(|| msg!(download_unnamed), |name| msg!(download_named, name)),
        download.causes,
    );
    if let Some(meant) = download.recovered.as_ref().map(whole) {
        page.tell(2, msg!(should_probably_read, meant));
    }
    if let Some(parameter) = download.instead.as_ref().map(whole) {
        page.tell(2, msg!(write_instead, parameter));
    }
    page.causes(download.causes, Some(Op::NameDownload));
}
