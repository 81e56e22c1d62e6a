import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// SwiftUI's `LazyVGrid` and `LazyHGrid`. The room across it is divided into tracks, and children fill those line by line.
package struct LazyGridView: ViewKind, BoxLayout {
    /// A `GridItem`.
    package struct TrackRule: Sendable {
        package var minimum: Double
        package var maximum: Double
        /// Whether it makes as many tracks as fit.
        package var isAdaptive: Bool
        /// The gap after it.
        package var spacing: Double
        package var gravity: Gravity

        package init(minimum: Double, maximum: Double, isAdaptive: Bool, spacing: Double, gravity: Gravity) {
            self.minimum = max(0, minimum)
            self.maximum = max(self.minimum, maximum)
            self.isAdaptive = isAdaptive
            self.spacing = spacing
            self.gravity = gravity
        }

        fileprivate var isFixed: Bool { minimum == maximum && !isAdaptive }
    }

    private struct Track {
        let start: Double
        let length: Double
        let gravity: Gravity
    }

    private static let mostAdaptiveTracks = 1000.0

    private let axis: Axis
    private let rules: [TrackRule]
    private let lineSpacing: Double
    private let gravity: Gravity
    private let captions: Set<Int>

    /// - Parameters:
    ///   - axis: The one along which it grows.
    ///   - captions: The indices of the headers and footers of its sections, each of which has a line to itself.
    package init(_ axis: Axis, rules: [TrackRule], lineSpacing: Double, gravity: Gravity, captions: Set<Int>) {
        self.axis = axis
        self.rules = rules
        self.lineSpacing = lineSpacing
        self.gravity = gravity
        self.captions = captions
    }

    package var hasIntrinsicSize: Bool { false }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let least = rules.reduce(0) { $0 + $1.minimum + $1.spacing } - (rules.last?.spacing ?? 0)
        var size = Size.zero
        size[axis.cross] = max(least, proposal[axis.cross].limit ?? 0)
        size[axis] = arrange(box, across: size[axis.cross]).length
        return size
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] { arrange(box, across: size[axis.cross]).frames }

    private func arrange(_ box: LayoutBox, across room: Double) -> (frames: [Rect], length: Double) {
        let whole = Track(start: 0, length: room, gravity: gravity)
        let tracks = tracks(in: room)
        var lines: [[(child: LayoutBox, track: Track)]] = []
        var isLineOpen = false
        for child in box.children {
            let isCaption = captions.contains(child.index) || tracks.isEmpty
            if !isLineOpen || isCaption { lines.append([]) }
            let count = lines[lines.count - 1].count
            lines[lines.count - 1].append((child: child, track: isCaption ? whole : tracks[count]))
            isLineOpen = !isCaption && count + 1 < tracks.count
        }

        var frames: [Rect] = []
        var lineStart = 0.0
        for line in lines {
            let ideals = line.map {
                $0.child.size(in: Proposal(axis, main: .unlimited, cross: .atMost($0.track.length)))
            }
            let thickness = ideals.map { $0[axis] }.max() ?? 0
            for (child, track) in line {
                var cell = Rect.zero
                cell.origin[axis] = lineStart
                cell.origin[axis.cross] = track.start
                cell.size[axis] = thickness
                cell.size[axis.cross] = track.length
                frames.append(track.gravity.frame(of: child.sized(in: Proposal(atMost: cell.size)), in: cell))
            }
            lineStart += thickness + lineSpacing
        }
        return (frames: frames, length: lines.isEmpty ? 0 : lineStart - lineSpacing)
    }

    /// Fixed tracks take their length, and the others in turn an equal share of the rest.
    private func tracks(in room: Double) -> [Track] {
        let gaps = rules.dropLast().reduce(0) { $0 + $1.spacing }
        var remaining = room - gaps - rules.filter(\.isFixed).reduce(0) { $0 + $1.minimum }
        var flexibleCount = Double(rules.count { !$0.isFixed })
        var tracks: [Track] = []
        var start = 0.0
        for rule in rules {
            let share = rule.isFixed ? rule.minimum : remaining / flexibleCount
            let fitting = ((share + rule.spacing) / max(1, rule.minimum + rule.spacing)).rounded(.down)
            let count = rule.isAdaptive ? fitting.clamped(from: 1, to: Self.mostAdaptiveTracks) : 1
            let length = ((share + rule.spacing) / count - rule.spacing).clamped(from: rule.minimum, to: rule.maximum)
            for _ in 0..<Int(count) {
                tracks.append(Track(start: start, length: length, gravity: rule.gravity))
                start += length + rule.spacing
            }
            guard !rule.isFixed else { continue }
            remaining -= count * (length + rule.spacing) - rule.spacing
            flexibleCount -= 1
        }
        let used = tracks.last.map { $0.start + $0.length } ?? 0
        let shift = (room - used) * gravity[axis.cross].share
        return tracks.map { Track(start: $0.start + shift, length: $0.length, gravity: $0.gravity) }
    }
}
