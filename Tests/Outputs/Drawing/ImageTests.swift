import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct ImageTests {
    private nonisolated static let formats = [SampleImages.png, SampleImages.jpeg, SampleImages.svg, SampleImages.pdf]

    private func scene(
        _ source: String, file: String = "Stories/Test.xml", image: [UInt8] = SampleImages.png, intent: String? = nil
    ) throws -> Scene {
        let catalog = Catalog([file: source], besides: SampleImages.set(image, intent: intent))
        return try Rendered(catalog.render(#require(catalog.stories.first { $0.origin != .inferred }))).scene
    }

    /// A letter for the colour at each of eight points along a row.
    private func colors(across scene: Scene, at share: Double = 0.5) throws -> String {
        let bitmap = try ScenePixels(scene).bitmap(pixelsPerPoint: 1)
        let y = Int(Double(bitmap.size.height) * share)
        return (0..<8).map { letter(for: bitmap[bitmap.size.width * (2 * $0 + 1) / 16, y]) }.joined()
    }

    private func letter(for color: UInt32) -> String {
        let bits = [16, 8, 0].map { color >> $0 & 0xFF > 127 ? "1" : "0" }.joined()
        return ["100": "r", "010": "g", "001": "b", "111": ".", "000": "k"][bits] ?? "?"
    }

    @Test(arguments: formats.indices)
    func everyFormatIsDrawnInPixelsInCellsAndInSVG(format: Int) throws {
        let scene = try scene("<UIImageView image='flag'/>", image: Self.formats[format])
        #expect(scene.undrawnImages == [])
        #expect(try colors(across: scene) == "rrrrbbbb")

        let canvas = Preview(scene, options: Preview.Options(isInColor: true)).canvas
        #expect(canvas.size == CellSize(width: 16, height: 4))
        #expect(canvas.row(2).map { letter(for: $0.style.background?.rgb ?? 0) }.joined() == "rrrrrrrrbbbbbbbb")

        let image = try #require(XMLDocument(scene.svg(title: ""), file: "").root.elements.last)
        let type = ["png", "jpeg", "svg+xml", "png"][format]
        #expect(image["href"]?.hasPrefix("data:image/\(type);base64,") == true)
    }

    @Test func emptySpaceShrinksBeforeAnImageDoes() throws {
        let scene = try scene(
            "<LMColumnView><UIImageView image='flag' width='256' height='128'/><LMSpacer height='400'/></LMColumnView>")
        let preview = Preview(
            scene, options: Preview.Options(fitting: CellSize(width: 50, height: 12), isInColor: true))
        #expect(preview.canvas.size.height == 12)
        #expect(preview.drawnCells(of: scene.root.subviews[0])?.height == 8)
    }

    @Test func aCellShowsTwoPixelsOneAboveTheOther() throws {
        let bands =
            "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='32'><rect width='64' height='8' fill='red'/></svg>"
        let scene = try scene("<UIImageView image='flag'/>", image: Array(bands.utf8))
        let cell = Preview(scene, options: Preview.Options(isInColor: true)).canvas[3, 0]
        #expect(cell.glyph.text == "▀")
        #expect([cell.style.foreground, cell.style.background].map { letter(for: $0?.rgb ?? 0) } == ["r", "."])
    }

    @Test(arguments: [
        ("scaleToFill", 256, "rrrrbbbb"), ("scaleAspectFit", 256, "..rrbb.."), ("left", 256, "rrbb...."),
        ("right", 256, "....rrbb"), ("left", 64, "rrrrrrrr"), ("right", 64, "bbbbbbbb"), ("center", 64, "rrrrbbbb"),
    ])
    func theContentModeDecidesWhereItLies(mode: String, width: Int, expected: String) throws {
        let view = "<UIImageView image='flag' contentMode='\(mode)' width='\(width)' height='64'/>"
        #expect(try colors(across: scene(view)) == expected)
    }

    @Test func anImageThatFillsSpillsUnlessItIsClipped() throws {
        func column(clips: Bool) -> String {
            """
            <LMRowView layoutMargins="32" spacing="0">
              <UIImageView image="flag" contentMode="scaleAspectFill" width="64" height="64" clipsToBounds="\(clips)"/>
            </LMRowView>
            """
        }
        #expect(try colors(across: scene(column(clips: true))) == "..rrbb..")
        #expect(try colors(across: scene(column(clips: false))) == "rrrrbbbb")
    }

    @Test func onlyATemplateTakesTheTint() throws {
        let view = "<UIImageView image='flag' tintColor='#00ff00'/>"
        #expect(try colors(across: scene(view)) == "rrrrbbbb")
        #expect(try colors(across: scene(view, intent: "template")) == "gggggggg")

        let button = "<UIButton style='systemButton' image='flag' tintColor='#00ff00'/>"
        #expect(try colors(across: scene(button)) == "gggggggg")
        #expect(try colors(across: scene(button, intent: "original")) == "rrrrbbbb")
    }

    @Test(arguments: [
        (#"Image("flag").foregroundStyle(green)"#, "rrrrbbbb"),
        (#"Image("flag").renderingMode(.template)"#, "kkkkkkkk"),
        (#"Image("flag").renderingMode(.template).foregroundStyle(green)"#, "gggggggg"),
        (#"UIImageView(image: UIImage(named: "flag")?.withTintColor(.green))"#, "gggggggg"),
        (#"UIImageView(image: UIImage(named: "flag")?.withRenderingMode(.alwaysTemplate))"#, "bbbbbbbb"),
    ])
    func codeChoosesTheRendering(view: String, expected: String) throws {
        let source = """
            import SwiftUI
            import UIKit
            let green = Color(red: 0, green: 1, blue: 0)
            #Preview(traits: .sizeThatFitsLayout) { \(view) }
            """
        #expect(try colors(across: scene(source, file: "App/Flag.swift")) == expected)
    }

    @Test func aFileThatABrowserWouldShowOtherwiseIsEmbeddedAsADrawing() throws {
        let exif: [UInt8] = [0xFF, 0xE1, 0, 8] + Array("Exif\0\0".utf8)
        let photo = Array(SampleImages.jpeg.prefix(2)) + exif + SampleImages.jpeg.dropFirst(2)
        let bare = Array("<svg width='64' height='64'><rect width='64' height='64'/></svg>".utf8)
        for image in [photo, bare] {
            #expect(try scene("<UIImageView image='flag'/>", image: image).svg(title: "").contains("data:image/png"))
        }
    }

    @Test func layersOfImagesStayInRegisterWhenSqueezed() throws {
        let layer = "<UIImageView image='flag' width='320' height='320'/>"
        let scene = try scene("<LMLayerView>\(layer)\(layer)</LMLayerView>")
        let canvas = Preview(scene, options: Preview.Options(fitting: CellSize(width: 50, height: 5), isInColor: true))
            .canvas
        #expect(
            canvas.row(2).map { letter(for: $0.style.background?.rgb ?? 0) }.joined().filter { $0 != "." }
                == "rrrrrbbbbb")
    }

    @Test func aRepeatedImageIsEmbeddedOnce() throws {
        let scene = try scene(
            "<LMRowView spacing='0'><UIImageView image='flag'/><UIImageView image='flag'/></LMRowView>")
        #expect(scene.svg(title: "").ranges(of: "base64").count == 1)
        #expect(try colors(across: scene) == "rrbbrrbb")
    }

    /// A width and a height of 60,000.
    private nonisolated static let enormousSize: [UInt8] = [0, 0, 0xEA, 0x60, 0, 0, 0xEA, 0x60]
    private nonisolated static let faults: [([UInt8], String)] = [
        (Array(SampleImages.png.prefix(60)), "it is damaged"),
        (Array(SampleImages.png.dropLast(30)), "its end is missing"),
        (Array(SampleImages.jpeg.dropLast(30)), "its end is missing"),
        (Array(SampleImages.pdf.prefix(200)), "it is damaged"),
        (Array(SampleImages.svg.dropLast(6)), "does not start with a size"),
        (Array("no image".utf8), "does not start with a size"),
        (Array(SampleImages.png.prefix(16)) + enormousSize, "50 million pixels"),
    ]

    @Test(arguments: faults)
    func aDamagedOrEnormousImageIsAWarningAndAStandIn(bytes: [UInt8], reason: String) throws {
        let scene = try scene("<UIImageView image='flag' width='128' height='64'/>", image: bytes)
        let warning = try #require(scene.undrawnImages.first).warning.description
        #expect(warning.hasPrefix("Assets.xcassets/flag.imageset/flag.img:1:1: warning: a box stands in"))
        #expect(warning.contains(reason))
        #expect(scene.svg(title: "").contains(">flag</text>"))
        let picture = Preview(scene, options: Preview.Options(isInColor: true)).canvas.lines.joined()
        #expect(picture.contains("flag") && picture.contains("╌"))
    }

    @Test func anImageCannotShowAnotherFile() throws {
        let secret = Folders.package.appending("Stories/Assets.xcassets/island.imageset/island.svg")
        let svg = """
            <svg xmlns="http://www.w3.org/2000/svg" width="128" height="64">\
            <image href="file://\(secret)" width="128" height="64" preserveAspectRatio="none"/></svg>
            """
        #expect(DiskFiles().kind(of: secret) == .file)
        #expect(try colors(across: scene("<UIImageView image='flag'/>", image: Array(svg.utf8))) == "........")
    }
}
