import Foundation
import StoryboxDesign
import StoryboxStory
import StoryboxSupport
import Testing

@testable import StoryboxBrowser
@testable import StoryboxShare

extension ViewReference {
    static func sample(in story: String = "Card/Plain") -> ViewReference {
        ViewReference(
            state: SavedState(storyID: story), path: "root/#title", name: "UILabel #title",
            source: SourceLocation(file: "Stories/Card.xml", line: 4))
    }
}

@Suite final class CommentFileTests {
    private static let noon = Date(timeIntervalSince1970: 1_718_452_800)
    private static let first =
        #"{"by": "Ada", "comment": "Too tight", "view": "UILabel", "story": "A", "path": "root", "thread": "a1"}"#
    private static let second =
        #"{"by": "Grace", "comment": "Café", "view": "UIView", "story": "B", "path": "root", "thread": "b2"}"#

    private let folder: PrivateFolder
    private var path: FilePath { folder.path.appending("comments.jsonl") }

    init() throws {
        folder = try PrivateFolder(environment: [:])
    }

    private func open() throws -> CommentFile { try CommentFile(at: path, name: "comments.jsonl") }

    private func open(holding bytes: some Sequence<UInt8>) throws -> CommentFile {
        try DiskFiles().overwrite(path, bytes: Array(bytes))
        return try open()
    }

    private func written() throws -> String { String(decoding: try DiskFiles().bytes(of: path), as: UTF8.self) }

