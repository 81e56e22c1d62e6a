import StoryboxLayout
import StoryboxScene
import StoryboxViewKinds

/// The look of a text field.
public enum TextFieldStyle: Sendable {
    case automatic, plain, roundedBorder
}

/// Editable text, on one line unless it may grow downwards.
public struct TextField: View {
    private let placeholder: AnyView
    private let text: Binding<String>
    private var axis = Axis.horizontal
    private var commit: (@MainActor () -> Void)?
    fileprivate var isSecure = false

    /// Creates a field whose placeholder is its prompt, or else the first text of its label.
    public init(
        text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> some View
    ) {
        placeholder = prompt.map(AnyView.init) ?? AnyView(label())
        self.text = text
        self.axis = axis
    }

    /// Creates a field with a localised placeholder.
    public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    /// Creates a field with a plain placeholder.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(LocalizedStringKey(verbatim: title), text: text, prompt: prompt, axis: axis)
    }

    /// Creates a field with a localised placeholder, and an action for the return key.
    public init(_ title: LocalizedStringKey, text: Binding<String>, onCommit: @escaping @MainActor () -> Void) {
        self.init(title, text: text)
        commit = onCommit
    }

    /// Creates a field with a plain placeholder, and an action for the return key.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping @MainActor () -> Void) {
        self.init(LocalizedStringKey(verbatim: title), text: text, onCommit: onCommit)
    }

    /// Creates a field with a localised placeholder. A story never tells it that editing has begun.
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping @MainActor (Bool) -> Void,
        onCommit: @escaping @MainActor () -> Void = {}
    ) {
        self.init(title, text: text, onCommit: onCommit)
    }

    /// Creates a field with a plain placeholder. A story never tells it that editing has begun.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping @MainActor (Bool) -> Void,
        onCommit: @escaping @MainActor () -> Void = {}
    ) {
        self.init(
            LocalizedStringKey(verbatim: title), text: text, onEditingChanged: onEditingChanged, onCommit: onCommit)
    }

    /// A field that edits the bound text.
    public var body: some View {
        Primitive { context in
            let field = Primitive.node { node(in: $0) }
            guard let decorate = context.environment.controls.decorateField else { return context.nodes(of: field) }
            return context.changing { $0.controls.decorateField = nil }.nodes(of: decorate(AnyView(field)))
        }
    }

    private func node(in context: BuildContext) -> ViewNode {
        let settings = context.environment.controls
        let prompt = context.child("label").changing { $0.foreground = nil }.node(of: placeholder)
        // The field notes its origins on the node, so the node comes first and gets its kind afterwards.
        var node = context.control(PlainView(), name: isSecure ? "SecureField" : "TextField")
        var field = TextFieldView()
        field.label = context.label(text.wrappedValue, on: &node)
        field.placeholder = prompt.firstText
        field.placeholderColor = (prompt.kind as? LabelView)?.color
        field.isSecure = isSecure
        field.growsDownwards = axis == .vertical
        field.borderStyle = settings.textFieldStyle == .roundedBorder ? .roundedRect : .none
        node.kind = Greedy(field, along: [.horizontal])
        node.accessibility.label = field.placeholder?.string
        node.origins += prompt.origins.filter { $0.property == "text" }.map {
            Origin(property: "placeholder", names: $0.names)
        }
        node.inheritUnknowns(of: prompt)
        context.register(&node, editing: text, isSecure: isSecure, commit: commit)
        return node
    }
}

/// A text field that hides what is typed.
public struct SecureField: View {
    private var field: TextField

    /// Creates a field whose placeholder is its prompt, or else the first text of its label.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> some View) {
        field = TextField(text: text, prompt: prompt, label: label)
        field.isSecure = true
    }

    /// Creates a field with a localised placeholder.
    public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }

    /// Creates a field with a plain placeholder.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(LocalizedStringKey(verbatim: title), text: text, prompt: prompt)
    }

    /// A field that edits the bound text, and masks it.
    public var body: some View { field }
}

/// Editable text that takes all the room on offer, and scrolls.
public struct TextEditor: View {
    private let text: Binding<String>

    /// Creates an editor.
    public init(text: Binding<String>) {
        self.text = text
    }

    /// The text, from the top.
    public var body: some View {
        Primitive.node { context in
            var node = context.control(PlainView(), name: "TextEditor")
            var area = TextAreaView()
            // A space keeps an empty editor one line high.
            area.label = context.label(text.wrappedValue.isEmpty ? " " : text.wrappedValue, on: &node)
            node.kind = Greedy(area)
            let isBare = !context.environment.lists.hasBackground || context.environment.controls.host == .list
            if isBare { node.look.background = .clear }
            context.register(&node, editing: text, isSecure: false, commit: nil)
            return node
        }
    }
}

extension BuildContext {
    fileprivate func register(
        _ node: inout ViewNode, editing text: Binding<String>, isSecure: Bool, commit: (@MainActor () -> Void)?
    ) {
        let submit = environment.controls.submit
        let focus = environment.controls.focus
        register(&node, .field(text: text.wrappedValue, isSecure: isSecure)) { input in
            if case .change(.text(let typed)) = input {
                focus?()
                text.wrappedValue = typed.string
            } else {
                commit?()
                submit?()
            }
        }
    }
}

/// What is submitted.
public enum SubmitTriggers: Sendable {
    case text, search
}

extension View {
    /// Sets the look of text fields.
    public func textFieldStyle(_ style: TextFieldStyle) -> some View {
        changingSettings {
            $0.controls.textFieldStyle = style
            $0.controls.decorateField = nil
        }
    }

    /// Runs an action when the return key is pressed in a field.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping @MainActor () -> Void) -> some View {
        changingSettings { $0.controls.submit = action }
    }

    /// Puts what `decorate` makes of each text field in its place.
    @_spi(Portable)
    public func decoratingTextFields(_ decorate: @escaping @MainActor (AnyView) -> some View) -> some View {
        changingSettings { $0.controls.decorateField = { AnyView(decorate($0)) } }
    }

    /// Runs an action whenever a field within this view is typed in.
    @_spi(Portable)
    public func onTyping(_ action: @escaping @MainActor () -> Void) -> some View {
        changingSettings { $0.controls.focus = action }
    }
}
