import StoryboxDesign
import StoryboxScene
import StoryboxSupport
import Testing

struct DistanceTests {
    private static let box = Rect(x: 10, y: 20, width: 100, height: 50)

    @Test(arguments: [
        (Rect(x: 14, y: 28, width: 80, height: 30), "top 8, bottom 12, left 4, right 16"),
        (Rect(x: 10, y: 86, width: 60, height: 10), "gap down 16, left 0, right 40"),
        (Rect(x: 110, y: 20, width: 5, height: 50), "gap across 0, top 0, bottom 0"),
        (Rect(x: -20, y: 0, width: 22.5, height: 5), "gap down 15, gap across 7.5"),
        (Rect(x: 100, y: 60, width: 30, height: 30), "top 40, bottom -20, left 90, right -20"),
        (Rect(x: 0, y: 0, width: 120, height: 90), "top 20, bottom 20, left 10, right 10"),
    ])
    func framesHaveAGapOrTwoInsetsOnEachAxis(other: Rect, expected: String) {
        let distances = Spacing(between: Self.box, and: other).distances
        #expect(distances.map { "\($0.name) \($0.figures)" }.joined(separator: ", ") == expected)
    }
}
