import StoryboxCatalog
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// Brings UIKit's controls to life, whatever notation they came from.
///
/// A control that is bound to an arg writes to the arg. Any other keeps its value here, by its place in the tree.
@MainActor
final class Wiring {
    var didSend: @MainActor (_ action: String) -> Void = { _ in }
    private(set) var warnings: [Diagnostic] = []

    private let state: StoryState
    private var values: [String: [String: PropertyValue]] = [:]
    private var owner: (@MainActor (String, any OutletAccess) -> Void)?

    init(state: StoryState) {
        self.state = state
    }

    /// The tree with its kept values applied, and a handler for each control.
    func connect(_ root: ViewNode, in context: StoryContext) -> ViewNode {
        owner = owner ?? context.build.makeOwner?()
        var tree = root
        // The screens of a storyboard take turns as the root, and must not share their values.
        connect(&tree, at: root.id ?? "", outlets: Outlets(wiring: self, context: context))
        return tree
    }

    private func connect(_ view: inout ViewNode, at key: String, outlets: Outlets) {
        for (name, value) in values[key] ?? [:] { view.property(named: name)?.set(&view, value) }
        for index in view.children.indices { connect(&view.children[index], at: "\(key)/\(index)", outlets: outlets) }
        if let id = view.id { outlets.views[id] = outlets.views[id] ?? (key, view) }
        // A Swift view has brought its own handler.
        guard view.control == nil else { return }

        if let kind = view.kind as? any ControlKind, let behavior = kind.behavior {
            let (control, property) = (view, type(of: kind).valueProperty)
            register(&view, as: key, behavior, in: outlets) { [self] input in
                if case .change(let value) = input, let property {
                    write(value, to: property, of: control, at: key, in: outlets.context)
                    outlets.note(value, as: property, of: control.id)
                }
                send(Self.events(for: input, behavior: behavior), from: control, outlets: outlets)
            }
        } else if view.kind is SegmentedView {
            connectSegments(of: &view, at: key, outlets: outlets)
        } else if view.kind is TableView {
            connectRows(of: &view, at: key, outlets: outlets)
        }
    }

    private func register(
        _ view: inout ViewNode, as key: String, _ behavior: ControlBehavior, in outlets: Outlets,
        respond: @escaping @MainActor (ControlHandler.Input) -> Void
    ) {
        view.control = key
        outlets.context.build.handlers[key] = ControlHandler(behavior, respond: respond)
        if state.pressedControl == key { view.look.opacity *= 0.6 }
    }

    private func connectSegments(of view: inout ViewNode, at key: String, outlets: Outlets) {
        let control = view
        let isBoundByValue = control.origins.contains { $0.property == "value" }
        for index in view.children.indices where control.accessibility.isEnabled {
            let value = (view.children[index].kind as? Segment)?.value
            register(&view.children[index], as: "\(key)/\(index)", .button, in: outlets) { [self] _ in
                if isBoundByValue || value != nil {
                    write(.text(DisplayText(value ?? "")), to: "value", of: control, at: key, in: outlets.context)
                }
                write(.number(Double(index)), to: "selectedSegmentIndex", of: control, at: key, in: outlets.context)
                send(Self.changeEvents, from: control, outlets: outlets)
            }
        }
    }

    private func connectRows(of view: inout ViewNode, at key: String, outlets: Outlets) {
        let table = view
        let sections = TableView.sections(of: table.children)
        for section in sections {
            for index in section.rows
            where (table.children[index].kind as? CellView)?.isSelectable(holding: table.children[index].children)
                == true
            {
                register(&view.children[index], as: "\(key)/\(index)", .button, in: outlets) { [self] _ in
                    let wasChecked = (table.children[index].kind as? CellView)?.isChecked ?? false
                    let (property, rows) =
                        switch section.selectionMode {
                        case .singleCheckmark: ("checked", section.rows)
                        case .multipleCheckmarks: ("checked", [index])
                        case .default: ("selected", sections.flatMap(\.rows))
                        }
                    for row in rows {
                        let isOn = section.selectionMode == .multipleCheckmarks ? !wasChecked : row == index
                        write(
                            .bool(isOn), to: property, of: table.children[row], at: "\(key)/\(row)",
                            in: outlets.context, isLogged: row == index)
                    }
                    send(Self.pressEvents, from: table.children[index], outlets: outlets)
                }
            }
        }
    }

    func write(
        _ value: PropertyValue, to property: String, of view: ViewNode, at key: String, in context: StoryContext,
        isLogged: Bool = true
    ) {
        let boundName = view.origins.first { $0.property == property }?.names.first?.removingPrefix("$")
        if let arg = context.story.args.first(where: { $0.name == boundName }) {
            return state.setArg(arg.name, to: value.spelling, default: arg.defaultValue)
        }
        if isLogged, values[key]?[property] != value {
            let shown = if case .text = value { value.spelling.debugDescription } else { value.spelling }
            state.changes.append("\(view.id ?? view.name).\(property) → \(shown)")
        }
        values[key, default: [:]][property] = value
    }

    private func send(_ events: [String], from view: ViewNode, outlets: Outlets) {
        for action in events.compactMap({ view.events[$0] }) {
            didSend(action)
            owner?(action, outlets)
        }
    }

    func warn(_ problem: OutletProblem, in context: StoryContext) {
        warnings.append(.warning(problem, at: context.story.location))
    }

    // The control events of UIKit that each input stands for, in the order in which UIKit sends them.
    private static let pressEvents = [
        "onTouchDown", "onTouchUpInside", "onPrimaryActionTriggered", "onAllTouchEvents", "onAllEvents",
    ]
    private static let changeEvents = ["onValueChanged", "onPrimaryActionTriggered", "onAllEvents"]

    private static func events(for input: ControlHandler.Input, behavior: ControlBehavior) -> [String] {
        switch (input, behavior) {
        case (.press, _): pressEvents
        case (.change, .field): ["onEditingChanged", "onAllEditingEvents", "onAllEvents"]
        case (.change, _): changeEvents
        case (.submit, _):
            [
                "onEditingDidEndOnExit", "onPrimaryActionTriggered", "onEditingDidEnd", "onAllEditingEvents",
                "onAllEvents",
            ]
        }
    }
}

extension PropertyValue {
    /// As an arg holds it.
    fileprivate var spelling: String {
        switch self {
        case .text(let text): text.string
        case .bool(let truth): String(truth)
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        default: "\(self)"
        }
    }
}
