import StoryboxSupport

/// How SwiftUI shares a length among the children of a stack, or the columns or rows of a grid.
enum LengthSharing {
    /// The length to offer each. Higher priorities choose first, leaving the others their least. Among equals, the
    /// least flexible goes first, and is offered an equal share of what is left.
    /// - Parameter measure: What one of them takes of an offer.
    static func offers(of length: Double, priorities: [Double], measure: (_ index: Int, _ offer: Double) -> Double)
        -> [Double]
    {
        guard priorities.count > 1 else { return priorities.map { _ in max(0, length) } }
        let least = priorities.indices.map { measure($0, 0) }
        let flexibility = priorities.indices.map { measure($0, Limits.points) - least[$0] }
        let byPriority = Dictionary(grouping: priorities.indices) { priorities[$0] }

        var offers = least
        var remaining = length - least.reduce(0, +)
        for (_, group) in byPriority.sorted(by: { $0.key > $1.key }) {
            remaining += group.reduce(0) { total, index in total + least[index] }
            let leastFlexibleFirst = group.sorted { flexibility[$0] < flexibility[$1] }
            for (servedCount, index) in leastFlexibleFirst.enumerated() {
                offers[index] = max(0, remaining / Double(group.count - servedCount))
                remaining -= measure(index, offers[index])
            }
        }
        return offers
    }
}
