import StoryboxEvaluator

/// What `Samples` takes for the types of the libraries. `_sampleText` and `_sampleColor` also make a type a control.
enum StandardSamples: BridgePart {
    static var globals: [NativeMember] { [NativeMember(source)] }

    private static let source = """
        extension LocalizedStringKey { static func _sampleText(_ text: String) -> Self { Self(text) } }
        extension LocalizedStringResource {
            static func _sampleText(_ text: String) -> Self { Self(stringLiteral: text) }
        }
        extension Text { static func _sampleText(_ text: String) -> Self { Self(verbatim: text) } }
        extension AttributedString { static func _sampleText(_ text: String) -> Self { Self(text) } }
        extension NSAttributedString {
            static func _sampleText(_ text: String) -> NSAttributedString { NSAttributedString(string: text) }
        }
        extension Color { static func _sampleColor(_ color: Color) -> Color { color } }

        extension Image { static func _sample(named name: String) -> Self { Self(systemName: "photo") } }
        extension ImageResource { static func _sample(named name: String) -> Self { Self(name: name) } }
        extension Font { static func _sample(named name: String) -> Self { .body } }
        extension Date { static func _sample(named name: String) -> Self { Self() } }
        extension UUID { static func _sample(named name: String) -> Self { Self() } }
        extension Decimal { static func _sample(named name: String) -> Self { 3 } }
        extension URL { static func _sample(named name: String) -> Self { Self(string: "https://example.com")! } }
        extension CGSize { static func _sample(named name: String) -> Self { Self(width: 120, height: 120) } }
        extension CGPoint { static func _sample(named name: String) -> Self { .zero } }
        extension CGRect { static func _sample(named name: String) -> Self { .zero } }
        extension EdgeInsets { static func _sample(named name: String) -> Self { Self() } }
        """
}
