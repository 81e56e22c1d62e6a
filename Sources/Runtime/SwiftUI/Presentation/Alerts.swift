extension View {
    /// Presents an alert while a value is true.
    public func alert<Message: View>(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
        @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        presentingDialog(isPresented.asItem) { _ in Dialog(.alert, title: title, message: message(), actions: actions())
        }
    }

    /// Presents an alert while a value is true.
    public func alert<Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
        @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Presents an alert while a value is true.
    @_disfavoredOverload
    public func alert<Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
        @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Presents an alert about some data while a value is true.
    public func alert<Data, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View, @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    /// The same, with no message.
    public func alert<Data>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    /// Presents an alert about some data while a value is true.
    public func alert<Data, Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View, @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    /// The same, with no message.
    public func alert<Data>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    /// Presents an alert about some data while a value is true.
    @_disfavoredOverload
    public func alert<Data, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View, @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    /// The same, with no message.
    @_disfavoredOverload
    public func alert<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    /// Presents some choices at the bottom of the screen while a value is true.
    public func confirmationDialog<Message: View>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: @escaping () -> some View,
        @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        presentingDialog(isPresented.asItem) { _ in
            Dialog(.choices, title: titleVisibility == .visible ? title : nil, message: message(), actions: actions())
        }
    }

    /// Presents some choices at the bottom of the screen while a value is true.
    public func confirmationDialog<Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: @escaping () -> some View, @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    /// Presents some choices at the bottom of the screen while a value is true.
    @_disfavoredOverload
    public func confirmationDialog<Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: @escaping () -> some View, @ViewBuilder message: @escaping () -> Message = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    /// Presents some choices at the bottom of the screen about some data while a value is true.
    public func confirmationDialog<Data, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View, @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    /// The same, with no message.
    public func confirmationDialog<Data>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
        @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }

    /// Presents some choices at the bottom of the screen about some data while a value is true.
    public func confirmationDialog<Data, Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View,
        @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }

    /// The same, with no message.
    public func confirmationDialog<Data>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }

    /// Presents some choices at the bottom of the screen about some data while a value is true.
    @_disfavoredOverload
    public func confirmationDialog<Data, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View,
        @ViewBuilder message: @escaping (Data) -> Message
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }

    /// The same, with no message.
    @_disfavoredOverload
    public func confirmationDialog<Data>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }

    /// The older way to present an alert while a value is true.
    public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
        presentingDialog(isPresented.asItem) { _ in content().dialog }
    }

    /// The older way to present an alert while there is an item.
    public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
        presentingDialog(item) { content($0).dialog }
    }

    /// The older way to present a dialog while a value is true.
    public func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) -> some View {
        presentingDialog(isPresented.asItem) { _ in content().dialog }
    }

    /// The older way to present a dialog while there is an item.
    public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> ActionSheet)
        -> some View
    {
        presentingDialog(item) { content($0).dialog }
    }

    private func presentingDialog<Item>(_ item: Binding<Item?>, make: @escaping (Item) -> Dialog) -> Primitive {
        requesting("dialog") { context in
            guard let shown = item.wrappedValue else { return nil }
            let dismiss: @MainActor () -> Void = { item.wrappedValue = .none }
            return .presentation(
                ScreenLayer(from: context, dismiss: dismiss) {
                    (node: make(shown).node(in: $0, dismiss: dismiss), coversAll: false)
                })
        }
    }
}

/// The older way to describe an alert.
@MainActor
public struct Alert {
    /// One of its buttons.
    public struct Button {
        fileprivate let label: Text
        fileprivate let role: ButtonRole?
        fileprivate let action: (@MainActor () -> Void)?

        /// An ordinary button.
        public static func `default`(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button {
            Button(label: label, role: nil, action: action)
        }

        /// A red button.
        public static func destructive(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button {
            Button(label: label, role: .destructive, action: action)
        }

        /// A button that cancels.
        public static func cancel(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button {
            Button(label: label, role: .cancel, action: action)
        }

        /// A button that says Cancel.
        public static func cancel(_ action: (@MainActor () -> Void)? = nil) -> Button {
            cancel(Text("Cancel"), action: action)
        }
    }

    fileprivate let dialog: Dialog

    /// Creates an alert with one button.
    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        dialog = Dialog(.alert, title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
    }

    /// Creates an alert with two buttons.
    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        dialog = Dialog(.alert, title: title, message: message, buttons: [primaryButton, secondaryButton])
    }
}

/// The older way to describe some choices.
@MainActor
public struct ActionSheet {
    /// One of its buttons.
    public typealias Button = Alert.Button

    fileprivate let dialog: Dialog

    /// Creates the choices.
    public init(title: Text, message: Text? = nil, buttons: [Alert.Button] = [.cancel()]) {
        dialog = Dialog(.choices, title: title, message: message, buttons: buttons)
    }
}

extension Dialog {
    fileprivate init(_ style: Style, title: Text, message: Text?, buttons: [Alert.Button]) {
        let actions = ForEach(buttons.indices) { index in
            Button(role: buttons[index].role, action: buttons[index].action ?? {}) { buttons[index].label }
        }
        self.init(style, title: title, message: message, actions: actions)
    }
}
