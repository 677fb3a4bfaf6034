//! The faults in the lines of a log.

use super::page::{Page, whole};
use crate::explain::log::{Group, Lines, MOST_GROUPS, Summary};
use crate::messages::{Message, msg};

/// The rest are only counted here, and listed in JSON.
const MOST_SHOWN: usize = 40;

pub fn render(page: &mut Page, log: &Summary) {
    let (n, with_url) = (log.with_problems, log.with_url);
    page.heading(match (with_url, n) {
        (0, _) => msg!(log_has_no_url),
        (_, 0) => msg!(log_is_sound, n = with_url),
        _ => msg!(log_has_problems, n, with_url),
    });
    if let Some(lines) = log.without_url {
        page.tell(2, msg!(log_without_url, lines = counted(lines)));
    }
    if let Some(lines) = log.partly_examined {
        page.tell(2, msg!(log_partly_examined, lines = counted(lines)));
    }
    if with_url > 0 && log.with_query == 0 {
        page.tell(2, msg!(log_has_no_query));
    }
    if log.groups.iter().any(|group| group.endpoint.is_none()) {
        page.tell(2, msg!(log_has_too_many_groups, most = MOST_GROUPS));
    }
    let (shown, rest) = log.groups.split_at(log.groups.len().min(MOST_SHOWN));
    shown.iter().for_each(|it| group(page, it));
    if !rest.is_empty() {
        page.heading(msg!(log_more_groups, n = rest.len()));
    }
    page.causes(log.causes, None);
}

fn counted(Lines { count, first_line, last_line }: Lines) -> Message {
    match count {
        1 => msg!(one_line, first_line),
        _ => msg!(several_lines, count, first_line, last_line),
    }
}

fn group(page: &mut Page, Group { cause, endpoint, parameter, lines, example }: &Group) {
    page.heading(match (endpoint.as_ref().map(whole), parameter.as_ref().map(whole)) {
        (Some(endpoint), Some(name)) => msg!(group_of_parameter, cause, endpoint, name),
        (Some(endpoint), None) => msg!(group_of_endpoint, cause, endpoint),
        (None, _) => msg!(group_of_the_rest, cause),
    });
    page.tell(2, counted(*lines));
    if example.raw_bytes {
        page.tell(2, msg!(sent_as_raw_bytes));
    }
    let mut rows = vec![(page.say(msg!(group_example)), whole(&example.url))];
    let label = if example.ambiguous { msg!(group_may_have_read) } else { msg!(group_should_read) };
    rows.extend(example.recovered.as_ref().map(|text| (page.say(label), whole(text))));
    page.table(&rows);
}
