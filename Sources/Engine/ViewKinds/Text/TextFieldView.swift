import StoryboxDesign
import StoryboxLayout

/// `UITextField`.
package struct TextFieldView: ViewKind {
    package enum BorderStyle: String, PropertyChoice {
        case none, line, bezel, roundedRect
    }

    enum ViewMode: String, PropertyChoice {
        case never, whileEditing, unlessEditing, always

        /// Whether the view shows while nobody is typing.
        var showsAtRest: Bool { self == .always || self == .unlessEditing }
    }

    /// How much taller a field's text is than a label's. With the padding, it gives the heights that UIKit was measured
    /// to give a rounded field; docs/fidelity.md credits those.
    private static let extraLineHeight = 1.5
    /// Between the text and the view at each end.
    private static let sideViewGap = 4.0
    private static let roundedCornerRadius = 5.0

    package var label: LabelView = LabelView()
    package var placeholder: DisplayText?
    package var placeholderColor: AdaptiveColor?
    /// What a subclass puts around the text, in place of the padding of its border.
    package var textInsets: Insets?
    package var borderStyle: BorderStyle = .none
    package var isSecure: Bool = false
    /// Whether its text wraps, as that of SwiftUI's field with a vertical axis does.
    package var growsDownwards: Bool = false
    private var leftViewMode = ViewMode.never
    private var rightViewMode = ViewMode.never
    private var clearButtonMode = ViewMode.never

    package init() {}

    package static let contents: Contents = Contents(slots: [
        "leftView", "rightView", "inputView", "inputAccessoryView",
    ])

    package static let properties: Properties<TextFieldView> =
        LabelView.properties.nested(in: \.label) + .keyboardProperties()
        + .ignoring(
            "minimumFontSize", "clearsOnBeginEditing", "clearsOnInsertion", "allowsEditingTextAttributes", "background",
            "disabledBackground")
        + .ignoring("contentVerticalAlignment", "contentHorizontalAlignment") + [
            "placeholder": .stored(\.placeholder),
            "attributedPlaceholder": .stored(\.placeholder),
            "borderStyle": .stored(\.borderStyle),
            "secureTextEntry": .stored(\.isSecure),
            "leftViewMode": .stored(\.leftViewMode),
            "rightViewMode": .stored(\.rightViewMode),
            "clearButtonMode": .stored(\.clearButtonMode),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let text = ViewNode.part(shownLabel).with { $0.placement.weight = 1 }
        let leftView = leftViewMode.showsAtRest ? view.take(slot: "leftView") : nil
        let rightView = rightViewMode.showsAtRest ? view.take(slot: "rightView") : nil
        view.children = [leftView, text, rightView ?? clearButton].compactMap { $0 }
        view.accessibility.role = .textField
        view.accessibility.isSecure = isSecure
        view.dimIfDisabled()
        drawBorder(of: &view, in: environment)

        view.margins = Margins(Insets(left: padding.left, right: padding.right))
        view.margins.includeSafeArea = false
        let row = LinearView(.horizontal, spacing: Self.sideViewGap, across: .center)
        guard !growsDownwards else {
            view.margins = Margins(padding)
            view.limits.height.minimum = height(in: environment)
            return row.compose(&view, in: environment)
        }
        return ControlLayout(row.compose(&view, in: environment), minimumHeight: height(in: environment))
    }

    private func height(in environment: LayoutEnvironment) -> Double {
        let font = environment.resolve(label.font ?? .system(FontSpec.labelSize))
        let lineHeight = environment.roundedUp(font.lineHeight)
        let height = environment.roundedUp(lineHeight + Self.extraLineHeight) + padding.total(.vertical)
        return borderStyle == .roundedRect ? max(height, environment.metrics.roundedTextFieldHeight) : height
    }

    private var isEmpty: Bool { label.text?.isEmpty ?? true }

    private var shownLabel: LabelView {
        var shown = label
        shown.yieldsToProposal = growsDownwards
        if !growsDownwards { shown.numberOfLines = 1 }
        if isEmpty {
            shown.text = placeholder ?? DisplayText()
            shown.color = placeholderColor ?? .system(.placeholderText)
        } else if isSecure, let text = label.text, !text.isPlaceholder {
            shown.text = DisplayText(String(repeating: "•", count: text.string.count))
        }
        return shown
    }

    private var clearButton: ViewNode? {
        guard clearButtonMode.showsAtRest, !isEmpty else { return nil }
        return .symbol("xmark.circle.fill", color: .system(.tertiaryLabel))
    }

    /// Between the border and the text, in points.
    private var padding: Insets {
        if let textInsets { return textInsets }
        return switch borderStyle {
        case .none: .zero
        case .line: Insets(all: 2)
        case .bezel, .roundedRect: Insets(horizontal: 7, vertical: 4)
        }
    }

    private func drawBorder(of view: inout ViewNode, in environment: LayoutEnvironment) {
        guard borderStyle != .none else { return }
        if view.look.borderWidth == 0 {
            view.look.borderWidth = borderStyle == .roundedRect ? environment.hairline : 1
            view.look.borderColor = .system(borderStyle == .line ? .label : .systemGray3)
        }
        guard borderStyle == .roundedRect else { return }
        view.look.cornerRadius = max(view.look.cornerRadius, Self.roundedCornerRadius)
        view.look.background = view.look.background ?? .system(.systemBackground)
    }
}

extension Dictionary where Key == String {
    /// What configures the keyboard of any view that takes text.
    static func keyboardProperties<Target>() -> Self where Value == Property<Target> {
        ignoring(
            "keyboardType", "keyboardAppearance", "returnKeyType", "enablesReturnKeyAutomatically", "textContentType",
            "autocapitalizationType", "autocorrectionType", "spellCheckingType", "smartQuotesType", "smartDashesType",
            "smartInsertDeleteType")
    }
}

extension TextFieldView: ControlKind {
    package static let valueProperty: String? = "text"

    package var behavior: ControlBehavior? { .field(text: label.typedText, isSecure: isSecure) }
}
