import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// Where views line up across a vertical stack.
public struct HorizontalAlignment: Hashable, Sendable {
    let guide: AlignmentLine

    fileprivate init(_ line: LayoutGuide.Line) {
        guide = AlignmentLine(line: line)
    }

    /// An alignment of an app's own, which lies at `depth` in a view that does not say.
    @_spi(Portable)
    public init(named name: String, depth: @escaping (ViewDimensions) -> Double) {
        guide = AlignmentLine(line: .named(name), defaultDepth: depth)
    }

    /// The side on which reading starts.
    public static let leading: Self = Self(.start)
    /// The middle.
    public static let center: Self = Self(.center)
    /// The side on which reading ends.
    public static let trailing: Self = Self(.end)
    /// Where the line under a row of a list starts.
    public static let listRowSeparatorLeading: Self = Self(ListRowView.separatorStart.line)
    /// Where the line under a row of a list ends.
    public static let listRowSeparatorTrailing: Self = Self(ListRowView.separatorEnd.line)
}

/// Where views line up across a horizontal stack.
public struct VerticalAlignment: Hashable, Sendable {
    let guide: AlignmentLine

    fileprivate init(_ line: LayoutGuide.Line) {
        guide = AlignmentLine(line: line)
    }

    /// An alignment of an app's own, which lies at `depth` in a view that does not say.
    @_spi(Portable)
    public init(named name: String, depth: @escaping (ViewDimensions) -> Double) {
        guide = AlignmentLine(line: .named(name), defaultDepth: depth)
    }

    /// The top edge.
    public static let top: Self = Self(.start)
    /// The middle.
    public static let center: Self = Self(.center)
    /// The bottom edge.
    public static let bottom: Self = Self(.end)
    /// The baseline of the first line of text.
    public static let firstTextBaseline: Self = Self(.firstBaseline)
    /// The baseline of the last line of text.
    public static let lastTextBaseline: Self = Self(.lastBaseline)
}

/// Where a view settles in a larger space.
public struct Alignment: Hashable, Sendable {
    /// The alignment across.
    public var horizontal: HorizontalAlignment
    /// The alignment down.
    public var vertical: VerticalAlignment

    /// Combines an alignment for each axis.
    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    /// The top leading corner.
    public static let topLeading: Self = Self(horizontal: .leading, vertical: .top)
    /// The middle of the top edge.
    public static let top: Self = Self(horizontal: .center, vertical: .top)
    /// The top trailing corner.
    public static let topTrailing: Self = Self(horizontal: .trailing, vertical: .top)
    /// The middle of the leading edge.
    public static let leading: Self = Self(horizontal: .leading, vertical: .center)
    /// The centre.
    public static let center: Self = Self(horizontal: .center, vertical: .center)
    /// The middle of the trailing edge.
    public static let trailing: Self = Self(horizontal: .trailing, vertical: .center)
    /// The bottom leading corner.
    public static let bottomLeading: Self = Self(horizontal: .leading, vertical: .bottom)
    /// The middle of the bottom edge.
    public static let bottom: Self = Self(horizontal: .center, vertical: .bottom)
    /// The bottom trailing corner.
    public static let bottomTrailing: Self = Self(horizontal: .trailing, vertical: .bottom)
    /// The leading end of the first line of text.
    public static let leadingFirstTextBaseline: Self = Self(horizontal: .leading, vertical: .firstTextBaseline)
    /// The middle of the first line of text.
    public static let centerFirstTextBaseline: Self = Self(horizontal: .center, vertical: .firstTextBaseline)
    /// The trailing end of the last line of text.
    public static let trailingLastTextBaseline: Self = Self(horizontal: .trailing, vertical: .lastTextBaseline)
}

/// One alignment along either axis. Its closure is called on the main actor alone.
struct AlignmentLine: Hashable, @unchecked Sendable {
    let line: LayoutGuide.Line
    var defaultDepth: ((ViewDimensions) -> Double)?

    static func == (first: AlignmentLine, second: AlignmentLine) -> Bool { first.line == second.line }

    func hash(into hasher: inout Hasher) { hasher.combine(line) }
}

extension BuildContext {
    /// An alignment as layout knows it. Layout is told where an app's own lines lie.
    func gravity(of alignment: Alignment) -> Gravity {
        for guide in [alignment.horizontal.guide, alignment.vertical.guide] {
            guard case .named(let name) = guide.line, let depth = guide.defaultDepth else { continue }
            session.story.build.layoutCallbacks.setDefaultDepth(ofGuideNamed: name) {
                depth(ViewDimensions($0)).bounded
            }
        }
        return Gravity(horizontal: alignment.horizontal.guide.line, vertical: alignment.vertical.guide.line)
    }
}
