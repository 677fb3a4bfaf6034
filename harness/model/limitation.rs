//! The cases that an implementation may declare it cannot take.

words! {
    /// A kind of case that the implementation cannot take. Such cases are listed as not tested.
    pub enum Limitation {
        /// Any charset but UTF-8.
        Charset = "charset",
        /// What vendors added to a legacy charset, such as € in GBK, where tables disagree.
        CharsetExtensions = "charset-extensions",
        /// Pairs in which a name occurs twice.
        RepeatedNames = "repeated-names",
    }
}
