import StoryboxSyntax

/// Takes one token at a time out of valid files, and sees what the error costs.
struct RecoveryMeasurement {
    /// A prime, so that the tokens that are taken out follow no pattern in the code.
    private static let tokensBetweenTrials = 211

    private var tokensSeen = 0
    private var errors = 0
    private var containedErrors = 0
    private var wellPlacedErrors = 0

    init(_ files: [SwiftFile]) {
        for file in files where file.errors.isEmpty {
            for leaf in file.leaves { damage(leaf, of: file) }
        }
    }

    var report: String {
        "\(errors) syntax errors: \(containedErrors) cost no other declaration, "
            + "and \(wellPlacedErrors) are reported within their own"
    }

    private mutating func damage(_ leaf: Leaf, of file: SwiftFile) {
        let base = leaf.declaration.range.lowerBound
        for token in SwiftLexer.tokens(in: file.bytes[leaf.declaration.range]) {
            tokensSeen += 1
            guard tokensSeen.isMultiple(of: Self.tokensBetweenTrials) else { continue }
            // A string loses only its closing quote, which does far more harm.
            let start = token.kind == .string ? token.end - 1 : token.start
            var bytes = file.bytes
            bytes.removeSubrange(base + start..<base + token.end)
            judge(SwiftFile(bytes, path: file.path), against: file, damaged: leaf.declaration)
        }
    }

    private mutating func judge(_ file: SwiftFile, against original: SwiftFile, damaged: DeclarationSyntax) {
        let errorLines = file.errors.map(\.location.line)
        guard !errorLines.isEmpty else { return }
        errors += 1

        let kept = Set(file.leaves.map { $0.identity(in: file) })
        let others = original.leaves.filter { $0.declaration !== damaged }
        if others.allSatisfy({ kept.contains($0.identity(in: original)) }) { containedErrors += 1 }

        let firstLine = original.location(at: damaged.range.lowerBound).line
        let lastLine = original.location(at: damaged.range.upperBound).line
        if errorLines.contains(where: (firstLine...lastLine).contains) { wellPlacedErrors += 1 }
    }
}
