/// The most that any input may ask for. Beyond these, it is refused with a message.
package enum Limits {
    package static let fileBytes: Int = 32 << 20
    package static let nesting: Int = 256
    package static let views: Int = 100_000
    /// The largest magnitude of a length in points, or of any other number that reaches layout.
    package static let points: Double = 100_000
    package static let pictureCells: Int = 4_000_000
}
