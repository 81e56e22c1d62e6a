import StoryboxDesign
import StoryboxLayout

/// `UITextView`: wrapping text that starts at the top, and scrolls when there is too much of it.
package struct TextAreaView: ViewKind {
    private static let standardFont = FontSpec.system(12)

    package var label: LabelView = LabelView()
    /// `textContainerInset` and `lineFragmentPadding`, which start as UIKit's do.
    private var inset = Insets(top: 8, bottom: 8)
    private var fragmentPadding = 5.0
    private var scrolling = ScrollOptions()
    private var isEditable = true

    package init() {}

    package static let properties: Properties<TextAreaView> =
        LabelView.properties.nested(in: \.label) + ScrollOptions.properties.nested(in: \.scrolling)
        + .insets("textContainerInset", \.inset) + .keyboardProperties()
        + .ignoring("selectable", "clearsOnInsertion", "allowsEditingTextAttributes", "dataDetectorTypes")
        + [
            "editable": .stored(\.isEditable),
            "textContainer.lineFragmentPadding": .stored(\.fragmentPadding),
            "textContainer.maximumNumberOfLines": .stored(\.label.numberOfLines),
            "textContainer.lineBreakMode": .stored(\.label.lineBreakMode),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        var text = label.filled(from: LabelView(font: Self.standardFont, numberOfLines: 0))
        // A space keeps an empty view one line tall.
        text.text = text.text ?? DisplayText(view.id ?? " ", isPlaceholder: true)
        view.children = [.part(text)]
        view.accessibility.role = isEditable ? .textField : .text
        view.look.background = view.look.background ?? .system(.systemBackground)
        var options = scrolling
        options.contentInset = options.contentInset + inset + Insets(horizontal: fragmentPadding, vertical: 0)
        return options.layout(&view, fitting: [.horizontal], in: environment)
    }
}

extension TextAreaView: ControlKind {
    package static let valueProperty: String? = "text"

    package var behavior: ControlBehavior? { isEditable ? .field(text: label.typedText, isSecure: false) : nil }
}
