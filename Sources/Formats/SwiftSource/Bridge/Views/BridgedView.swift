import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUI
import StoryboxViewKinds

/// Any view of evaluated code, for where the API is generic.
package typealias BridgedView = Primitive

extension BridgedView: @preconcurrency ValueConvertible {
    static var nothing: BridgedView { BridgedView(isCounted: false) { _ in [] } }

    package init(_ value: Value, using converter: ValueConverter) throws {
        converter.wrapsValue()
        switch value.unwrapped ?? .void {
        case .void:
            self = .nothing
        case .native(let native):
            guard let view = native.payload as? any View else { throw value.mismatch(expected: "a view") }
            converter.noteDepth(of: native)
            self.init(view, madeAt: native.site, restingOn: native.unknowns, in: converter.interpreter)
        case .unknown(let unknown):
            self.init(unknown, using: converter)
        case .pending(let pending):
            self.init(pending.unknown, using: converter)
        case let own:
            try self.init(own: own, using: converter)
        }
    }

    package func value(using converter: ValueConverter) -> Value { Value(view: self) }

    /// A compiled view, whose nodes are told the line that made it and what was guessed for it.
    init(_ view: any View, madeAt site: CodeSite?, restingOn unknowns: [UnknownUse], in interpreter: Interpreter) {
        self.init(isCounted: false) { context in
            let session = context.session
            let outerLocation = session.location
            let location = site?.location ?? outerLocation
            session.location = location
            var nodes = context.nodes(of: view)
            session.location = outerLocation
            for index in nodes.indices where nodes[index].source == nil && site != nil {
                nodes[index].source = location
            }
            guard !unknowns.isEmpty else { return nodes }
            for index in nodes.indices { nodes[index].dimTexts(among: interpreter.standInTexts) }
            return context.noting(unknowns, on: nodes)
        }
    }
}

extension BuildContext {
    /// Records that some nodes rest on unknowns. If there are none, that may be because of the unknowns.
    func noting(_ unknowns: [UnknownUse], on nodes: consuming [ViewNode]) -> [ViewNode] {
        guard !unknowns.isEmpty else { return nodes }
        if nodes.isEmpty { session.story.build.unknowns += unknowns }
        for index in nodes.indices { nodes[index].unknowns = (nodes[index].unknowns + unknowns).withoutRepeats() }
        return nodes
    }
}

extension ViewNode {
    /// Marks each text that is only the name of an unknown. A view with a line of its own has marked its own.
    fileprivate mutating func dimTexts(among names: Set<String>) {
        if var label = kind as? LabelView, let text = label.text?.string, names.contains(text.lowercased()) {
            label.text = DisplayText(text, isPlaceholder: true)
            kind = label
            isStandIn = true
        }
        for index in children.indices where children[index].source == nil { children[index].dimTexts(among: names) }
    }
}
