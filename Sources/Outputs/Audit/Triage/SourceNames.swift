import StoryboxSupport

// The names in an app's files, found without parsing, so that Swift and Objective-C are read alike.

extension FilePath {
    /// `FareCell`, for `FareCell.swift`, `FareCell+Layout.swift` and `FareCell~ipad.xib`.
    var className: String { String(stem.prefix { $0 != "+" && $0 != "~" }) }
}

extension Collection<UInt8> {
    var identifiers: Set<String> {
        Set(split { !$0.isPartOfIdentifier }.map { String(decoding: $0, as: UTF8.self) })
    }
}

extension UInt8 {
    fileprivate var isPartOfIdentifier: Bool {
        switch Unicode.Scalar(self) {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...: true
        default: false
        }
    }
}
