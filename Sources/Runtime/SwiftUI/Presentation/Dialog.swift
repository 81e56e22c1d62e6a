import StoryboxDesign
import StoryboxLayout

/// An alert in the middle of the screen, or some choices at its bottom, as iOS 18 draws them.
@MainActor
struct Dialog {
    enum Style {
        case alert, choices
    }

    private static let alertWidth = 270.0
    private static let choiceHeight = 57.0

    private let style: Style
    private let title: Text?
    private let message: AnyView
    private let actions: AnyView

    init(_ style: Style, title: Text?, message: some View, actions: some View) {
        self.style = style
        self.title = title
        self.message = AnyView(message)
        self.actions = AnyView(actions)
    }

    func node(in outer: BuildContext, dismiss: @escaping @MainActor () -> Void) -> ViewNode {
        let context = outer.changing { environment in
            environment.controls.host = .alert
            environment.controls.close = dismiss
            environment.controls.textFieldStyle = .roundedBorder
            environment.font = style == .alert ? .body : .title3
        }
        let given = context.child("actions").inStack(along: .vertical).nodes(of: actions)
        let fields = given.filter { $0.accessibility.role != .button }
        let buttons = given.filter { $0.accessibility.role == .button }
        let others = buttons.filter { context.notes(of: $0).buttonRole != .cancel }
        var cancel = buttons.filter { context.notes(of: $0).buttonRole == .cancel }
        // iOS adds a way out, unless an alert has an ordinary button.
        let hasOrdinaryButton = buttons.contains { context.notes(of: $0).buttonRole == nil }
        if cancel.isEmpty, style == .choices || !hasOrdinaryButton {
            cancel = context.child("cancel").nodes(
                of: Button(buttons.isEmpty && style == .alert ? "OK" : "Cancel", role: .cancel) {})
        }
        let layers = ZStack(alignment: style == .alert ? .center : .bottom) {
            DimmingView(dismiss: nil)
            if style == .alert {
                alert(fields: fields, others: others, cancel: cancel)
            } else {
                choices(others, cancel: cancel)
            }
        }
        return context.node(
            of: layers.multilineTextAlignment(.center).named(style == .alert ? "Alert" : "ConfirmationDialog"))
    }

    private func alert(fields: [ViewNode], others: [ViewNode], cancel: [ViewNode]) -> some View {
        VStack(spacing: 0) {
            VStack(spacing: 4) {
                title.font(.headline)
                message.font(.footnote)
                Primitive { _ in fields }.padding(.top, 8)
            }
            .padding(EdgeInsets(horizontal: 16, vertical: 19))
            Divider()
            if others.count + cancel.count == 2 {
                HStack(spacing: 0) { Divided(nodes: cancel + others) }.fixedSize(horizontal: false, vertical: true)
            } else {
                Divided(nodes: others + cancel)
            }
        }
        .frame(width: Self.alertWidth).onCard()
    }

    private func choices(_ others: [ViewNode], cancel: [ViewNode]) -> some View {
        VStack(spacing: 8) {
            VStack(spacing: 0) {
                Primitive { context in
                    let lines = context.nodes(
                        of: Group {
                            title.fontWeight(.semibold)
                            message
                        }.font(.footnote).foregroundColor(.secondary))
                    let header = VStack(spacing: 8) { Primitive { _ in lines } }.padding(14)
                    return lines.isEmpty
                        ? []
                        : context.child("header").nodes(
                            of: Group {
                                header
                                Divider()
                            })
                }
                Divided(nodes: others, height: Self.choiceHeight)
            }
            .onCard()
            VStack(spacing: 0) { Divided(nodes: cancel, height: Self.choiceHeight) }.onCard()
        }
        .padding(8)
    }
}

/// Views with a line between each two.
struct Divided: View {
    let nodes: [ViewNode]
    var height: Double?

    var body: some View {
        ForEach(nodes.indices) { index in
            if index > 0 { Divider() }
            if let height {
                Primitive.node { _ in nodes[index] }.frame(minHeight: height)
            } else {
                Primitive.node { _ in nodes[index] }
            }
        }
    }
}

extension View {
    /// The card of an alert or a menu. It is opaque in place of the blur that iOS has.
    func onCard() -> some View {
        background(Color(light: Color(white: 0.96), dark: Color(white: 0.16))).clipShape(.rect(cornerRadius: 14))
    }
}

/// The look of a button in an alert.
struct AlertButtonStyle: ButtonStyle {
    @Environment(\.isEnabled) private var isEnabled

    func makeBody(configuration: Configuration) -> some View {
        configuration.label.fontWeight(configuration.role == .cancel ? .semibold : .regular)
            .foregroundColor(!isEnabled ? .tertiary : configuration.role == .destructive ? .red : .accentColor)
            .padding(.horizontal, 8).frame(maxWidth: .infinity, minHeight: SystemMetrics.standard.touchTarget)
    }
}
