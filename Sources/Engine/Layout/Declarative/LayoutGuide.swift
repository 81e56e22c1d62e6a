import StoryboxDesign

/// A line through a view by which it is aligned: one of SwiftUI's alignments.
package struct LayoutGuide: Hashable, Sendable {
    package enum Line: Hashable, Sendable {
        case start, center, end, firstBaseline, lastBaseline
        /// One of an app's own, or of a list's, by its name.
        case named(String)
    }

    package var line: Line
    /// The axis along which its depth is measured.
    package var axis: Axis

    package init(_ line: Line, along axis: Axis) {
        self.line = line
        self.axis = axis
    }

    /// How much of a view's length lies before the line, where nothing says otherwise.
    package var share: Double {
        switch line {
        case .start, .named: 0
        case .center: 0.5
        case .end, .firstBaseline, .lastBaseline: 1
        }
    }

    package var isBaseline: Bool { line == .firstBaseline || line == .lastBaseline }

    /// A view's edges and its middle are its own. Other lines are handed up from the views within it.
    fileprivate var passesThroughContainers: Bool { line != .start && line != .center && line != .end }
}

/// A view at some size, of which code can ask where its guides lie.
package struct SizedBox {
    package let box: LayoutBox
    package let size: Size

    package init(_ box: LayoutBox, size: Size) {
        self.box = box
        self.size = size
    }

    /// How far into the view a guide lies.
    package func depth(of guide: LayoutGuide) -> Double {
        explicitDepth(of: guide) ?? box.environment.callbacks?.defaultDepth(of: guide, in: self)
            ?? size[guide.axis] * guide.share
    }

    /// Nil unless the view, or one within it, has set the guide or has a baseline.
    package func explicitDepth(of guide: LayoutGuide) -> Double? {
        guard box.hasGuides || guide.isBaseline else { return nil }
        // An app's own guides may count on being asked every time.
        guard !box.hasGuides else { return box.layout.explicitDepth(of: guide, in: box, size: size) }
        if let known = box.baselineDepths[guide]?[size] { return known }
        let depth = box.layout.explicitDepth(of: guide, in: box, size: size)
        box.baselineDepths[guide, default: [:]][size] = .some(depth)
        return depth
    }
}

extension LayoutBox {
    /// What a container's children say of a guide: the first baseline, the last, or else their mean.
    package func depthAmongChildren(of guide: LayoutGuide, in size: Size) -> Double? {
        guard guide.passesThroughContainers else { return nil }
        if guide.isBaseline, let own = layout.baselines(of: self, in: size) {
            return guide.line == .firstBaseline ? own.first : own.last
        }
        let depths = zip(children, frames(in: size)).compactMap { child, frame in
            SizedBox(child, size: frame.size).explicitDepth(of: guide).map { $0 + frame.start(guide.axis) }
        }
        switch guide.line {
        case .firstBaseline: return depths.min()
        case .lastBaseline: return depths.max()
        default: return depths.isEmpty ? nil : depths.reduce(0, +) / Double(depths.count)
        }
    }
}
