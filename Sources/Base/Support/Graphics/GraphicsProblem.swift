/// Why an image or a picture cannot be drawn.
package enum GraphicsProblem: Problem, Hashable {
    /// A library or a font is not installed. Its package is Debian's.
    case notInstalled(String, package: String)
    /// The reason is in the words of the library that tried.
    case damaged(String)
    case tooManyPixels
    case tooSlow
    case unsupportedFormat(String)
    /// The file cannot be read. The words follow its name.
    case unreadable(String)

    package var message: String {
        switch self {
        case .notInstalled(let name, let package): "\(name) is not installed (\(package) on Debian)"
        case .damaged(let reason): "it is damaged: \(reason)"
        case .tooManyPixels: "it has more than the limit of \(Limits.pixels / 1_000_000) million pixels"
        case .tooSlow: "drawing it takes longer than the limit of \(Limits.secondsForImage) seconds"
        case .unsupportedFormat(let name): "Storybox does not decode \(name)"
        case .unreadable(let words): "it \(words)"
        }
    }

    /// Whether the file is at fault, and not this machine or this program.
    package var blamesFile: Bool {
        switch self {
        case .notInstalled, .unsupportedFormat: false
        case .damaged, .tooManyPixels, .tooSlow, .unreadable: true
        }
    }
}
