//! Why an output differs. The words for each cause are in the catalogues' `causes.ftl`.

use std::borrow::Cow;

use enumset::{EnumSet, EnumSetType};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

words! {
    /// Why an output differs from the reference. The more harmful come first.
    #[derive(EnumSetType)]
    #[enumset(no_super_impls, no_ops)]
    pub enum Cause {
        PathTraversal = "path-traversal",
        Crashed = "crashed",
        Hung = "hung",
        ServerError = "server-error",
        WrongType = "wrong-type",
        // Lists.
        BracketsForRepeat = "brackets-for-repeat",
        IndexedForRepeat = "indexed-for-repeat",
        CommaForRepeat = "comma-for-repeat",
        RepeatForBrackets = "repeat-for-brackets",
        IndexedForBrackets = "indexed-for-brackets",
        CommaForBrackets = "comma-for-brackets",
        RepeatForIndexed = "repeat-for-indexed",
        BracketsForIndexed = "brackets-for-indexed",
        CommaForIndexed = "comma-for-indexed",
        RepeatForComma = "repeat-for-comma",
        BracketsForComma = "brackets-for-comma",
        IndexedForComma = "indexed-for-comma",
        ListPrinted = "list-printed",
        SeparatorEscaped = "separator-escaped",
        EmptyListAsBlank = "empty-list-as-blank",
        ListNotRead = "list-not-read",
        OneItemKept = "one-item-kept",
        ListNotSplit = "list-not-split",
        ItemSplit = "item-split",
        ListCut = "list-cut",
        ItemsDropped = "items-dropped",
        ListAsString = "list-as-string",
        ListAsMap = "list-as-map",
        // Values and queries.
        DoubleEncoded = "double-encoded",
        DoubleDecoded = "double-decoded",
        DelimiterLeftBare = "delimiter-left-bare",
        PlusLeftBare = "plus-left-bare",
        PercentLeftBare = "percent-left-bare",
        EscapeUnpadded = "escape-unpadded",
        SpaceAsPlus = "space-as-plus",
        PlusAsSpace = "plus-as-space",
        PlusKept = "plus-kept",
        HtmlEntity = "html-entity",
        WrongCharset = "wrong-charset",
        PercentU = "percent-u",
        CharacterReplaced = "character-replaced",
        NotEncoded = "not-encoded",
        NotDecoded = "not-decoded",
        SlashEscaped = "slash-escaped",
        Normalized = "normalized",
        WhitespaceChanged = "whitespace-changed",
        Truncated = "truncated",
        CharactersDropped = "characters-dropped",
        BlankDropped = "blank-dropped",
        RepeatLost = "repeat-lost",
        RepeatsReordered = "repeats-reordered",
        PairDropped = "pair-dropped",
        NameChanged = "name-changed",
        QuestionMarkAdded = "question-mark-added",
        Semicolon = "semicolon",
        EmptyPieceKept = "empty-piece-kept",
        CharsetTable = "charset-table",
        SlashKept = "slash-kept",
        DotSegment = "dot-segment",
        BadEscapeAccepted = "bad-escape-accepted",
        BadBytesAccepted = "bad-bytes-accepted",
        BadBytesKept = "bad-bytes-kept",
        MalformedRefused = "malformed-refused",
        // Whole URLs.
        SchemeChanged = "scheme-changed",
        HostChanged = "host-changed",
        HostLost = "host-lost",
        HostAssumed = "host-assumed",
        Idna2003 = "idna-2003",
        NotPunycode = "not-punycode",
        PortChanged = "port-changed",
        UserinfoChanged = "userinfo-changed",
        NotResolved = "not-resolved",
        PathLost = "path-lost",
        PathParametersCut = "path-parameters-cut",
        LastSegmentLost = "last-segment-lost",
        EmptySegmentLost = "empty-segment-lost",
        TrailingSlash = "trailing-slash",
        EscapedDots = "escaped-dots",
        AboveRoot = "above-root",
        PathChanged = "path-changed",
        PartDecoded = "part-decoded",
        BasePathDropped = "base-path-dropped",
        DelimiterEscaped = "delimiter-escaped",
        QueryChanged = "query-changed",
        FragmentChanged = "fragment-changed",
        EmptyOrAbsent = "empty-or-absent",
        BadSyntaxAccepted = "bad-syntax-accepted",
        BadAddressAccepted = "bad-address-accepted",
        RepairRefused = "repair-refused",
        RelativeRefused = "relative-refused",
        SchemeRefused = "scheme-refused",
        NonAsciiRefused = "non-ascii-refused",
        LimitRefused = "limit-refused",
        LetterCase = "letter-case",
        HostRespelled = "host-respelled",
        DefaultPort = "default-port",
        EmptyPath = "empty-path",
        DotsRespelled = "dots-respelled",
        EscapesRespelled = "escapes-respelled",
        // Signatures.
        RepeatSigned = "repeat-signed",
        PairNotSigned = "pair-not-signed",
        BlankSigned = "blank-signed",
        ExcludedSigned = "excluded-signed",
        ExtraSigned = "extra-signed",
        EqualsDropped = "equals-dropped",
        EqualsAdded = "equals-added",
        EncodedThenSigned = "encoded-then-signed",
        RepeatsUnsorted = "repeats-unsorted",
        SortedThenEncoded = "sorted-then-encoded",
        EncodedThenSorted = "encoded-then-sorted",
        WholePairsSorted = "whole-pairs-sorted",
        Utf16Order = "utf16-order",
        NumericOrder = "numeric-order",
        CaseBlindOrder = "case-blind-order",
        NotSorted = "not-sorted",
        WrongOrder = "wrong-order",
        PathEncodedOnce = "path-encoded-once",
        PathNormalized = "path-normalized",
        PathNotNormalized = "path-not-normalized",
        // Names of downloads.
        LineBreakKept = "line-break-kept",
        HeaderNotAscii = "header-not-ascii",
        FilenameUnquoted = "filename-unquoted",
        FilenameUnread = "filename-unread",
        FilenameDecoded = "filename-decoded",
        FilenameChanged = "filename-changed",
        FilenameNotStandard = "filename-not-standard",
        // Clients and gateways.
        SlashDecoded = "slash-decoded",
        DelimiterDecoded = "delimiter-decoded",
        PercentDecoded = "percent-decoded",
        PlusDecoded = "plus-decoded",
        EscapesUndone = "escapes-undone",
        SlashesMerged = "slashes-merged",
        DotSegmentRemoved = "dot-segment-removed",
        QueryDropped = "query-dropped",
        TargetCut = "target-cut",
        TargetChanged = "target-changed",
        EncodedSlashRefused = "encoded-slash-refused",
        IllegalTarget = "illegal-target",
        TooLong = "too-long",
        TargetRefused = "target-refused",
        TargetRespelled = "target-respelled",
        // API clients.
        NotReached = "not-reached",
        // Running apps.
        ValueMissing = "value-missing",
        EncodedBackslashRefused = "encoded-backslash-refused",
        TooManyParameters = "too-many-parameters",
        ValueRefused = "value-refused",
        // Texts given to `explain`.
        InvalidAddress = "invalid-address",
        // Any op.
        ValueChanged = "value-changed",
        ValidRefused = "valid-refused",
        InvalidAccepted = "invalid-accepted",
        PlusForSpace = "plus-for-space",
        SpaceAsPercent = "space-as-percent",
        MarkLeftBare = "mark-left-bare",
        OverEscaped = "over-escaped",
        HexCase = "hex-case",
        Reordered = "reordered",
        Respelled = "respelled",
    }
}

