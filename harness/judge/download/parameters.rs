//! Cuts a `Content-Disposition` value into its parameters, as leniently as a browser does.

#[derive(Clone, Copy)]
pub struct Parameter<'a> {
    key: &'a [u8],
    /// The value with any quotes and backslashes.
    pub written: &'a [u8],
}

impl Parameter<'_> {
    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key.as_bytes())
    }

    /// The value without its quoting. A quote that is never closed is only skipped.
    pub fn value(&self) -> Vec<u8> {
        match self.written {
            [b'"', inside @ .., b'"'] => {
                let mut bytes = inside.iter().copied();
                std::iter::from_fn(|| {
                    bytes.next().and_then(|it| if it == b'\\' { bytes.next() } else { Some(it) })
                })
                .collect()
            }
            [b'"', rest @ ..] | rest => rest.to_vec(),
        }
    }
}

/// The parameters up to the first that is not `key=value`. The type in front may be missing.
pub fn of(header: &[u8]) -> impl Iterator<Item = Parameter<'_>> {
    let mut pieces = split_outside_quotes(header, b';').peekable();
    pieces.next_if(|first| first.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)));
    pieces.filter(|piece| !piece.is_empty()).map_while(|piece| {
        let equals = piece.iter().position(|&byte| byte == b'=')?;
        let (key, written) = (piece[..equals].trim_ascii(), piece[equals + 1..].trim_ascii());
        (!key.is_empty() && !key.contains(&b'"') && !written.is_empty()).then_some(Parameter { key, written })
    })
}

pub fn split_outside_quotes(header: &[u8], mark: u8) -> impl Iterator<Item = &[u8]> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Outside,
        Quoted,
        AfterBackslash,
    }
    let mut state = State::Outside;
    let is_cut = move |&byte: &u8| {
        state = match (state, byte) {
            (State::Outside, b'"') | (State::AfterBackslash, _) => State::Quoted,
            (State::Quoted, b'"') => State::Outside,
            (State::Quoted, b'\\') => State::AfterBackslash,
            _ => state,
        };
        state == State::Outside && byte == mark
    };
    header.split(is_cut).map(<[u8]>::trim_ascii)
}
