import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// Shaped fills, and pictures in a pane that is too small for them.
@MainActor
struct FittingTests {
    private static let form = """
        <LMColumnView layoutMargins="24" spacing="16" width="300">
          <UILabel text="Welcome"/>
          <LMSpacer height="80"/>
          <UITextField placeholder="Email" borderStyle="roundedRect"/>
          <UITextField placeholder="Password" borderStyle="roundedRect"/>
          <UIButton configuration="filled" title="Sign in"/>
        </LMColumnView>
        """

    private func lines(_ markup: String, rows: Int? = nil, isInColor: Bool = false) throws -> [String] {
        let options = Preview.Options(fitting: rows.map { CellSize(width: 60, height: $0) }, isInColor: isInColor)
        return Preview(try Rendered(markup).scene, options: options).canvas.lines
    }

    @Test func aFillHasShapedEdgesInColourAndALineWithout() throws {
        let button = "<UIButton configuration='filled' title='Go' width='64' height='44'/>"
        #expect(try lines(button, isInColor: true) == ["▗▄▄▄▄▄▄▖", "   Go", "▝▀▀▀▀▀▀▘"])
        #expect(try lines(button) == ["╭──────╮", "│  Go  │", "╰──────╯"])
    }

    @Test func aDiscIsAsHighAsItIsWide() throws {
        let disc =
            "<UILabel text='AB' textAlignment='center' width='64' height='64' backgroundColor='red' layer.cornerRadius='32'/>"
        let picture = try lines(disc, isInColor: true)
        #expect(picture.count == 5)
        #expect(picture.dropFirst(2).first?.contains("AB") == true)
    }

    @Test func aFillThatMatchesItsGroundKeepsItsLine() throws {
        let card = "<UIView width='64' height='44' backgroundColor='white' layer.cornerRadius='8'/>"
        #expect(try lines(card, isInColor: true).first == "╭──────╮")
    }

    @Test func emptyRowsGoBeforeAnythingPans() throws {
        // The title takes one row, and each of the three boxes three.
        for rows in 10...16 {
            let picture = try lines(Self.form, rows: rows)
            #expect(picture.count == rows)
            #expect(picture.count { $0.contains("╭") } == 3)
        }
    }

    @Test func theLargestGapIsTheLastToGo() throws {
        let picture = try lines(Self.form, rows: 11)
        #expect(picture.prefix(2).map(\.trimmed) == ["Welcome", ""])
    }

    @Test func boxesAreFlattenedOnlyIfThePictureThenFits() throws {
        let flat = try lines(Self.form, rows: 8)
        #expect(flat.count <= 8)
        #expect(flat.joined().contains("( Email"))
        #expect(try lines(Self.form, rows: 3).count == 10)
    }
}
