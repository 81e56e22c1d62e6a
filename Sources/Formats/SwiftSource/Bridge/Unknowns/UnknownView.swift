import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
@_spi(Portable) import StoryboxUI
import StoryboxViewKinds

extension ViewNode {
    /// A labelled box, in place of a view that cannot be drawn.
    static func standIn(_ label: String, for unknowns: [UnknownUse], at location: SourceLocation?) -> ViewNode {
        ViewNode(StandIn(label), name: label).with { node in
            node.unknowns = unknowns
            node.source = location
        }
    }

    /// A labelled frame around what an unknown container was given.
    fileprivate mutating func frame(_ content: ViewNode) {
        let caption = LabelView(DisplayText(name, isPlaceholder: true), font: StandIn.captionFont)
        kind = FlexStack(.vertical, spacing: 0, gravity: Gravity(horizontal: .start))
        children = [ViewNode(caption, name: "Caption").with { $0.isStandIn = true }, content]
        look.borderWidth = 1
        look.borderColor = .system(.tertiaryLabel)
        isStandIn = true
        isEstimated = true
    }
}

extension BridgedView {
    /// Apple's views that Storybox does not draw. Each takes all the room that it is offered, whatever it holds.
    private static let undrawnViews: Set<String> = [
        "Canvas", "Chart", "Map", "VideoPlayer", "WebView", "SceneView", "SpriteView",
    ]

    /// A stand-in for an unknown view. One that was given content shows it.
    init(_ unknown: UnknownValue, using converter: ValueConverter) {
        let label = unknown.viewName
        guard !Self.undrawnViews.contains(label) else {
            self.init(UndrawnContent(label), madeAt: unknown.site, restingOn: [], in: converter.interpreter)
            return
        }
        if unknown.type.definition === converter.interpreter.program.libraryDefinition(Image.nativeTypeName) {
            self.init(Image(unknown.text), madeAt: unknown.site, restingOn: unknown.uses, in: converter.interpreter)
            return
        }
        let content = unknown.content.map { argument in
            BridgedView(named: nil, using: converter) { _ in try unknown.view(in: argument, using: converter) }
        }
        self.init { context in
            var node = ViewNode.standIn(label, for: unknown.uses, at: unknown.uses.first?.location)
            guard let content else { return [node] }
            node.frame(context.child("content").node(of: content))
            return [node]
        }
    }
}

extension UnknownValue {
    /// What was called, as `Chart` is in `Chart { … }.chartLegend(.hidden)`, or else the last name that led here.
    fileprivate var viewName: String {
        guard wasCalled, let first = uses.first?.name else { return text }
        return String(first.prefix { $0 != "(" })
    }

    /// The argument that holds the views that it was given. A link's other views are those that it leads to.
    var content: CallArgument? {
        let isTitledLink =
            viewName.hasSuffix("Link") && arguments.first.map { $0.label == nil && !$0.isClosure } == true
        let labels: [String?] = isTitledLink ? ["label"] : ["label", "content", "rootView", "root", nil]
        return labels.firstResult { label in
            arguments.first { argument in
                guard argument.label == label else { return false }
                return argument.closure.map(\.makesViews) ?? (label != nil && !argument.needsType)
            }
        }
    }

    @MainActor
    fileprivate func view(in argument: CallArgument, using converter: ValueConverter) throws -> Value {
        let interpreter = converter.interpreter
        let value = try argument.value()
        guard case .function(let function) = value else { return interpreter.isView(value) ? value : .void }
        // What a container passes its content, such as a `GeometryProxy`, is as unknown as it is.
        var parameter = derived()
        parameter.arguments = []
        parameter.wasCalled = false
        let built = function.built(by: interpreter.program.libraryType("ViewBuilder"))
        let parameters = [Value](repeating: .unknown(parameter), count: function.parameterCount ?? 0)
        let result = try interpreter.call(.function(built), parameters, at: converter.site)
        return interpreter.isView(result) || result.unknown != nil ? result : .void
    }
}

extension Interpreter {
    func isView(_ value: Value) -> Bool {
        if case .native(let native) = value { return native.payload is any View }
        return value.unknown == nil && program.value(value, conformsTo: "View")
    }
}
