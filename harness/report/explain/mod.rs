//! What `explain` prints: the answer first, then how it came about, then the fix.

mod against;
mod download;
mod log;
mod page;
mod url;
mod value;

use crate::explain::{Answer, Subject};
use crate::messages::{Locale, msg};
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
        Subject::Lines(summary) => log::render(&mut page, summary),
    }
    if let Subject::Url { rest_ignored: true, .. } = answer.subject {
        page.line("");
        page.tell(0, msg!(rest_ignored));
    }
    if answer.password_masked {
        page.line("");
        page.tell(
            0,
            match answer.subject {
                Subject::Comparison(_) => msg!(password_masked),
                Subject::Lines(_) => msg!(secrets_masked),
                _ => msg!(password_not_decoded),
            },
        );
    }
    page.text
}
