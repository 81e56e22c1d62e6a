import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// What the library's source can ask of anything that has an object: a view, a layer, a guide or the item of a bar.
enum ObjectMembers: BridgePart {
    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("protocol _Shown"), NativeDeclaration("extension _Shown") { properties + state }]
    }

    static var globals: [NativeMember] {
        [
            NativeMember("func _attempt(_ method: String, of owner: Any?, _ body: () -> Void) -> Bool") { call in
                let owner = call.interpreter.typeName(of: call.arguments[1].unwrapped ?? .void)
                let method: String = try call.argument(0)
                return .bool(call.world.attempt("\(owner).\(method)", at: call.site) { try call.callArgument(2) })
            },
            NativeMember("func _isInDoubt() -> Bool") { .bool(!$0.interpreter.doubt.isEmpty) },
            NativeMember("func _hasHadInput() -> Bool") { .bool($0.world.hasHadInput) },
            NativeMember("func _isKnown(_ value: Any?) -> Bool") { .bool($0.arguments[0].unwrapped?.unknown == nil) },
            NativeMember("func _overrides(_ name: String, in object: Any) -> Bool") { call in
                .bool(try call.interpreter.value(call.arguments[1], hasMember: call.argument(0), inProgram: true))
            },
            NativeMember("func _guess(_ name: String, because reason: String)") { call in
                call.interpreter.guess(about: [
                    try UnknownUse(name: call.argument(0), at: call.site.location, reason: call.argument(1))
                ])
                return .void
            },
            NativeMember("func _log(_ action: String)") { call in
                StoryContext.current?.build.state.didSend(try call.argument(0))
                return .void
            },
        ]
    }

    private static var properties: [NativeMember] {
        [
            // These two take the names of markup's tables.
            NativeMember("func _set(_ name: String, _ value: Any?)") { call in
                let name: String = try call.argument(0)
                let view = try call.view
                if try view.set(name, to: call.arguments[1], at: call.site) {
                    view.instance.sparseValues[name] = call.arguments[1]
                }
                return .void
            },
            NativeMember("func _get(_ name: String) -> Any?") { call in
                let name: String = try call.argument(0)
                let view = try call.view
                let value =
                    try view.instance.sparseValues[name] ?? view.value(ofProperty: name, as: .any, at: call.site)
                return Value(optional: value?.unwrapped)
            },
            NativeMember("func _attribute(_ name: String) -> String?") {
                try $0.result($0.object.archived?.attributes[$0.argument(0)])
            },
            NativeMember("func _become(_ prefix: String, of whole: Any)") { call in
                let part = try call.view
                let prefix: String = try call.argument(0)
                part.object.whole = try call.object(1).map { ($0, prefix) }
                return .void
            },
            NativeMember("func _setID(_ id: String?)") { call in
                let object = try call.object
                // A document's view keeps the id by which its stories and acceptances know it.
                guard !object.isFromDocument, let id = call.arguments[0].unwrapped?.text else { return .void }
                object.edit { $0.id = id }
                return .void
            },
            NativeMember("func _setRole(isElement: Bool?, isHeader: Bool, isButton: Bool)") { call in
                let isElement = call.arguments[0].unwrapped?.truth
                let object = try call.object
                let holdsViews = object.holdsViews
                object.edit { node in
                    node.accessibility.isHeader = call.arguments[1].truth == true
                    if call.arguments[2].truth == true { node.accessibility.role = .button }
                    guard let isElement else { return }
                    if holdsViews {
                        node.accessibility.isOneElement = isElement
                    } else {
                        node.accessibility.isHidden = !isElement
                    }
                }
                return .void
            },
        ]
    }

    private static var state: [NativeMember] {
        [
            NativeMember("func _begin()") { call in
                // The first use makes the object, which takes its place in the source from this call.
                _ = try call.view
                return .void
            },
            NativeMember("var _isSaved: Bool") { .bool(try $0.object.isFromDocument) },
            NativeMember("var _takesTaps: Bool") {
                .bool(try $0.object.takesTaps)
            } set: { call in
                try call.object.takesTaps = call.argument(0)
            },
            NativeMember("func _setNeedsUpdate()") { call in
                try call.view.needsUpdate = true
                return .void
            },
            NativeMember("func _forgetSize()") { call in
                try call.view.measuredState = nil
                return .void
            },
            NativeMember("func _noteChange()") { call in
                let view = try call.view
                view.contentRevision += 1
                view.object.needsLayout = true
                call.world.graph.noteChange()
                return .void
            },
            NativeMember("func _note(_ value: Any?)") { call in
                try call.object.note(call.arguments[0].unwrapped?.unknown?.uses ?? call.interpreter.doubt)
                return .void
            },
            NativeMember("func _reportUndrawn(_ name: String, if matters: Any)") { call in
                guard call.arguments[1].truth == true else { return .void }
                try call.noteUndrawn(call.argument(0))
                return .void
            },
            NativeMember("func _setDepth(_ depth: Double)") { call in
                let own = try call.object
                let depth = try call.argument(0, as: Double.self).bounded
                own.shownView.edit { $0.placement.zIndex = depth }
                return .void
            },
            NativeMember("func _standIn(for name: String, because reason: String)") { call in
                try call.view.standIn(for: call.argument(0), because: call.argument(1))
                return .void
            },
            NativeMember("var _title: String?") {
                try $0.result(($0.object.node.kind as? HeaderFooterView)?.label.text?.string)
            },
            NativeMember("func _showPlaceholder(_ text: String, in property: String)") { call in
                try call.object.set(call.argument(1), to: .text(DisplayText(call.argument(0), isPlaceholder: true)))
                try call.object.edit { $0.isStandIn = true }
                return .void
            },
            NativeMember("func _showName()") { call in
                try call.object.showNameIfEmpty()
                return .void
            },
            NativeMember("static func _proxy(within containers: [Any]) -> Self") { call in
                let containers = try call.argument(0, as: [Value].self).compactMap {
                    if case .type(let type) = $0 { type } else { nil }
                }
                return try AppearanceProxies.proxy(for: call.type("Self"), within: containers, in: call)
            },
        ]
    }
}

extension Value {
    /// Nil for an unknown.
    var truth: Bool? { if case .bool(let truth) = unwrapped { truth } else { nil } }
}
