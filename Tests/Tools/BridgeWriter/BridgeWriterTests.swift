import StoryboxSupport
import StoryboxSyntax
import StoryboxTestSupport
import Testing

@testable import StoryboxBridgeWriter

struct BridgeWriterTests {
    @Test func whatIsCommittedIsWhatItWrites() throws {
        // The formatter has laid the committed files out, which changes only spaces and the commas that end lists.
        func essence(_ text: String) -> [UInt8] { text.utf8.filter { !" \n,".utf8.contains($0) } }

        for (path, text) in try BridgeWriter.files(in: Folders.package) {
            let isCurrent = try essence(DiskFiles().text(of: Folders.package.appending(path))) == essence(text)
            #expect(isCurrent, "\(path) is out of date; run 'make generate'")
        }
    }

    @Test func aNewModifierIsBridgedByItself() throws {
        let source = try bridge(
            "extension View { public func glow(_ color: Color, radius: Double = 2) -> some View { self } }")
        #expect(source.contains(#"member("func glow(_ color: Color, radius: Double = 2) -> some View")"#))
        #expect(source.contains("return call.view(receiver.glow(argument0, radius: argument1))"))
    }

    @Test func aMemberThatCannotCrossIsAnError() {
        #expect(throws: MemberBridge.Unbridged.self) {
            try bridge("extension View { public func tag(_ pair: (Int, Int)) -> some View { self } }")
        }
    }

    private func bridge(_ source: String) throws -> String {
        let file = SwiftFile("public protocol View {}\n" + source, path: "View.swift")
        return try BridgeFile("Test", of: PublicAPI([file])) { _ in true }.source
    }
}