/// A set of causes, which lists the more harmful first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Causes(EnumSet<Cause>);

impl Causes {
    pub fn insert(&mut self, cause: Cause) {
        self.0.insert(cause);
    }

    pub fn contains(self, cause: Cause) -> bool {
        self.0.contains(cause)
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = Cause> {
        self.0.iter()
    }

    /// The most harmful cause.
    pub fn first(self) -> Option<Cause> {
        self.iter().next()
    }

    /// These causes, or `fallback` if there is none.
    pub fn or(self, fallback: Cause) -> Self {
        if self.is_empty() { fallback.into() } else { self }
    }
}

impl From<Cause> for Causes {
    fn from(cause: Cause) -> Self {
        Self::from_iter([cause])
    }
}

impl Extend<Cause> for Causes {
    fn extend<I: IntoIterator<Item = Cause>>(&mut self, causes: I) {
        causes.into_iter().for_each(|cause| self.insert(cause));
    }
}

impl FromIterator<Cause> for Causes {
    fn from_iter<I: IntoIterator<Item = Cause>>(causes: I) -> Self {
        let mut set = Self::default();
        set.extend(causes);
        set
    }
}

impl std::fmt::Debug for Causes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Causes {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Causes {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Vec::<Cause>::deserialize(source).map(Self::from_iter)
    }
}

impl JsonSchema for Causes {
    fn schema_name() -> Cow<'static, str> {
        "Causes".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Cause>::json_schema(generator)
    }
}
