extension String {
    /// The words of Swift source that could be names, without parsing it.
    var identifiers: [Substring] { split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
}
