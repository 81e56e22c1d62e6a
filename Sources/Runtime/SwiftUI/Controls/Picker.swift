import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The look of a picker. `automatic` is `menu`.
public enum PickerStyle: Sendable {
    case automatic, menu, segmented, inline, wheel, navigationLink, palette
}

/// A choice among some views, each of which has a tag.
public struct Picker: View {
    /// One of the views to choose from.
    fileprivate struct Option {
        let node: ViewNode
        let isSelected: Bool
        let select: @MainActor () -> Void
    }

    private let label: AnyView
    private let options: @MainActor (BuildContext) -> [Option]

    /// Creates a picker with any label.
    public init<Value: Hashable>(
        selection: Binding<Value>, @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View
    ) {
        self.label = AnyView(label())
        options = { [content = content()] outer in
            let context = outer.child("options").inStack(along: .horizontal).changing { environment in
                environment.wantsTags = true
                if environment.controls.host != .menu { environment.controls.host = .none }
            }
            let selected = selection.wrappedValue
            return context.nodes(of: content).compactMap { node in
                guard let tag = context.notes(of: node).tag(as: Value.self) else { return nil }
                return Option(node: node, isSelected: tag == selected) { selection.wrappedValue = tag }
            }
        }
    }

    /// Creates a picker with a label that is given first.
    public init<Value: Hashable>(selection: Binding<Value>, label: some View, @ViewBuilder content: () -> some View) {
        self.init(selection: selection, content: content) { label }
    }

    /// Creates a picker with a localised title.
    public init<Value: Hashable>(
        _ title: LocalizedStringKey, selection: Binding<Value>, @ViewBuilder content: () -> some View
    ) {
        self.init(selection: selection, content: content) { Text(title) }
    }

    /// Creates a picker with a plain title.
    @_disfavoredOverload
    public init<Value: Hashable>(
        _ title: some StringProtocol, selection: Binding<Value>, @ViewBuilder content: () -> some View
    ) {
        self.init(LocalizedStringKey(verbatim: title), selection: selection, content: content)
    }

    /// Creates a picker with a localised title and an SF Symbol.
    public init<Value: Hashable>(
        _ title: LocalizedStringKey, systemImage: String, selection: Binding<Value>,
        @ViewBuilder content: () -> some View
    ) {
        self.init(selection: selection, content: content) { Label(title, systemImage: systemImage) }
    }

    /// Creates a picker with a plain title and an SF Symbol.
    @_disfavoredOverload
    public init<Value: Hashable>(
        _ title: some StringProtocol, systemImage: String, selection: Binding<Value>,
        @ViewBuilder content: () -> some View
    ) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, selection: selection, content: content)
    }

    /// The choice, in the picker style of the environment.
    public var body: some View {
        Primitive { context in
            let settings = context.environment.controls
            switch (settings.pickerStyle, settings.host) {
            case (_, .menu): return context.nodes(of: menuRows)
            case (.segmented, _), (.palette, _): return [segments(in: context)]
            case (.inline, .list): return context.nodes(of: labelAndRows(showsLabel: !settings.hidesLabels))
            case (.inline, _), (.wheel, _): return [wheel(in: context)]
            case (.navigationLink, _): return context.nodes(of: link.named("Picker"))
            case (.automatic, _), (.menu, _):
                return context.nodes(of: menu(isInList: settings.host == .list).named("Picker"))
            }
        }
    }

    /// The view of the option that is selected.
    private var value: Primitive { Primitive { options($0).filter(\.isSelected).prefix(1).map(\.node) } }

    private func each(_ row: @escaping @MainActor (Option, Primitive) -> some View) -> Primitive {
        Primitive { context in
            options(context).enumerated().flatMap { index, option in
                context.child(String(index)).nodes(of: row(option, .node { _ in option.node }))
            }
        }
    }

    private var menuRows: Primitive {
        each { option, view in Button(action: option.select) { CheckedRow(isChecked: option.isSelected) { view } } }
    }

    private func listRows(then finish: @escaping @MainActor () -> Void) -> Primitive {
        each { option, view in
            Button {
                option.select()
                finish()
            } label: {
                HStack {
                    view
                    Spacer()
                    if option.isSelected {
                        Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint).accessibilityHidden(
                            true)
                    }
                }
            }
            .buttonStyle(.plain).accessibilityAddTraits(option.isSelected ? .isSelected : []).sizedBySystem()
        }
    }

    @ViewBuilder
    private func labelAndRows(showsLabel: Bool) -> some View {
        if showsLabel { label }
        listRows {}
    }

    private var link: some View {
        NavigationLink {
            Primitive { $0.nodes(of: List { [dismiss = $0.environment.dismiss] in listRows { dismiss() } }) }
        } label: {
            LabelledControl(label: label, overhangs: false, isText: true) { value.foregroundStyle(.secondary) }
        }
    }

    /// In a list, the value is grey unless a view has asked for this style by name.
    private func menu(isInList: Bool) -> some View {
        Primitive { context in
            let isGrey = isInList && context.environment.controls.pickerStyle == .automatic
            let menu = Menu(content: { menuRows }) {
                HStack(spacing: 5) {
                    value
                    Image(systemName: "chevron.up.chevron.down").imageScale(.small).accessibilityHidden(true)
                }
                .foregroundStyle(isGrey ? AnyShapeStyle(Color.secondary) : AnyShapeStyle(.tint))
                .padding(isInList ? EdgeInsets() : EdgeInsets(horizontal: 12, vertical: 7))
            }
            .buttonStyle(.borderless).sizedBySystem()
            return isInList
                ? context.nodes(of: LabelledControl(label: label, overhangs: false, isText: true) { menu })
                : context.nodes(of: menu)
        }
    }

    private func segments(in context: BuildContext) -> ViewNode {
        let options = options(context)
        var control = SegmentedView()
        control.selectedIndex = options.firstIndex(where: \.isSelected) ?? -1
        var node = context.control(Greedy(control, along: [.horizontal]), name: "Picker", label: label)
        node.children = options.enumerated().map { index, option in
            var kind = StoryboxViewKinds.Segment(title: option.node.firstText)
            kind.image = option.node.firstImage
            var segment = ViewNode(kind, name: "Segment")
            segment.inheritUnknowns(of: option.node)
            segment.roles.insert(.sizedBySystem)
            if context.environment.isEnabled {
                context.child(String(index)).register(&segment, .button) { _ in option.select() }
            }
            return segment
        }
        return node
    }

    /// The keys that move a stepper turn it.
    private func wheel(in context: BuildContext) -> ViewNode {
        let options = options(context)
        var node = context.control(Greedy(PickerView(), along: [.horizontal]), name: "Picker", label: label)
        node.children = options.map { option in
            var kind = PickerRow()
            kind.title = option.node.firstText
            kind.isSelected = option.isSelected
            return ViewNode(kind, name: "Row").with { $0.inheritUnknowns(of: option.node) }
        }
        let selected = Double(options.firstIndex(where: \.isSelected) ?? 0)
        context.register(&node, .stepper(NumberRange(selected, from: 0, to: Double(options.count - 1), step: 1))) {
            input in
            if case .change(.number(let index)) = input {
                options.dropFirst(max(0, Int(index.bounded))).first?.select()
            }
        }
        return node
    }
}

extension View {
    /// Sets the look of pickers.
    public func pickerStyle(_ style: PickerStyle) -> some View { changingSettings { $0.controls.pickerStyle = style } }
}
