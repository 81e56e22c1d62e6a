import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private struct WidthKey: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

private struct CountKey: PreferenceKey {
    static let defaultValue = 0

    static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
}

private struct BoundsKey: PreferenceKey {
    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}

private struct Widest: View {
    @State private var width: CGFloat = 0
    @State private var height: CGFloat = 0

    var body: some View {
        VStack {
            ForEach([20.0, 70.0], id: \.self) { width in
                Box("", width, 10).background {
                    GeometryReader { Color.clear.preference(key: WidthKey.self, value: $0.size.width) }
                }
            }
            Box("", 5, 12).onGeometryChange(for: CGFloat.self, of: { $0.size.height }, action: { height = $0 })
            Text("\(Int(width)) \(Int(height))")
        }
        .onPreferenceChange(WidthKey.self) { width = $0 }
    }
}

extension VerticalAlignment {
    private enum Mark: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.bottom] }
    }

    fileprivate static let mark = VerticalAlignment(Mark.self)
}

private struct Indent: LayoutValueKey {
    static let defaultValue: CGFloat = 0
}

/// Puts each view under the one before, and further in.
private struct Stairs: Layout {
    var step: CGFloat = 5

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 100, height: subviews.map { $0.sizeThatFits(.unspecified).height }.reduce(0, +))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var point = bounds.origin
        for subview in subviews {
            subview.place(at: CGPoint(x: point.x + subview[Indent.self], y: point.y), proposal: .unspecified)
            point.x += step
            point.y += subview.sizeThatFits(.unspecified).height
        }
    }
}

private struct Replies: View {
    let depth: Int

    var body: some View {
        HStack(alignment: .firstTextBaseline) {
            Text("a name")
            VStack {
                Text("a reply")
                if depth > 0 { Replies(depth: depth - 1) }
            }
            .frame(maxWidth: .infinity)
        }
    }
}

@MainActor
struct GeometryTests {
    @Test func aReaderTakesAllItsRoomAndPutsContentAtItsCorner() throws {
        let reader = try Twins {
            GeometryReader { Box("half", $0.size.width / 2, $0.frame(in: .global).minY) }
                .frame(width: 100, height: 40).padding(10)
        }
        #expect(reader.frame("half") == "10 10 50 10")
    }

    @Test func aNamedSpaceHasItsOwnOrigin() throws {
        let reader = try Twins {
            GeometryReader { Text("\(Int($0.frame(in: .named("card")).minX))") }
                .frame(width: 100, height: 40).padding(7).coordinateSpace(name: "card").padding(10)
        }
        #expect(reader.texts == ["7"])
    }

    @Test func preferencesAreReducedAndReachState() throws {
        #expect(try Twins { Widest() }.texts == ["70 12"])
    }

    @Test func eachViewOfAGroupGivesItsOwnAnchor() throws {
        let row = try Twins {
            HStack {
                ForEach([20.0, 70.0], id: \.self) { Box("", $0, 10) }
                    .anchorPreference(key: CountKey.self, value: .bounds) { _ in 1 }
            }
            .overlayPreferenceValue(CountKey.self) { Text("\($0)") }
        }
        #expect(row.texts == ["2"])
    }

    @Test func anAnchorGivesTheFrameOfAnotherView() throws {
        let marked = try Twins {
            Box("a", 30, 10).anchorPreference(key: BoundsKey.self, value: .bounds) { $0 }.padding(10)
                .overlayPreferenceValue(BoundsKey.self) { anchor in
                    GeometryReader { proxy in
                        if let anchor { Box("mark", 4, 4).position(x: proxy[anchor].maxX, y: proxy[anchor].minY) }
                    }
                }
        }
        #expect(marked.frame("mark") == "38 8 4 4")
    }

    @Test func aGuideMovesAViewAndGrowsItsStack() throws {
        let column = try Twins {
            VStack(alignment: .leading, spacing: 0) {
                Box("a", 20, 10)
                Box("b", 20, 10).alignmentGuide(.leading) { $0.width / 2 }
            }
        }
        #expect(column.frame("a") == "10 0 20 10" && column.scene?.root.frame.width == 30)
    }

