import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private struct Wedge: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: rect.minX, y: rect.maxY))
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.minY))
            path.closeSubpath()
        }
    }
}

private struct Nightly: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
        environment.colorScheme == .dark ? Color.white : Color.black
    }
}

@MainActor
struct PaintTests {
    @Test func anOffsetOrAScaleMovesThePictureButNotTheNeighbours() throws {
        let row = try Twins {
            HStack(spacing: 0) {
                Box("moved", 10, 10).offset(x: 3, y: 4)
                Box("scaled", 10, 10).scaleEffect(2)
                Box("still", 10, 10)
            }
        }
        #expect(["moved", "scaled", "still"].map(row.frame) == ["3 4 10 10", "5 -5 20 20", "20 0 10 10"])
    }

    @Test func aViewThatTurnsAwayIsNarrower() throws {
        let view = try Twins { Box("a", 40, 10).rotation3DEffect(.degrees(60), axis: (x: 0, y: 1, z: 0)) }
        // The cosine of 60 degrees halves the width, about the middle.
        #expect(try #require(view.scene).svg(title: "").contains("matrix(0.5 0.0 0.0 1.0 10 0)"))
    }

    @Test func aLevelOfTheHierarchyFadesTheStyleAroundIt() throws {
        let column = try Twins {
            Text("label").foregroundStyle(.secondary)
            VStack {
                Text("faded").foregroundStyle(.secondary)
                Text("fixed").foregroundStyle(Color.secondary)
            }.foregroundStyle(.black)
        }
        #expect(["label", "faded", "fixed"].map { column[$0]?.color?.hex } == ["#3c3c4399", "#00000080", "#3c3c4399"])
    }

    @Test func anAppsOwnStyleReadsTheEnvironment() throws {
        #expect(try Twins(traits: .dark) { Text("a").foregroundStyle(Nightly()) }["a"]?.color?.hex == "#ffffffff")
    }

    @Test func aColourResolvesToItsComponents() throws {
        let text = try Twins {
            Text("\(Int(255 * Color.blue.resolve(in: EnvironmentValues()).green))").background(.red.gradient)
        }
        #expect(text.texts == ["122"] && text.unknowns == [])
    }

    @Test func filtersChangeColours() throws {
        let view = try Twins { Color.white.colorInvert().accessibilityIdentifier("a").frame(width: 10, height: 10) }
        #expect(view["a"]?.background?.hex == "#000000ff")
    }

    @Test func theSVGHasGradientsPathsMasksShadowsAndRotations() throws {
        let view = try Twins {
            Wedge().fill(LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing))
                .frame(width: 40, height: 20).shadow(radius: 3).rotationEffect(.degrees(30)).mask { Circle() }
        }
        let svg = try #require(view.scene).svg(title: "")
        #expect(["<linearGradient", "<path", "<mask", "feOffset", "matrix("].filter { !svg.contains($0) } == [])
    }

    @Test func anEffectThatIsNotDrawnIsAnUnknown() throws {
        #expect(
            try Twins { Box("a", 10, 10).blendMode(.destinationOut).animation(.default, value: 1) }.unknowns == [
                ".blendMode"
            ])
    }
}
