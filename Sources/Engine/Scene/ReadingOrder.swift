import StoryboxDesign

extension [SceneNode] {
    /// Line by line from the top, and within a line in the direction of reading. It is the order of VoiceOver, and of
    /// the keys that move between controls. A view is on a line if its middle is beside the line's topmost view.
    /// A sort priority comes before all that.
    package func inReadingOrder(_ direction: Direction) -> [SceneNode] {
        var lines: [[SceneNode]] = []
        for node in sorted(by: { $0.frame.y < $1.frame.y }) {
            if let topmost = lines.last?.first, node.frame.middle(.vertical) < topmost.frame.maxY {
                lines[lines.count - 1].append(node)
            } else {
                lines.append([node])
            }
        }
        let byPlace = lines.flatMap { line in
            switch direction {
            case .leftToRight: line.sorted { $0.frame.x < $1.frame.x }
            case .rightToLeft: line.sorted { $0.frame.maxX > $1.frame.maxX }
            }
        }
        return byPlace.sorted { $0.accessibility.sortPriority > $1.accessibility.sortPriority }
    }
}
