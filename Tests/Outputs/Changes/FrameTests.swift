import StoryboxDesign
import StoryboxScene
import StoryboxTestSupport
import Testing

@testable import StoryboxChanges

struct FrameTests {
    /// Frames on a coarse grid, so that many touch, are centred or end where their parents do.
    private static func view(depth: Int, using random: inout SeededRandom) -> SceneNode {
        let numbers = (0..<4).map { _ in Double(Int.random(in: 0...4, using: &random)) * 10 }
        var node = SceneNode(
            kind: "View", path: "", frame: Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]))
        node.children = (0..<Int.random(in: 0...depth, using: &random)).map { _ in
            view(depth: depth - 1, using: &random)
        }
        return node
    }

    @Test(arguments: Direction.allCases)
    func everyFrameComesBackFromItsWords(direction: Direction) throws {
        var random = SeededRandom(seed: 1)
        var traits = Traits()
        traits.direction = direction
        for _ in 0..<2000 {
            let scene = Scene(traits: traits, root: Self.view(depth: 4, using: &random))
            let lines = scene.records.map(\.line)
            try #require(RecordTree(lines.map(ViewRecord.init)).frames == scene.root.allNodes.map(\.frame), "\(lines)")
        }
    }
}
