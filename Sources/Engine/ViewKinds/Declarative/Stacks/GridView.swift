import StoryboxDesign
import StoryboxLayout

/// SwiftUI's `Grid`. Each column is as wide as its widest cell, and each row as high as its highest.
package struct GridView: ViewKind, BoxLayout {
    /// The place of one child.
    package struct Slot: Sendable {
        package var row: Int
        package var columns: Range<Int>
        package var gravity: Gravity
        /// The axes along which it takes the room that the others make, and asks for none.
        package var unsizedAxes: [Axis]

        package init(row: Int, columns: Range<Int>, gravity: Gravity, unsizedAxes: [Axis]) {
            self.row = row
            self.columns = columns
            self.gravity = gravity
            self.unsizedAxes = unsizedAxes
        }

        fileprivate func tracks(along axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    }

    /// The columns or the rows.
    private struct Tracks {
        var lengths: [Double]
        /// The gap before each.
        var gaps: [Double]

        func length(of range: Range<Int>) -> Double {
            lengths[range].reduce(0, +) + gaps[range].dropFirst().reduce(0, +)
        }

        var starts: [Double] {
            var end = 0.0
            return zip(gaps, lengths).map { gap, length in
                defer { end += gap + length }
                return end + gap
            }
        }
    }

    /// One for each child.
    private let slots: [Slot]
    private let horizontalSpacing: Double?
    private let verticalSpacing: Double?

    package init(_ slots: [Slot], horizontalSpacing: Double?, verticalSpacing: Double?) {
        self.slots = slots
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }

    package var hasIntrinsicSize: Bool { false }
    package var keepsHiddenChildren: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let (columns, rows) = tracks(of: box, in: proposal.loosened)
        return Size(width: columns.length(of: columns.lengths.indices), height: rows.length(of: rows.lengths.indices))
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let (columns, rows) = tracks(of: box, in: box.proposal(leadingTo: size).loosened)
        let lefts = columns.starts
        let tops = rows.starts
        let cells = slots.map { slot in
            Rect(
                x: lefts[slot.columns.lowerBound], y: tops[slot.row], width: columns.length(of: slot.columns),
                height: rows.lengths[slot.row])
        }
        let children = zip(box.children, cells).map { $0.sized(in: Proposal(atMost: $1.size)) }
        // The baselines of a row meet at the lowest of them.
        var baselines = rows.lengths.map { _ in 0.0 }
        for (child, slot) in zip(children, slots) where slot.gravity[.vertical].isBaseline {
            baselines[slot.row] = max(baselines[slot.row], child.depth(of: slot.gravity[.vertical]))
        }
        return slots.indices.map { index in
            let slot = slots[index]
            var frame = slot.gravity.frame(of: children[index], in: cells[index])
            if slot.gravity[.vertical].isBaseline { frame.origin.y += baselines[slot.row] - cells[index].height }
            return frame
        }
    }

    private func tracks(of box: LayoutBox, in proposal: Proposal) -> (columns: Tracks, rows: Tracks) {
        let columns = tracks(of: box, along: .horizontal, within: proposal.width.limit) { _ in .unlimited }
        let rows = tracks(of: box, along: .vertical, within: proposal.height.limit) { slot in
            .atMost(columns.length(of: slot.columns))
        }
        return (columns: columns, rows: rows)
    }

    /// - Parameter cross: What a cell is offered along the other axis.
    private func tracks(of box: LayoutBox, along axis: Axis, within limit: Double?, cross: (Slot) -> Proposal.Length)
        -> Tracks
    {
        func length(ofChild index: Int, in offer: Proposal.Length) -> Double {
            guard !slots[index].unsizedAxes.contains(axis) else { return 0 }
            return box.children[index].size(in: Proposal(axis, main: offer, cross: cross(slots[index])))[axis]
        }
        let count = slots.map { $0.tracks(along: axis).upperBound }.max() ?? 0
        let byTracks = Dictionary(grouping: slots.indices) { slots[$0].tracks(along: axis) }
        let members = (0..<count).map { byTracks[$0..<$0 + 1] ?? [] }
        func length(ofTrack track: Int, in offer: Proposal.Length) -> Double {
            members[track].map { length(ofChild: $0, in: offer) }.max() ?? 0
        }

        let gaps = gaps(between: members.map { $0.map { box.children[$0] } }, along: axis)
        var offers = members.map { _ in Proposal.Length.unlimited }
        if let limit {
            let priorities = members.map { $0.map { box.children[$0].view.placement.layoutPriority }.max() ?? 0 }
            offers = LengthSharing.offers(of: limit - gaps.reduce(0, +), priorities: priorities) {
                length(ofTrack: $0, in: .atMost($1))
            }
            .map(Proposal.Length.atMost)
        }
        var tracks = Tracks(lengths: members.indices.map { length(ofTrack: $0, in: offers[$0]) }, gaps: gaps)

        // A cell that spans several tracks lengthens them equally, if they are too short for it.
        for index in slots.indices where slots[index].tracks(along: axis).count > 1 {
            let range = slots[index].tracks(along: axis)
            let others = tracks.length(of: tracks.lengths.indices) - tracks.length(of: range)
            let offer = limit.map { Proposal.Length.atMost(max(0, $0 - others)) } ?? .unlimited
            let lack = max(0, length(ofChild: index, in: offer) - tracks.length(of: range))
            for track in range { tracks.lengths[track] += lack / Double(range.count) }
        }
        return tracks
    }

    private func gaps(between tracks: [[LayoutBox]], along axis: Axis) -> [Double] {
        let chosen = axis == .horizontal ? horizontalSpacing : verticalSpacing
        let edges = tracks.map { $0.isEmpty ? EdgeSpacing() : EdgeSpacing(of: $0.map(\.spacing), along: nil) }
        return tracks.indices.map { $0 == 0 ? 0 : chosen ?? edges[$0 - 1][axis].end.gap(to: edges[$0][axis].start) }
    }
}
