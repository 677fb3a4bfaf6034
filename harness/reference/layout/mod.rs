//! The one model of a URL as it is written: where it splits, where a value ends, and where a path leads.
//! It refuses nothing, since the URLs of interest are the broken ones.

mod part;
mod split;
mod traversal;

pub use part::Part;
pub use split::{Authority, Raw, Split, cut, cut_at, name_and_value, pairs, parameters, segments};
pub use traversal::{climbs, has_dot_segment, is_above_root};
