//! What `explain` prints: the answer first, then how it came about, then the fix.

mod against;
mod download;
mod page;
mod refusal;
mod url;
mod value;

use crate::explain::{Answer, Subject};
use crate::model::Locale;
use page::Page;

pub fn render(answer: &Answer, locale: Locale) -> String {
    let mut page = Page { locale, text: String::new() };
    match &answer.subject {
        Subject::Value { input, diagnosis, spelling } => {
            value::render(&mut page, input, diagnosis, spelling.as_ref())
        }
        Subject::Url { url, .. } => url::render(&mut page, url),
        Subject::DownloadName { download, .. } => download::render(&mut page, download),
        Subject::Comparison(comparison) => against::render(&mut page, comparison),
    }
    match answer.subject {
        _ if !answer.password_masked => {}
        Subject::Comparison(_) => page.tell("\nA password is shown as ***.", "\n密码已用 *** 代替。"),
        _ => {
            page.tell("\nA password is shown as ***, and was not decoded.", "\n密码已用 *** 代替，未做解码。")
        }
    }
    page.text
}
