import StoryboxAudit
import StoryboxBrowser
import StoryboxCanvas
import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxDiscovery
import StoryboxHighlighting
import StoryboxProject
import StoryboxShare
import StoryboxSnapshots
import StoryboxSupport
import StoryboxTerminal

/// One parser or a few related ones, with the code that uses their result.
/// No bytes may make one trap, hang or exhaust memory.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case markup, nib, strings, xcstrings, tokens, swift, syntax, evaluator, snapshot, baseline, comments, bytes

    @MainActor
    package func run(_ input: [UInt8]) {
        switch self {
        case .markup:
            Catalog(input, at: ["Stories/Input.xml"], beside: Self.resources).showStories()
        case .nib:
            Catalog(input, at: ["Base.lproj/Main.storyboard"], beside: Self.resources).showStories()
        case .strings:
            Catalog(input, at: ["en.lproj/Localizable.strings", "ar.lproj/Localizable.stringsdict"]).formatStrings()
        case .xcstrings:
            Catalog(input, at: ["Localizable.xcstrings"]).formatStrings()
            _ = try? DataDocument(json: String(lossyFileBytes: input), file: "Input.json")
        case .tokens:
            Catalog(input, at: ["Themes/Input.tokens.json"]).resolveThemes()
        case .swift:
            Self.scan(source: String(decoding: input, as: UTF8.self))
        case .syntax:
            SyntaxFuzzing.parse(input)
        case .evaluator:
            EvaluatorFuzzing.run(input)
        case .snapshot:
            Self.compareVariants(of: input)
        case .baseline:
            _ = try? Baseline(text: String(lossyFileBytes: input), file: "Input.json")
        case .comments:
            _ = try? CommentLog(input, file: "Input.jsonl")
            let text = String(decoding: input, as: UTF8.self)
            _ = (StoryLink.words(in: text), text.asPlainLine)
        case .bytes:
            Self.readImageHeader(input)
            for face in (try? FontFace.all(in: input)) ?? [] { _ = face.advances(of: Array("AV fi سلام")) }
            Self.readKeys(String(decoding: input, as: UTF8.self))
        }
    }

    /// Something for a story's references to find.
    private static let resources: [String: String] = [
        "Stories/Part.xml": "<UILabel text='Part'/>",
        "en.lproj/Localizable.strings": #""title" = "Title"; "count" = "%lld of %@";"#,
        "Themes/Plain.tokens.json": ##"""
        {"ink": {"$type": "color", "$value": "#123456"}, "gap": {"$type": "dimension", "$value": "8px"}}
        """##,
    ]

    private static func scan(source: String) {
        _ = SwiftScanner(source, file: "Input.swift")
        for language in [SourceLanguage.swift, .xml] {
            _ = language.highlight(source.withoutLicenceHeader.split(separator: "\n"))
        }
    }

    private static func compareVariants(of input: [UInt8]) {
        guard let variants = try? SnapshotFile(input, storyID: "Input").variants else { return }
        for (old, new) in zip(variants, variants.dropFirst()) {
            _ = VariantChanges.grouping([(new.name, SceneChanges(from: old.views, to: new.views))]).lines()
        }
    }

    private static func readImageHeader(_ input: [UInt8]) {
        let project = Project(around: .root, in: MemoryFiles(bytes: ["input.png": input]))
        _ = try? project.image(named: "input", near: .root, traits: Traits())
    }

    /// The text is read as keys, and as what follows the opening bracket of a paste.
    private static func readKeys(_ text: String) {
        var paste = Paste()
        _ = paste.read(text.utf8)
        let inputs = text.unicodeScalars.map { Input.key(Key($0)) }
        _ = inputs.resolvingEscapeSequences
    }
}
