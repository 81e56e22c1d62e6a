import StoryboxSupport

/// Why a file cannot be read as a baseline, and where.
package struct BaselineFault: Problem {
    package enum Cause: Sendable {
        /// It is some other file.
        case foreign
        case newer(Int)
        case damaged(String)
    }

    package let cause: Cause
    package let location: SourceLocation

    init(_ cause: Cause, at location: SourceLocation) {
        self.cause = cause
        self.location = location
    }

    package var message: String {
        switch cause {
        case .foreign:
            "this is not a baseline of the audit; --write-baseline makes one in a new file"
        case .newer(let version):
            "this baseline has version \(version), and this Storybox reads version \(Baseline.version); upgrade Storybox"
        case .damaged(let reason):
            "this baseline is damaged, so mend it or record it again with --write-baseline: \(reason)"
        }
    }
}
