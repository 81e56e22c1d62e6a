import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxDrawing

@MainActor
struct PixelTests {
    private func ink(of markup: String, traits: TraitOverrides = TraitOverrides()) throws -> (ink: Rect, frame: Rect) {
        let scene = try Rendered("<LMRowView layoutMargins='20'>\(markup)</LMRowView>", traits: traits).scene
        return (ink: try ink(of: scene), frame: try #require(scene.root.subviews.first).frame)
    }

    /// The bounds, in points, of the pixels that are not white.
    private func ink(of scene: Scene) throws -> Rect {
        let bitmap = try ScenePixels(scene).bitmap(pixelsPerPoint: 2)
        let points = bitmap.pixels.indices.filter { bitmap.pixels[$0] != 0xFFFF_FFFF }.map { index in
            Point(x: Double(index % bitmap.size.width) / 2, y: Double(index / bitmap.size.width) / 2)
        }
        return Rect(around: points)
    }

    /// Inter is wider than San Francisco, by about 12 points over the first of these lines.
    @Test(arguments: ["Wide words make a measurable line here", "illi lil fill ill till little", "Sail 🚢 away now"])
    func aLineFillsTheWidthThatItWasLaidOutFor(text: String) throws {
        let (ink, frame) = try ink(of: "<UILabel text='\(text)' font='body'/>")
        #expect(abs(ink.x - frame.x) < 2)
        #expect(abs(ink.maxX - frame.maxX) < 2)
    }

    @Test func rightToLeftTextEndsAtTheRight() throws {
        let (ink, frame) = try ink(of: "<UILabel text='שלום עולם' width='200'/>", traits: .rightToLeft)
        #expect(abs(ink.maxX - frame.maxX) < 2)
        #expect(ink.x > frame.center.x)
    }

    @Test func anAppsOwnFontIsDrawnAsShapesWhereItWasLaidOut() throws {
        let font = try DiskFiles().bytes(of: FilePath("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"))
        let label = "<UILabel text='Harbour' font='DejaVuSerif 40' textAlignment='right' width='300'/>"
        let catalog = Catalog(["Stories/Own.xml": label], besides: ["Fonts/Own.ttf": font])
        let scene = try Rendered(catalog.render(#require(catalog.stories.first))).scene
        let svg = scene.svg(title: "")
        #expect(svg.contains(#"aria-label="Harbour""#) && !svg.contains("<text"))

        let ink = try ink(of: scene)
        let width = try #require(scene.root.text).setting.size.width
        #expect(abs(ink.maxX - 300) < 3 && abs(ink.width - width) < 5)
    }

    @Test func insetsMoveAButtonsTitle() throws {
        let button =
            "<UIButton style='systemButton' title='Go' width='200' contentHorizontalAlignment='left' titleEdgeInsets='0 50 0 0'/>"
        let (ink, frame) = try ink(of: button)
        #expect(abs(ink.x - frame.x - 50) < 2)
    }

    @Test func aShadowIsDrawn() throws {
        let box = "<UIView width='40' height='40' backgroundColor='white'/>"
        var scene = try Rendered("<LMRowView layoutMargins='20'>\(box)</LMRowView>").scene
        scene.root.children[0].effects = [.shadow(.black, radius: 2, offset: Point(x: 0, y: 8))]
        let bitmap = try ScenePixels(scene).bitmap(pixelsPerPoint: 1)
        #expect(bitmap[40, 40] == 0xFFFF_FFFF)
        #expect(bitmap[40, 62] & 0xFF < 40)
        #expect(bitmap[40, 16] == 0xFFFF_FFFF)
    }

    @Test func theFontHasEveryIconThatIsNamed() {
        // A name with no ligature would be drawn as its letters, which are far wider than one icon.
        let names = Set(Icon.bySymbol.values.flatMap { [$0.plain, $0.filled] })
        let wrong = names.filter { name in IconFont.outline(named: name).map { Polylines($0).bounds.maxX > 25 } ?? true
        }
        #expect(wrong == [])
    }

    @Test(arguments: ["star", "xmark.circle.fill", "bell.slash", "chevron.forward", "square"])
    func aSymbolStaysWithinItsFrame(name: String) throws {
        let (ink, frame) = try ink(of: "<UIImageView systemImage='\(name)' symbolFont='System 40'/>")
        #expect(frame.contains(ink))
        #expect(ink.height > frame.height / 2)
    }

    @Test func aNameIsTakenApart() {
        func pens(_ name: String) -> [Bool]? {
            let frame = Rect(x: 0, y: 0, width: 20, height: 20)
            return Lookalike(of: SymbolContent(name: name, color: .black), in: frame)?.shapes.map { $0.pen != nil }
        }
        #expect(pens("heart") == [true])
        #expect(pens("heart.fill") == [false])
        #expect(pens("heart.circle") == [true, false])
        #expect(pens("heart.slash.fill") == [false, true])
        #expect(pens("no.such.symbol") == nil)
    }
}
