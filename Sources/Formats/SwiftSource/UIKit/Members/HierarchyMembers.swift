import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// Subviews, and the items that a table or a bar places itself.
enum HierarchyMembers: BridgePart {
    static var declarations: [NativeDeclaration] { [NativeDeclaration("extension _Shown") { reading + changing }] }

    private static var reading: [NativeMember] {
        [
            NativeMember("var _superview: Any?") { try $0.value(of: $0.object.superview ?? $0.object.whole?.view) },
            list("_subviews") {
                $0.children.filter { $0.purpose == .view && !($0.node.kind is BarItem) && !$0.node.isPart }
            },
            list("_sublayers") { $0.subviews.filter { $0.purpose == .layer } },
            list("_guides") { $0.subviews.filter { $0.purpose == .guide } },
            // A screen's first item is its controller's view, which must stay unbound until its class is made.
            list("_itemsAfterFirst") { Array($0.items.dropFirst()) },
            list("_arranged") { $0.arrangedSubviews },
            NativeMember("var _contentGuide: Any?") { try $0.value(of: $0.object.contentGuide) },
            NativeMember("var _slot: String?") { try $0.result($0.object.node.placement.slot) },
            NativeMember("var _isSpace: Bool") { .bool(try $0.object.node.isPart) },
            NativeMember("var _isInWindow: Bool") { call in
                .bool(try call.object.ancestry.contains { ($0.code as? BoundView)?.isRoot == true })
            },
        ]
    }

    private static func list(_ name: String, _ objects: @escaping (ViewObject) -> [ViewObject]) -> NativeMember {
        NativeMember("var \(name): [Any]") { try $0.world.values(of: objects($0.object), at: $0.site) }
    }

    private static var changing: [NativeMember] {
        [
            NativeMember("func _insert(_ view: Any?, at index: Int?, beside sibling: Any? = nil) -> Bool") { call in
                guard let view = try call.child(0) else { return .bool(false) }
                let parent = try call.object
                let isNew = view.superview !== parent
                var index = call.arguments[1].unwrapped?.integer.map { Int(clamping: $0.number) }
                if let sibling = try call.object(2) {
                    let others = parent.subviews.filter { $0 !== view }
                    index = others.firstIndex { $0 === sibling }.map { $0 + (index ?? 0).signum() }
                }
                try call.changingHierarchy { () throws(HierarchyProblem) in try parent.insert(view, at: index) }
                return .bool(isNew && call.arguments[0].unwrapped?.object != nil)
            },
            NativeMember("func _arrange(_ view: Any?, at index: Int?) -> Bool") { call in
                guard let view = try call.child(0) else { return .bool(false) }
                let stack = try call.object
                let isNew = view.superview !== stack
                let index = call.arguments[1].unwrapped?.integer.map { Int(clamping: $0.number) }
                try call.changingHierarchy { () throws(HierarchyProblem) in try stack.arrange(view, at: index) }
                return .bool(isNew && call.arguments[0].unwrapped?.object != nil)
            },
            NativeMember("func _stopArranging(_ view: Any?)") { call in
                if let view = try call.object(0), call.mayRearrange(view) { try call.object.stopArranging(view) }
                return .void
            },
            NativeMember("func _remove()") { call in
                let view = try call.object
                guard call.mayRearrange(view) else { return .void }
                let repair = view.removeFromSuperview()
                if view.isFromDocument { call.world.undoOnFailure(repair) }
                return .void
            },
            NativeMember("var _items: [Any]") { call in
                try call.world.values(of: call.object.items, at: call.site)
            } set: { call in
                let items = try call.argument(0, as: [Value].self).compactMap { try call.child($0) }
                let parent = try call.object
                try call.changingHierarchy { () throws(HierarchyProblem) in try parent.setItems(items) }
            },
            // A length that is nil is left to the view.
            NativeMember("func _place(in slot: String?, width: Double? = nil, height: Double? = nil)") { call in
                var limits = SizeLimits()
                limits.width.fixed = call.arguments[1].unwrapped?.number?.bounded
                limits.height.fixed = call.arguments[2].unwrapped?.number?.bounded
                try call.object.place(in: call.argument(0), within: limits)
                return .void
            },
            NativeMember("func _keep(width: Double, leastHeight: Double)") { call in
                var limits = SizeLimits()
                limits.width.fixed = try call.argument(0, as: Double.self).bounded
                limits.height.minimum = try call.argument(1, as: Double.self).bounded
                try call.object.place(in: nil, within: limits)
                return .void
            },
        ]
    }
}

extension NativeCall {
    fileprivate func child(_ index: Int) throws -> ViewObject? { try child(arguments[index]) }

    /// An unknown view becomes a labelled box, unless that might cover what a document shows.
    fileprivate func child(_ value: Value) throws -> ViewObject? {
        if let known = try world.view(value, at: site) { return known.object }
        guard let unknown = value.unwrapped?.unknown else { return nil }
        let parent = try object
        guard !parent.isFromDocument || parent.node.kind is TableView else {
            parent.note(unknown.uses)
            return nil
        }
        var node = ViewNode(StandIn(unknown.text), name: unknown.text)
        node.unknowns = unknown.uses
        node.source = site.location
        let box = ViewObject(node, in: world.graph)
        box.hasUnknownPlace = true
        return box
    }

    fileprivate func changingHierarchy(_ change: () throws(HierarchyProblem) -> Void) throws {
        do { try change() } catch { throw Interruption.fatal(error.message) }
    }

    /// A guess must not move a document's view, or take it away.
    func mayRearrange(_ view: ViewObject) -> Bool {
        guard view.isFromDocument, !interpreter.doubt.isEmpty else { return true }
        view.note(interpreter.doubt)
        return false
    }
}
