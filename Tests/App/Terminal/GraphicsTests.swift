import StoryboxCanvas
import StoryboxSupport
import Testing

@testable import StoryboxTerminal

struct GraphicsTests {
    private func keys(_ text: String) -> [Input] { text.unicodeScalars.map { .key(Key($0)) } }

    private func probe(answering answers: String) -> GraphicsProbe {
        var probe = GraphicsProbe()
        _ = probe.ask(isMultiplexed: false)
        #expect(probe.removingAnswers(from: keys("j" + answers + "k")) == keys("jk"))
        #expect(!probe.isWaiting)
        return probe
    }

    @Test(arguments: [
        ("\u{1B}P>|kitty(0.26.5)\u{1B}\\\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c", GraphicsProtocol.kitty),
        ("\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;4c", .kitty),
        ("\u{1B}P>|iTerm2 3.5.0\u{1B}\\\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;4c", .iterm2),
        ("\u{1B}P>|XTerm(379)\u{1B}\\\u{1B}[?63;1;2;4;6c", .sixel),
        ("\u{1B}_Gi=31;ENOTSUP\u{1B}\\\u{1B}[?64;1;42c", nil),
        ("\u{1B}[?4;6c", nil),
    ])
    func theAnswersNameAProtocolAndRunNoCommand(answers: String, expected: GraphicsProtocol?) {
        #expect(probe(answering: answers).graphics == expected)
    }

    @Test func sizesComeWithTheirHeightFirst() {
        let probe = probe(answering: "\u{1B}[6;20;9t\u{1B}[4;480;720t\u{1B}[?1;2c")
        #expect(probe.cellSize == PixelSize(width: 9, height: 20))
        #expect(probe.windowSize == PixelSize(width: 720, height: 480))
    }

    @Test func anAnswerMayArriveInPiecesAmongOtherKeys() {
        var probe = GraphicsProbe()
        _ = probe.ask(isMultiplexed: false)
        #expect(probe.removingAnswers(from: keys("\u{1B}")) == keys("\u{1B}"))
        #expect(probe.removingAnswers(from: keys("\u{1B}[1;5A\u{1B}P>|qui")) == keys("\u{1B}[1;5A"))
        #expect(probe.removingAnswers(from: keys("t kitty\u{1B}")) == [])
        #expect(probe.removingAnswers(from: keys("\\q")) == keys("q"))
        #expect(probe.graphics == .kitty)
    }

    @Test func aMultiplexerHidesTheOuterTerminal() {
        #expect(TerminalProfile(environment: ["TERM": "xterm-kitty"]).likelyGraphics == .kitty)
        #expect(TerminalProfile(environment: ["TERM": "xterm", "LC_TERMINAL": "iTerm2"]).likelyGraphics == .iterm2)
        #expect(TerminalProfile(environment: ["TERM": "tmux", "LC_TERMINAL": "iTerm2"]).likelyGraphics == nil)
    }

    @Test func aLargeSixelPictureIsSentInTilesThatXtermTakes() throws {
        let size = PixelSize(width: 1100, height: 1100)
        let svg =
            "<svg xmlns='http://www.w3.org/2000/svg' width='1100' height='1100'><rect width='1100' height='1100'/></svg>"
        let raster = Raster(
            area: CellRect(x: 2, y: 1, width: 110, height: 55), bitmap: try Bitmap(svg: svg, size: size))
        let tiles = raster.escapeSequence(.sixel).matches(of: /\e\[(\d+;\d+)H\eP[\d;]*q"1;1;(\d+;\d+)/)
        #expect(
            tiles.map { "\($0.1) \($0.2)" } == ["2;3 1000;960", "2;103 100;960", "50;3 1000;138", "50;103 100;138"])
    }
}
