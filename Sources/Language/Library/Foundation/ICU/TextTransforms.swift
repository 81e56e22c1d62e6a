import StoryboxEvaluator
internal import StoryboxLocales
import StoryboxSupport

/// `applyingTransform`, by which a list finds the Latin letter that a name is indexed under.
enum TextTransforms: LibraryPart {
    /// In bytes. A transform is slow, and cannot be stopped once it has begun.
    private static let longestText = 10_000

    /// Each of Foundation's transforms, with its name in ICU.
    private static let transforms = [
        ("stripDiacritics", "NFD; [:Nonspacing Mark:] Remove; NFC"),
        ("stripCombiningMarks", "NFD; [:Mark:] Remove; NFC"),
        ("toLatin", "Any-Latin"), ("mandarinToLatin", "Han-Latin"), ("hiraganaToKatakana", "Hiragana-Katakana"),
        ("fullwidthToHalfwidth", "Fullwidth-Halfwidth"),
    ]

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("enum StringTransform") { transforms.map { name, _ in NativeMember("case \(name)") } },
            NativeDeclaration("extension StringProtocol") {
                [
                    NativeMember(
                        "func applyingTransform(_ transform: StringTransform, reverse: Bool) -> String?", body: apply)
                ]
            },
        ]
    }

    private static func apply(_ call: NativeCall) throws -> Value {
        guard let (_, name) = transforms.first(where: { $0.0 == call.arguments[0].caseName }) else {
            throw call.arguments[0].mismatch(expected: "one of Foundation's named transforms")
        }
        let text = try call.text()
        guard text.utf8.count <= longestText else {
            throw Interruption.mismatch(expected: "up to \(longestText) bytes")
        }
        let isReversed: Bool = try call.argument(1)
        let units = Array(text.utf16)
        try call.checkTime()
        let transformed = String(capacity: units.count * 2) { buffer, capacity in
            sb_transform(name.zeroTerminatedUTF16, isReversed, units, Int32(clamping: units.count), buffer, capacity)
        }
        return try call.result(transformed)
    }
}
