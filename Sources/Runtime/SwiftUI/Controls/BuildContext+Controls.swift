import StoryboxLayout
import StoryboxViewKinds

extension BuildContext {
    /// A node for one of UIKit's controls, tinted and enabled as the environment says.
    /// - Parameter label: The first text in it becomes the control's accessibility label.
    func control(_ kind: any ViewKind, name: String, label: (any View)? = nil) -> ViewNode {
        var node = ViewNode(kind, name: name)
        node.look.tint = environment.controls.tint?.resolved(in: self).noted(as: "tint", on: &node).typicalColor
        node.accessibility.isEnabled = environment.isEnabled
        node.accessibility.label = label.flatMap { child("label").node(of: $0).firstText?.string }
        return node
    }
}

extension ViewNode {
    /// The first text within this view.
    var firstText: DisplayText? { (kind as? LabelView)?.text ?? children.firstResult(of: \.firstText) }

    /// Takes over what was guessed for a view that this one shows in its own way.
    mutating func inheritUnknowns(of other: ViewNode) { other.collectUnknowns(into: &unknowns) }
}

/// A control at the end of a row that starts with its label. A label of several views is a title over its subtitles.
struct LabelledControl<Control: View>: View {
    /// How far a control may reach into the padding of a list's row, so that the row keeps its usual height.
    private static var overhang: Double { 6 }

    let label: AnyView
    var overhangs = true
    /// Whether the control is text, for which a row has no room at the accessibility sizes.
    var isText = false
    @ViewBuilder let control: Control

    var body: some View {
        Primitive { context in
            let settings = context.environment.controls
            if isText, !settings.hidesLabels, settings.host == .list,
                context.environment.dynamicTypeSize.isAccessibilitySize
            {
                return context.nodes(
                    of: VStack(alignment: .leading) {
                        TitleAndSubtitles(content: label)
                        control
                    }.frame(maxWidth: .infinity, alignment: .leading))
            }
            let row = HStack(spacing: 0) {
                if !settings.hidesLabels {
                    TitleAndSubtitles(content: label)
                    Spacer()
                }
                if settings.host == .list, overhangs { control.padding(.vertical, -Self.overhang) } else { control }
            }
            return context.nodes(of: row)
        }
    }
}

private struct TitleAndSubtitles: View {
    let content: AnyView

    var body: some View {
        Primitive { context in
            let titles = context.nodes(of: content)
            guard titles.count > 1 else { return titles }
            let subtitles = context.nodes(of: content.font(.subheadline).foregroundStyle(.secondary)).dropFirst()
            return [ViewNode(grouping: [titles[0]] + subtitles, along: .vertical, gravity: Gravity(horizontal: .start))]
        }
    }
}

/// A symbol that iOS itself makes a button.
struct SymbolButton: View {
    private let symbol: String
    private let label: LocalizedStringKey
    private let action: @MainActor () -> Void

    init(_ symbol: String, label: LocalizedStringKey, action: @escaping @MainActor () -> Void) {
        self.symbol = symbol
        self.label = label
        self.action = action
    }

    var body: some View {
        Button(action: action) { Image(systemName: symbol) }.buttonStyle(.borderless).accessibilityLabel(label)
            .sizedBySystem()
    }
}

extension View {
    /// Tells the audit that the view's size is not up to the app.
    func sizedBySystem() -> Primitive { changingNodes { node, _ in node.roles.insert(.sizedBySystem) } }
}
