//! What every judge answers with.

use crate::model::{Causes, Verdict};

/// How an output compares with the reference, and why.
pub type Judgement = (Verdict, Causes);
