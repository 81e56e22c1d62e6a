import Storybox
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxCommands

/// Follows each page of the docs in a new catalog. A block's fence names its language and the file that it is.
/// Tests/Libraries/Client/run compiles and runs the Swift blocks.
@MainActor
struct DocsExampleTests {
    /// A fenced block of code.
    private struct CodeBlock {
        let language: String
        let file: String?
        var lines: [String] = []
    }

    nonisolated private static var pages: [String] {
        let docs = (try? DiskFiles().entries(in: Folders.package.appending("docs"))) ?? []
        return ["README.md"] + docs.filter { $0.path.fileExtension == "md" }.map { "docs/" + $0.path.name }
    }

    /// These need a terminal, so they are only parsed.
    private static let interactive = ["browse", "share"]

    @Test(arguments: pages) func examplesWork(page: String) throws {
        let repository = try GitProject([:])
        defer { withExtendedLifetime(repository) {} }
        var workingFolder = repository.root
        let blocks = try blocks(of: page)
        if !blocks.flatMap(\.lines).contains(where: { $0.hasPrefix("storybox init") }) {
            expectSuccess(["init"], in: workingFolder)
            try repository.commit()
        }
        for block in blocks {
            switch block.language {
            case "sh":
                for line in block.lines { try follow(words(of: line), in: &workingFolder) }
            case "swift":
                #expect(block.file != nil, "a Swift block must name its file")
            case "text":
                continue
            default:
                let file = try #require(block.file, "a block of '\(block.language)' must name its file")
                try DiskFiles().replace(workingFolder.appending(file), text: block.lines.joined(separator: "\n"))
                if block.language == "xml" {
                    #expect(!Run(["list", file], in: workingFolder).out.isEmpty, "\(file) has no story")
                }
            }
        }
        // Only a package's own executable can render its stories.
        guard DiskFiles().kind(of: workingFolder.appending("Package.swift")) == nil else { return }
        expectSuccess(["render", ".", "--play", "--strict"], in: workingFolder)
        expectSuccess(["tokens", ".", "--strict"], in: workingFolder)
    }

    @Test(arguments: pages) func commandsInProseAndConfigurationParse(page: String) throws {
        let text = try DiskFiles().text(of: Folders.package.appending(page))
        for match in text.matches(of: /(?:`|\/bin\/)storybox (?<arguments>[^`"\n]+)/) {
            let arguments = String(match.arguments)
            #expect(throws: Never.self, "storybox \(arguments)") { try Invocation(words(of: arguments)) }
        }
    }

    @Test(arguments: pages) func linksLeadSomewhere(page: String) throws {
        let file = Folders.package.appending(page)
        for link in try DiskFiles().text(of: file).matches(of: /\]\((?<path>[^):#]*)(?:#(?<anchor>[^)]+))?\)/) {
            let target = link.path.isEmpty ? file : file.parent.appending(String(link.path))
            #expect(DiskFiles().kind(of: target) == .file, "\(link.path)")
            guard let anchor = link.anchor else { continue }
            #expect(try anchors(in: target).contains(String(anchor)), "\(link.path)#\(anchor)")
        }
    }

    @Test func theReadmeNamesEveryPage() throws {
        let readme = try DiskFiles().text(of: Folders.package.appending("README.md"))
        #expect(Self.pages.count > 1)
        for page in Self.pages.dropFirst() { #expect(readme.contains("(\(page))")) }
    }

    /// What a link can name in a page: `## Adding a view` gives `adding-a-view`.
    private func anchors(in page: FilePath) throws -> [String] {
        let headings = try DiskFiles().text(of: page).split(separator: "\n").filter { $0.hasPrefix("#") }
        return headings.map { heading in
            let title = heading.drop { $0 == "#" || $0 == " " }
            return title.lowercased().replacing(" ", with: "-")
        }
    }

    /// Runs or checks one command of a shell block.
    private func follow(_ words: [String], in folder: inout FilePath) throws {
        let arguments = Array(words.dropFirst())
        switch words.first {
        case "cd":
            folder = folder.appending(arguments.joined())
        case "make":
            let makefile = try DiskFiles().text(of: Folders.package.appending("Makefile"))
            for goal in arguments where !goal.contains("=") { #expect(makefile.contains("\n\(goal):")) }
        case "storybox":
            let invocation = try Invocation(arguments)
            _ = try invocation.traits()
            _ = try invocation.args()
            let isPlaceholder = invocation.operand?.hasPrefix("path/to/") == true
            if !Self.interactive.contains(invocation.command.name), !isPlaceholder {
                expectSuccess(arguments, in: folder)
            }
        default:
            return
        }
    }

    private func expectSuccess(_ arguments: [String], in folder: FilePath) {
        let run = Run(arguments, in: folder)
        #expect(run.status == 0, "storybox \(arguments.joined(separator: " ")): \(run.errors + run.out)")
    }

    /// A command's words, up to any comment, pipe or redirection.
    private func words(of line: String) -> [String] {
        let words = line.matches(of: /'(?<quoted>[^']*)'|\S+/).map { String($0.quoted ?? line[$0.range]) }
        return words.prefix { !["#", "|", ">"].contains($0) }
    }

    private func blocks(of page: String) throws -> [CodeBlock] {
        var blocks: [CodeBlock] = []
        var isInside = false
        let text = try DiskFiles().text(of: Folders.package.appending(page))
        for line in text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init) {
            if let fence = line.removingPrefix("```")?.split(separator: " ").map(String.init) {
                isInside.toggle()
                if isInside { blocks.append(CodeBlock(language: fence.first ?? "text", file: fence.dropFirst().first)) }
            } else if isInside {
                blocks[blocks.count - 1].lines.append(line)
            }
        }
        return blocks
    }
}
