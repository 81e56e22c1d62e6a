/// The most that any input may ask for. Beyond these, it is refused with a message.
package enum Limits {
    package static let fileBytes: Int = 32 << 20
    package static let nesting: Int = 256
    package static let views: Int = 100_000
    /// The largest magnitude of a length in points, or of any other number that reaches layout.
    package static let points: Double = 100_000
    /// How many different sizes one view is measured at. Each level of nested SwiftUI stacks multiplies them.
    package static let measurements: Int = 1000
    package static let pictureCells: Int = 4_000_000
    /// In an image that is decoded, and in a picture that is made.
    package static let pixels: Int = 50_000_000
    /// To draw an SVG or a PDF image once.
    package static let secondsForImage: Int = 5
    /// The length of one string, and also of all the values and text in a story together.
    package static let textBytes: Int = 4 << 20

    // What one file may hold.
    package static let elements: Int = 250_000
    package static let attributes: Int = 500_000
    /// This is low because libxml2 compares each attribute of an element with every other.
    package static let attributesOfElement: Int = 1000
    /// References such as `&amp;` in XML's text, each of which costs the parser a call.
    package static let references: Int = 500_000
    package static let values: Int = 500_000
    package static let strings: Int = 250_000
}

/// A file holds more than one of the limits allows.
package enum ExceededLimit: Problem {
    // In XML.
    case elements, elementNesting, attributes, attributesOfElement, references, markupLength
    // In JSON and property lists.
    case values, valueNesting, repetition, strings
    // In any of them.
    case stringLength

    package var message: String {
        switch self {
        case .elements: "the file has more than \(Limits.elements) elements"
        case .elementNesting: "elements are nested more than \(Limits.nesting) deep"
        case .attributes: "the file has more than \(Limits.attributes) attributes"
        case .attributesOfElement: "an element has more than \(Limits.attributesOfElement) attributes"
        case .references: "the file has more than \(Limits.references) references such as &amp;"
        case .markupLength: "a tag, or a run of very long tags, is longer than libxml2's limit of 10 MB"
        case .values: "the file has more than \(Limits.values) values"
        case .valueNesting: "values are nested more than \(Limits.nesting) deep"
        case .repetition: "the file repeats its values until it has far more of them than bytes"
        case .strings: "the file has more than \(Limits.strings) strings"
        case .stringLength: "a string is longer than \(Limits.textBytes >> 20) MiB"
        }
    }
}