    @Test func aCustomGuideReachesThroughStacks() throws {
        let row = try Twins {
            HStack(alignment: .mark, spacing: 0) {
                Box("a", 10, 10)
                VStack(spacing: 0) {
                    Box("b", 10, 30)
                    Box("c", 10, 20).alignmentGuide(.mark) { $0[VerticalAlignment.center] }
                }
            }
        }
        #expect(row.frame("a") == "0 30 10 10")
    }

    @Test func aCustomLayoutMeasuresAndPlaces() throws {
        let stairs = try Twins {
            Stairs {
                Box("a", 10, 10)
                AnyLayout(Stairs(step: 1)) {
                    Box("b", 10, 20)
                    Box("c", 10, 10).layoutValue(key: Indent.self, value: 30)
                }
                HStackLayout(spacing: 0) { Box("d", 10, 10) }
            }
        }
        #expect(["b", "c", "d"].map(stairs.frame) == ["5 10 10 20", "36 30 10 10", "10 40 10 10"])
    }

    @Test func onlyAViewThatTouchesTheSafeAreaCanIgnoreIt() throws {
        let screen = try Twins(isScreen: true) {
            ZStack {
                Color.red.accessibilityIdentifier("all").ignoresSafeArea()
                Color.red.accessibilityIdentifier("top").ignoresSafeArea(edges: .top)
                Color.red.accessibilityIdentifier("away").ignoresSafeArea().padding(10)
            }
        }
        #expect(["all", "top", "away"].map(screen.frame) == ["0 0 393 852", "0 0 393 818", "10 69 373 739"])
    }

    @Test func anInsetMakesTheSafeAreaSmaller() throws {
        let screen = try Twins(isScreen: true) {
            GeometryReader { Text("\(Int($0.size.height)) \(Int($0.safeAreaInsets.bottom))") }
                .safeAreaInset(edge: .bottom, spacing: 0) { Box("bar", 93, 50) }
        }
        #expect(screen.texts == ["709 84"] && screen.frame("bar") == "150 768 93 50")
    }

    @Test func aFrameHasItsIdealSizeWhereNoneIsOffered() throws {
        #expect(
            try Twins { Text("a").frame(idealWidth: 100, idealHeight: 50).fixedSize() }.views.first?.frame.numbers
                == "0 0 100 50")
    }

    @Test func anInfiniteFrameFillsItsRoomWithAWarning() throws {
        let text = try Rendered { Text("a").tagged("a").frame(width: .infinity, alignment: .leading) }
        #expect(text["a"]?.frame.x == 0 && text.scene.root.frame.width == 393)
        #expect(text.diagnostics.map { $0.hasSuffix("did you mean maxWidth or maxHeight?") } == [true])
    }

    @Test func stacksNestedTooDeepGetEstimatesAndAWarning() throws {
        #expect(try Rendered { Replies(depth: 4) }.diagnostics == [])
        #expect(try Rendered { Replies(depth: 9) }.diagnostics.map { $0.hasSuffix("sizes are estimates") } == [true])
    }

    @Test func aContainersWidthLeavesOutItsMargins() throws {
        let row = try Twins {
            ScrollView(.horizontal) { Color.red.accessibilityIdentifier("a").containerRelativeFrame(.horizontal) }
                .contentMargins(.horizontal, 20).frame(width: 300, height: 10)
        }
        #expect(row.frame("a") == "20 0 260 10")
    }

    @Test func aScrollViewIsAsWideAsItsContent() throws {
        let screen = try Twins(isScreen: true) {
            HStack { ScrollView { Box("a", 93, 10) }.accessibilityIdentifier("scroller") }
        }
        #expect(screen.frame("scroller") == "150 59 93 759" && screen.frame("a") == "150 59 93 10")
    }
}
