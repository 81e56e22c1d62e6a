import StoryboxDesign

/// What lies along each edge of a view. SwiftUI works out the default gap between two views from it.
///
/// The gap is 8 pt between views that are not text. Beside text it follows the font, so that it looks the same.
package struct EdgeSpacing: Sendable {
    /// What lies along one edge. A container may have several things there.
    package struct Side: Sendable {
        /// Whether something that is not text does.
        fileprivate var hasView = true
        fileprivate var hasSpacer = false
        /// The gaps that text wants, to other text and to any other view.
        fileprivate var text: (toText: Double, toView: Double)?

        fileprivate static let empty = Side(hasView: false)

        package func union(_ other: Side) -> Side {
            var both = Side(hasView: hasView || other.hasView, hasSpacer: hasSpacer || other.hasSpacer)
            both.text = text ?? other.text
            if let text, let more = other.text {
                both.text = (toText: max(text.toText, more.toText), toView: max(text.toView, more.toView))
            }
            return both
        }

        /// The gap to the facing edge of the next view.
        package func gap(to next: Side) -> Double {
            let betweenTexts = text.flatMap { own in next.text.map { max(own.toText, $0.toText) } }
            let wanted = [betweenTexts, next.hasView ? text?.toView : nil, hasView ? next.text?.toView : nil]
            return wanted.compactMap(\.self).max() ?? (hasSpacer || next.hasSpacer ? 0 : EdgeSpacing.standardGap)
        }
    }

    /// The two edges that an axis crosses.
    package struct Ends: Sendable {
        package var start: Side = Side()
        package var end: Side = Side()
    }

    package static let standardGap: Double = 8

    package var horizontal: Ends = Ends()
    package var vertical: Ends = Ends()

    /// That of a view that is not text.
    package init() {}

    /// That of a spacer, whose own least length takes the place of a gap.
    package init(spacerAlong axes: [Axis]) {
        let spacer = Side(hasView: false, hasSpacer: true)
        for axis in Axis.allCases {
            self[axis] = axes.contains(axis) ? Ends(start: spacer, end: spacer) : Ends(start: .empty, end: .empty)
        }
    }

    /// That of text, or of a symbol, which sits on a line as text does.
    /// - Parameter scale: Pixels per point.
    package init(textIn font: ResolvedFont, scale: Double) {
        let height = font.lineHeight
        let air = (height / 10).roundedUp(toPixelsAt: scale)
        let leading = max(0, font.linePitch - height)
        let above = height + air - font.ascender
        let below = max(height + air - font.capHeight, air + height - font.ascender)
        vertical.start = Side(hasView: false, text: (toText: leading, toView: above))
        vertical.end = Side(hasView: false, text: (toText: leading, toView: below))
    }

    /// That of a container. Along `axis` its children follow one another, and along any other they all reach its edges.
    package init(of children: [EdgeSpacing], along axis: Axis?) {
        self.init()
        guard let first = children.first, let last = children.last else {
            self = EdgeSpacing(spacerAlong: Axis.allCases)
            return
        }
        for each in Axis.allCases {
            self[each].start = each == axis ? first[each].start : children.reduce(.empty) { $0.union($1[each].start) }
            self[each].end = each == axis ? last[each].end : children.reduce(.empty) { $0.union($1[each].end) }
        }
    }

    package subscript(axis: Axis) -> Ends {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }

    /// Forgets what lies within, at the edges that are padded.
    package mutating func reset(paddedBy insets: Insets) {
        for axis in Axis.allCases {
            if insets.start(axis) != 0 { self[axis].start = Side() }
            if insets.end(axis) != 0 { self[axis].end = Side() }
        }
    }

    package mutating func reset(along axis: Axis) { self[axis] = Ends() }
}