    @Test func eachChangeIsOneLineThatSurvivesARestart() throws {
        var view = ViewReference.sample()
        view.state.traits = TraitOverrides(appearance: .dark, textSize: .xxxl)
        view.state.args = ["title": "Say \"hi\""]
        view.state.steps = [ReplayStep(.tap, target: "root/1"), ReplayStep(.playAll)]
        var file = try open()
        #expect(file.append(.comment("Too tight", on: view), by: "Ada", at: Self.noon) == nil)
        let id = try #require(file.log.threads.first).id
        #expect(file.append(.reply("Fixed", to: id), by: "Grace", at: Self.noon) == nil)
        #expect(file.append(.resolve(id), by: "Grace", at: Self.noon) == nil)
        #expect(file.append(.resolve(id), by: "Ada", at: Self.noon) == nil)

        #expect(
            try written().replacing(id, with: "ID") == #"""
                {"by": "Ada", "comment": "Too tight", "view": "UILabel #title", "story": "Card/Plain", \#
                "source": "Stories/Card.xml:4", "traits": {"appearance":"dark","size":"xxxl"}, \#
                "args": {"title":"Say \"hi\""}, "steps": [["tap","root/1"],["play"]], "path": "root/#title", \#
                "time": "2024-06-15T12:00:00Z", "thread": "ID"}
                {"by": "Grace", "reply": "Fixed", "time": "2024-06-15T12:00:00Z", "thread": "ID"}
                {"by": "Grace", "status": "resolved", "time": "2024-06-15T12:00:00Z", "thread": "ID"}

                """#)
        let thread = try #require(try open().log.threads.first)
        #expect(thread.view == view)
        #expect(thread.replies.map(\.text) == ["Fixed"])
        #expect(thread.resolver == "Grace")
    }

    @Test func everyTraitComesBack() throws {
        var view = ViewReference.sample()
        let values = ["dark", "rtl", "ax2", "320x600+20+0", "landscape", "pt-BR", "Sunset", "26"]
        for (trait, value) in zip(TraitName.allCases, values) { try view.state.traits.set(trait, to: value) }
        view.state.showsVariants = true
        var file = try open()
        #expect(file.append(.comment("All", on: view), by: "Ada") == nil)
        #expect(try open().log.threads.map(\.view) == [view])
    }

    @Test func textCannotAddALineOrDriveATerminal() throws {
        var view = ViewReference.sample()
        view.state.args = ["title": "a\n\u{1B}[2J\u{202E}b"]
        var file = try open()
        #expect(file.append(.comment("one\r\n\(Self.second)\u{1B}]0;x\u{7}\u{202E}", on: view), by: "Ada") == nil)
        #expect(file.log.threads.map(\.comment.text) == ["one \(Self.second)␛]0;x␇"])
        #expect(file.log.threads.first?.view == view)
        let line = String(try written().dropLast())
        #expect(line == line.asPlainLine)
    }

    @Test func aCrashAtAnyByteCostsOnlyItsOwnLine() throws {
        let torn = Array(Self.second.utf8)
        for start in ["", Self.first + "\n"] {
            for count in 1..<torn.count {
                let bytes = Array(start.utf8) + torn[..<count]
                let before = try CommentLog(bytes, file: "c")
                let after = try CommentLog(bytes + "\n\(Self.second)\n".utf8, file: "c")
                #expect(before.warnings.count == 1)
                #expect(after.threads.count == before.threads.count + 1)
            }
        }
    }

    @Test(arguments: [#"{"by": "Gra"#, "\0\0\0\0"])
    func aCommentAfterATornLineStartsALineOfItsOwn(tail: String) throws {
        var file = try open(holding: "\(Self.first)\n\(tail)".utf8)
        #expect(file.append(.comment("Next", on: .sample()), by: "Ada") == nil)
        #expect(try open().log.threads.map(\.comment.text) == ["Too tight", "Next"])
        #expect(try written().hasPrefix("\(Self.first)\n\(tail)\n{"))
    }

    @Test(arguments: [
        "\u{FEFF}\(first)\r\n\(second)\r\n", "\(first)\r\(second)", "\n  \(first)  \n\n\u{FEFF}\(second)\n\(first)\n",
    ])
    func lineEndingsMarksAndRepeatsChangeNothing(text: String) throws {
        let log = try open(holding: text.utf8).log
        #expect(log.threads.map(\.comment.text) == ["Too tight", "Café"])
        #expect(log.warnings == [])
    }

    @Test func aFileWithCRLFKeepsIt() throws {
        var file = try open(holding: "\(Self.first)\r\n".utf8)
        #expect(file.append(.resolve("a1"), by: "Ada") == nil)
        #expect(try written().hasSuffix("}\r\n"))
    }

    @Test func bothSidesOfAConflictAreRead() throws {
        let text = "<<<<<<< HEAD\n\(Self.first)\n=======\n\(Self.second)\n>>>>>>> design\n"
        var file = try open(holding: text.utf8)
        #expect(file.log.threads.count == 2)
        #expect(file.log.warnings.map(\.location.line) == [1, 3, 5])
        #expect(
            file.takeNotices().first?.hasPrefix("comments.jsonl:1: this line is skipped: it marks a conflict") == true)
    }

    @Test func theLatestStatusCountsWhateverTheOrderOrTheClock() throws {
        let lines = [
            #"{"by": "Ada", "status": "resolved", "time": "2999-01-02T00:00:00Z", "thread": "a1"}"#,
            #"{"by": "Ada", "status": "open", "time": "2999-01-01T00:00:00Z", "thread": "a1"}"#, Self.first,
        ]
        var file = try open(holding: lines.joined(separator: "\n").utf8)
        #expect(file.log.threads.map(\.isOpen) == [false])
        #expect(file.append(.reopen("a1"), by: "Grace") == nil)
        #expect(file.log.threads.map(\.isOpen) == [true])
    }

    @Test(arguments: [
        (#"{"by": "Ada", "reply": "Yes", "thread": "zz"}"#, "no comment starts the thread 'zz'"),
        (#"{"by": "Ada", "status": "done", "thread": "a1"}"#, #"its "status" cannot be 'done'"#),
        ("# Review", "it is not a JSON object"),
        (
            second.replacing("}", with: #", "time": "1/2/26"}"#),
            #"its "time" is '1/2/26'; write it as 2026-06-15T09:41:00Z"#
        ),
        (second.replacing("b2", with: "a1"), "an earlier comment starts the thread 'a1' too"),
        (second.replacing(#""story""#, with: #""tale""#), #"it has no "story""#),
        (
            second.replacing("}", with: #", "traits": {"appearance": "dim"}}"#),
            "unknown appearance 'dim'; use light, dark"
        ),
    ])
    func aWrongLineIsNamed(line: String, reason: String) throws {
        let log = try open(holding: "\(Self.first)\n\(line)".utf8).log
        #expect(log.threads.count == 1)
        #expect(log.warnings.map(\.description) == ["comments.jsonl:2:1: warning: this line is skipped: \(reason)"])
    }

    @Test(arguments: ["/etc/passwd:1", "../outside.swift:1", "Card.xml:-4"])
    func aSourceOutsideTheProjectIsLeftOut(source: String) throws {
        let line = Self.first.replacing("}", with: #", "source": "\#(source)"}"#)
        #expect(try open(holding: line.utf8).log.threads.map(\.view.source) == [nil])
    }

    @Test(arguments: ["# Notes\n", "{\n  \"code\": false\n}\n", "{}", "# Format\nLike this:\n\(first)\n"])
    func anotherKindOfFileIsRefused(text: String) throws {
        #expect(throws: CommentFileProblem.notComments) { try self.open(holding: text.utf8) }
        #expect(try written() == text)
    }

    @Test func utf16IsRefusedSinceAppendingWouldSpoilIt() throws {
        let bytes = try #require(Self.first.data(using: .utf16))
        #expect(throws: CommentFileProblem.file(.notText(encoding: "UTF-8"))) { try self.open(holding: bytes) }
    }

    @Test func aFileThatGitReplacesIsReadAndWrittenAfresh() throws {
        var file = try open(holding: Self.first.utf8)
        try DiskFiles().replace(path, text: Self.second + "\n")
        file.readChanges()
        #expect(file.log.threads.map(\.id) == ["b2"])
        #expect(file.append(.resolve("a1"), by: "Ada") == .threadHasGone)

        try DiskFiles().replace(path, text: "Something else")
        #expect(file.append(.resolve("b2"), by: "Ada") == .unusableFile(CommentFileProblem.notComments.message))
        #expect(try written() == "Something else")
    }

    @Test func lengthAndSizeHaveLimits() throws {
        var file = try open()
        let longest = String(repeating: "語", count: CommentRequest.longestText)
        #expect(file.append(.comment(longest, on: .sample()), by: "Ada") == nil)
        for text in [longest + "x", "e" + String(repeating: "\u{301}", count: 5000)] {
            #expect(file.append(.comment(text, on: .sample()), by: "Ada") == .tooLong)
        }
        #expect(file.append(.comment(" \n", on: .sample()), by: "Ada") == .empty)
        var large = ViewReference.sample()
        large.state.args = ["title": String(repeating: "x", count: ViewReference.mostBytes)]
        #expect(file.append(.comment("Long", on: large), by: "Ada") == .largeState)

        file = try open(holding: repeatElement(0, count: CommentFile.mostBytes - 10))
        #expect(file.append(.comment("More", on: .sample()), by: "Ada") == .fileIsFull)
    }
}
