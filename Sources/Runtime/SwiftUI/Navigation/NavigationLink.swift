/// A button that pushes a screen. In a list, it is a row that ends in a chevron.
public struct NavigationLink: View {
    private enum Target {
        /// Without a binding, the link itself keeps whether its screen is pushed.
        case view(() -> AnyView, isActive: Binding<Bool>?)
        case value(AnyHashable?)
    }

    private let target: Target
    private let label: AnyView

    private init(to target: Target, label: some View) {
        self.target = target
        self.label = AnyView(label)
    }

    /// Creates a link to a view.
    public init(
        isActive: Binding<Bool>? = nil, @ViewBuilder destination: @escaping () -> some View,
        @ViewBuilder label: () -> some View
    ) {
        self.init(to: .view({ AnyView(destination()) }, isActive: isActive), label: label())
    }

    /// Creates a link to a view that is given first.
    public init(destination: some View, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> some View) {
        self.init(isActive: isActive, destination: { destination }, label: label)
    }

    /// Creates a link to a view that shows while a selection is the tag.
    public init<Value: Hashable>(
        destination: some View, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> some View
    ) {
        let isActive = selection.isEqual(to: tag)
        self.init(destination: destination, isActive: isActive, label: label)
    }

    /// Creates a link to the screen for a value. Without a value it is disabled.
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> some View) {
        self.init(to: .value(value.map { AnyHashable($0) }), label: label())
    }

    /// Creates a link with a localised title.
    public init(
        _ title: LocalizedStringKey, isActive: Binding<Bool>? = nil, @ViewBuilder destination: @escaping () -> some View
    ) {
        self.init(isActive: isActive, destination: destination) { Text(title) }
    }

    /// Creates a link with a plain title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isActive: Binding<Bool>? = nil,
        @ViewBuilder destination: @escaping () -> some View
    ) {
        self.init(LocalizedStringKey(verbatim: title), isActive: isActive, destination: destination)
    }

    /// Creates a link with a localised title, to a view that is given as it is.
    public init(_ title: LocalizedStringKey, destination: some View, isActive: Binding<Bool>? = nil) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    /// Creates a link with a plain title, to a view that is given as it is.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: some View, isActive: Binding<Bool>? = nil) {
        self.init(LocalizedStringKey(verbatim: title), destination: destination, isActive: isActive)
    }

    /// Creates a link with a localised title, to the screen for a value.
    public init<Value: Hashable>(_ title: LocalizedStringKey, value: Value?) {
        self.init(value: value) { Text(title) }
    }

    /// Creates a link with a plain title, to the screen for a value.
    @_disfavoredOverload
    public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) {
        self.init(LocalizedStringKey(verbatim: title), value: value)
    }

    /// It makes no difference where screens are stacked.
    public func isDetailLink(_ isDetailLink: Bool) -> NavigationLink { self }

    /// The label, as a button. Outside navigation it is disabled, as on iOS.
    public var body: some View {
        Primitive { context in
            let action = action(in: context)
            let nodes =
                context.environment.controls.host == .list
                ? context.nodes(of: row(action: action))
                : context.nodes(
                    of: Button(action: action ?? {}) { label }.disabled(action == nil).named("NavigationLink"))
            guard case .value(let value?) = target else { return nodes }
            return nodes.map { context.noting(on: $0) { $0.tag = value.base } }
        }
    }

    private func row(action: (@MainActor () -> Void)?) -> some View {
        Primitive { context in
            let isEnabled = action != nil && context.environment.isEnabled
            let button = Button(action: action ?? {}) {
                HStack {
                    HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
                    Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)).foregroundColor(.tertiary)
                        .accessibilityHidden(true)
                }
            }
            return context.nodes(
                of: button.buttonStyle(RowLinkStyle(isEnabled: isEnabled)).disabled(!isEnabled).named("NavigationLink")
                    .sizedBySystem())
        }
    }

    /// Nil if the link leads nowhere. If its screen is to show now, this asks for that.
    private func action(in context: BuildContext) -> (@MainActor () -> Void)? {
        switch target {
        case .value(let value):
            guard let value else { return nil }
            var notes = ViewNotes()
            notes.tag = value.base
            if let choice = context.environment.lists.selection?.choice(notes) { return choice.select }
            guard let push = context.environment.screen.push else { return nil }
            return { push(value) }
        case .view(let destination, let given):
            guard context.environment.screen.push != nil else { return nil }
            let isActive = given ?? context.kept("active") { Kept(false) }.binding
            if isActive.wrappedValue {
                context.request(.navigation(.push(AnyView(destination()), dismiss: { isActive.wrappedValue = false })))
            }
            return { isActive.wrappedValue = true }
        }
    }
}

/// A row keeps its own colours, and is dimmed as a whole.
private struct RowLinkStyle: ButtonStyle {
    let isEnabled: Bool

    func makeBody(configuration: Configuration) -> some View {
        configuration.label.opacity(isEnabled && !configuration.isPressed ? 1 : SystemButtonStyle.disabledOpacity)
    }
}

extension Binding {
    fileprivate func isEqual<Tag: Equatable>(to tag: Tag) -> Binding<Bool> where Value == Tag? {
        Binding<Bool>(get: { wrappedValue == tag }, set: { wrappedValue = $0 ? tag : .none })
    }
}
