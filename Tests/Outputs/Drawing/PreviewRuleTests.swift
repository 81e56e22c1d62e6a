import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxTestSupport
import Testing

/// The geometric rules of docs/preview.md, on seeded random stories.
@MainActor
struct PreviewRuleTests {
    private struct Drawn {
        let node: SceneNode
        let cells: CellRect

        func start(_ axis: Axis) -> Int { axis == .horizontal ? cells.x : cells.y }
        func end(_ axis: Axis) -> Int { axis == .horizontal ? cells.maxX : cells.maxY }
    }

    @Test(arguments: 0..<300)
    func hold(seed: Int) throws {
        var generator = RandomMarkup(seed: seed)
        let markup = generator.story()
        let size: TextSize = [.l, .l, .xs, .xxxl, .ax3][seed % 5]
        let scene = try Rendered(markup, traits: TraitOverrides(textSize: size)).scene
        let preview = Preview(scene)
        let comment = Comment(rawValue: "\(markup)\n\(preview.canvas.lines.joined(separator: "\n"))")
        let all = drawn(scene.root.outline.map(\.node), in: preview)

        #expect(separateViewsThatOverlap(all) == [], comment)
        #expect(viewsOutsideTheirBorder(all, in: preview) == [], comment)
        #expect(cutText(all, in: preview) == [], comment)
        // A view that spills out of its parent has new neighbours, and the later rules give way to the first two.
        let parents = scene.root.outline.map(\.node)
        if parents.allSatisfy({ parent in parent.subviews.allSatisfy { parent.frame.contains($0.frame) } }) {
            #expect(parents.flatMap { unevenSiblings(in: $0, preview: preview) } == [], comment)
        }

        let mirror = try Rendered(markup, traits: TraitOverrides(direction: .rightToLeft, textSize: size)).scene
        let mirrored = Preview(mirror)
        let reflected = drawn(mirror.root.outline.map(\.node), in: mirrored).map {
            mirrored.canvas.size.width - $0.cells.maxX
        }
        #expect(reflected.count == all.count && zip(reflected, all).allSatisfy { abs($0 - $1.cells.x) <= 1 }, comment)
    }

    /// A pane that is too small takes empty cells away, and must not make views meet or cut their text.
    @Test(arguments: 0..<150)
    func theFirstTwoHoldInASmallPane(seed: Int) throws {
        var generator = RandomMarkup(seed: seed)
        let markup = generator.story()
        let scene = try Rendered(markup).scene
        let natural = Preview(scene).canvas.size
        let pane = CellSize(width: natural.width / (1 + seed % 2), height: natural.height * (1 + seed % 3) / 4)
        let preview = Preview(scene, options: Preview.Options(fitting: pane, isInColor: true))
        let comment = Comment(rawValue: "\(markup)\n\(preview.canvas.lines.joined(separator: "\n"))")
        let all = drawn(scene.root.outline.map(\.node), in: preview)

        #expect(separateViewsThatOverlap(all) == [], comment)
        #expect(viewsOutsideTheirBorder(all, in: preview) == [], comment)
        #expect(cutText(all, in: preview) == [], comment)
    }

    private func drawn(_ nodes: [SceneNode], in preview: Preview) -> [Drawn] {
        nodes.compactMap { node in preview.drawnCells(of: node).map { Drawn(node: node, cells: $0) } }
    }

    private func pairs(_ views: [Drawn]) -> [(Drawn, Drawn)] {
        views.indices.flatMap { index in views[(index + 1)...].map { (views[index], $0) } }
    }

    private func separateViewsThatOverlap(_ views: [Drawn]) -> [String] {
        pairs(views).filter { !$0.node.frame.overlaps($1.node.frame) && !$0.cells.intersection($1.cells).isEmpty }
            .map { "\($0.node.path) \($1.node.path)" }
    }

    private func viewsOutsideTheirBorder(_ views: [Drawn], in preview: Preview) -> [String] {
        views.filter { $0.node.border != nil }.flatMap { box in
            // A box that has been flattened has ends, but no line above or below.
            let isFlat = box.cells.rows.contains { preview.canvas[box.cells.x, $0].glyph.text == "(" }
            return drawn(box.node.outline.dropFirst().map(\.node), in: preview).filter {
                box.node.frame.contains($0.node.frame)
                    && box.cells.insetBy(x: 1, y: isFlat ? 0 : 1).intersection($0.cells) != $0.cells
                    && !$0.node.frame.contains(box.node.frame)
            }
        }.map(\.node.path)
    }

    /// Text may be hidden only by a view that covers it on the device too, or by having no room there.
    private func cutText(_ views: [Drawn], in preview: Preview) -> [String] {
        views.filter { view in
            view.node.children.allSatisfy { $0.frame.width > 1 }
                && !views.contains {
                    $0.node.frame.overlaps(view.node.frame) && !view.node.path.hasPrefix($0.node.path)
                }
                && views.allSatisfy {
                    !$0.node.frame.overlaps(view.node.frame) || $0.node.frame.contains(view.node.frame)
                }
        }.flatMap { view in
            let rows = view.cells.rows.map { y in view.cells.columns.map { preview.canvas[$0, y].glyph.text }.joined() }
            return (view.node.text?.setting.lines ?? []).filter { line in
                !line.isEmpty && !rows.contains { $0.contains(line) }
            }
        }
    }

    private func unevenSiblings(in parent: SceneNode, preview: Preview) -> [String] {
        let siblings = drawn(parent.subviews, in: preview)
        let host = drawn([parent], in: preview)
        func same(_ a: Double, _ b: Double) -> Bool { abs(a - b) < 0.001 }
        return Axis.allCases.flatMap { axis in
            let amongSiblings = pairs(siblings).filter { a, b in
                let first = a.node.frame
                let second = b.node.frame
                return same(first.start(axis), second.start(axis)) && a.start(axis) != b.start(axis)
                    || same(first.end(axis), second.end(axis)) && a.end(axis) != b.end(axis)
                    || same(first.size[axis], second.size[axis])
                        && abs((a.end(axis) - a.start(axis)) - (b.end(axis) - b.start(axis))) > 1
            }
            let offCenter = pairs(host + siblings).filter { a, b in
                same(a.node.frame.middle(axis), b.node.frame.middle(axis))
                    && abs(a.start(axis) + a.end(axis) - b.start(axis) - b.end(axis)) > 2
            }
            let gaps = zip(siblings, siblings.dropFirst()).map { a, b in
                (points: b.node.frame.start(axis) - a.node.frame.end(axis), cells: b.start(axis) - a.end(axis))
            }.filter { $0.points >= 0 && siblings.count == parent.subviews.count }
            let unevenGaps = gaps.filter { gap in
                gaps.contains { same($0.points, gap.points) && abs($0.cells - gap.cells) > 1 }
            }
            return (amongSiblings + offCenter).map { "\(axis) \($0.node.path) \($1.node.path)" }
                + unevenGaps.map { "\(axis) gap \($0)" }
        }
    }
}
