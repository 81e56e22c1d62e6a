import Foundation
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// Which changes on disk matter to a catalog, and that it then shows what a fresh one would.
@MainActor
final class ReloadingTests {
    private let root = FilePath(NSTemporaryDirectory()).appending(UUID().uuidString)

    init() throws {
        try write("<LMRowView><UILabel text='@word'/><?include Part?></LMRowView>", to: "Stories/A.xml")
        try write("<UILabel text='part'/>", to: "Stories/Part.xml")
        try write("word = one;", to: "en.lproj/Localizable.strings")
        try write("", to: "build.log")
        try write("{}", to: "status.json")
        try write("<testsuites/>", to: "junit.xml")
        try write("", to: "App/Model.swift")
    }

    deinit {
        try? FileManager.default.removeItem(atPath: root.description)
    }

    private func write(_ text: String, to name: String) throws {
        try DiskFiles().replace(root.appending(name), text: text)
    }

    private func texts(in catalog: Catalog) throws -> [String] {
        try Rendered(catalog.render(try #require(catalog.stories.first))).texts
    }

    @Test(arguments: [
        ("build.log", "more"), ("notes.md", "new"), ("status.json", "{\"done\": 2}"),
        ("junit.xml", "<testsuites tests='2'/>"), ("out/report.xml", "<testsuites/>"), ("out/shot.png", ""),
    ])
    func aFileThatNoStoryNeedsDoesNotMatter(name: String, text: String) throws {
        let catalog = Catalog(files: DiskFiles(), path: root)
        _ = try texts(in: catalog)
        try write(text, to: name)
        #expect(!catalog.isAffected(by: root.appending(name)))
        #expect(!catalog.isAffected(by: root.appending("out")))
    }

    @Test(arguments: [true, false])
    func aSwiftFileMattersOnlyWithCodeSinceItMayGainAPreview(evaluatesCode: Bool) throws {
        let catalog = Catalog(files: DiskFiles(), path: root, evaluatesCode: evaluatesCode)
        try write("more", to: "App/Model.swift")
        #expect(catalog.isAffected(by: root.appending("App/Model.swift")) == evaluatesCode)
    }

    @Test func aFileThatDidNotMatterIsFoundOnceItDoes() throws {
        let catalog = Catalog(files: DiskFiles(), path: root)
        try write("<svg width='30' height='12'/>", to: "logo.png")
        #expect(!catalog.isAffected(by: root.appending("logo.png")))
        try write("<UIImageView image='logo'/>", to: "Stories/A.xml")
        let newer = catalog.reloaded(after: [root.appending("Stories/A.xml")])
        #expect(newer.render(try #require(newer.stories.first)).scene?.root.frame.numbers == "0 0 30 12")
    }

    @Test(arguments: [
        ("junit.xml", "<UILabel/>"), ("status.json", "{\"a\": {\"$value\": 1}}"), ("Kit/B.xml", "<UILabel/>"),
    ])
    func aFileMattersOnceItHoldsStoriesOrTokens(name: String, text: String) throws {
        let catalog = Catalog(files: DiskFiles(), path: root)
        try write(text, to: name)
        let topLevel = root.appending(FilePath(name).components[0])
        #expect(catalog.isAffected(by: topLevel))
    }

    @Test(arguments: [
        ("en.lproj/Localizable.strings", "word = two;", ["two", "part"]),
        ("Stories/Part.xml", "<UILabel text='new'/>", ["one", "new"]),
        ("Stories/Localizable.strings", "word = nearer;", ["nearer", "part"]),
        ("Stories/0.xml", "<UILabel text='first'/>", ["first"]),
    ])
    func whatAStoryDependsOnIsReadAgain(name: String, text: String, expected: [String]) throws {
        let catalog = Catalog(files: DiskFiles(), path: root)
        #expect(try texts(in: catalog) == ["one", "part"])
        try write(text, to: name)
        #expect(catalog.isAffected(by: root.appending(name)))
        #expect(try texts(in: catalog.reloaded(after: [root.appending(name)])) == expected)
    }

    @Test func whatHasNotChangedIsNotReadAgain() throws {
        let catalog = Catalog(files: DiskFiles(), path: root)
        _ = try texts(in: catalog)
        try write("word = unannounced;", to: "en.lproj/Localizable.strings")
        try write("<UILabel text='new'/>", to: "Stories/Part.xml")
        #expect(try texts(in: catalog.reloaded(after: [root.appending("Stories/Part.xml")])) == ["one", "new"])
        #expect(try texts(in: catalog.reloaded()) == ["unannounced", "new"])
    }
}
