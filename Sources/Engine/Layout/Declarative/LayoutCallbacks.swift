import StoryboxDesign

/// The functions of a story's own code that layout calls: its shapes, guides and layouts, and what reads its geometry.
///
/// They lie beside the tree, so that the tree holds no closures. They must run on the main actor, and so a story that
/// has any is laid out there, as it is built.
package final class LayoutCallbacks: @unchecked Sendable {
    private var functions: [Any] = []
    private var defaultDepths: [String: (SizedBox) -> Double] = [:]

    package init() {}

    package var isEmpty: Bool { functions.isEmpty && defaultDepths.isEmpty }

    package func add<Function>(_ function: Function) -> LayoutCallback<Function> {
        functions.append(function)
        return LayoutCallback(index: functions.count - 1)
    }

    /// Says where a named guide lies in a view that does not set it.
    package func setDefaultDepth(ofGuideNamed name: String, to depth: @escaping (SizedBox) -> Double) {
        defaultDepths[name] = depth
    }

    func defaultDepth(of guide: LayoutGuide, in view: SizedBox) -> Double? {
        if case .named(let name) = guide.line { defaultDepths[name]?(view) } else { nil }
    }

    fileprivate subscript<Function>(callback: LayoutCallback<Function>) -> Function? {
        functions.indices.contains(callback.index) ? functions[callback.index] as? Function : nil
    }
}

/// What a view holds in place of a function.
package struct LayoutCallback<Function>: Sendable {
    fileprivate let index: Int
}

extension LayoutEnvironment {
    /// Nil where a tree is laid out apart from the build that made it.
    package subscript<Function>(callback: LayoutCallback<Function>) -> Function? { callbacks?[callback] }
}

/// Gives a shape's outline at a size.
package typealias PathCallback = LayoutCallback<(Size) -> BezierPath>

/// Where layout has put a view.
package struct ViewGeometry: Hashable, Sendable {
    /// From the story's top left corner.
    package var frame: Rect = .zero
    /// How far the screen reaches beyond the safe area, at the sides where the view touches that.
    package var safeArea: Insets = .zero

    package init() {}
}
