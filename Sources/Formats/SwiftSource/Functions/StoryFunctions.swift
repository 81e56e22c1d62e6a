import StoryboxBridge
import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxDiscovery
import StoryboxEvaluator
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax

/// The `story_`, `element_` and `owner_` functions of one file, ready to be evaluated.
struct StoryFunctions: Sendable {
    private(set) var listing = StoryListing()
    private(set) var parts = SwiftParts()

    init() {}

    init(in file: SwiftFile) {
        let scanner = SwiftScanner(file)
        let active = Set(Self.activeFunctions(in: file.declarations))
        func isActive(_ function: DiscoveredFunction) -> Bool {
            function.conditions.isEmpty || active.contains(ObjectIdentifier(function.declaration))
        }

        listing.problems = scanner.diagnostics
        listing.isOutOfDate = scanner.hasLostFunctions
        for function in scanner.stories where isActive(function) { addStory(function) }
        for function in scanner.elements where isActive(function) { addElement(function) }
        for function in scanner.owners where isActive(function) {
            parts.owners[function.name] = Evaluation.owner(at: function.place) { context in
                context.project.program(for: function.location.file)
            } code: { interpreter, site in
                try function.call(in: interpreter, at: site)
            }
        }
    }

    private mutating func addStory(_ function: DiscoveredFunction) {
        do {
            var story = try Story(
                function: function.name, of: function.type, at: function.location,
                docs: [function.typeDoc, function.doc], source: FunctionSource(function: function))
            story.isEvaluated = true
            story.subjects = function.text.identifiers.filter { $0.first?.isUppercase == true }.map(String.init)
            listing.stories.append(story)
        } catch {
            listing.problems.append(error)
        }
    }

    private mutating func addElement(_ function: DiscoveredFunction) {
        let element: CompiledElement = { use, diagnostics throws(Diagnostic) in
            let run = Evaluation.current(in: use.context, of: use.context.project.program(for: function.location.file))
            return try run.element(named: function.name, at: function.place, for: use, diagnostics: &diagnostics) {
                try function.call(in: $0, at: $1, with: [(nil, $2)])
            }
        }
        parts.elements[function.name] = element
    }

    /// Those that no `#if` leaves out.
    private static func activeFunctions(in declarations: [DeclarationSyntax]) -> [ObjectIdentifier] {
        Platforms.conditions.active(declarations).flatMap { declaration in
            guard case .type(let type) = declaration.kind else { return [ObjectIdentifier(declaration)] }
            return activeFunctions(in: type.members.declarations)
        }
    }
}

private struct FunctionSource: StorySource {
    let function: DiscoveredFunction
    let language: SourceLanguage = .swift

    func text(in project: Project) -> String { function.text }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let run = Evaluation.current(in: context, of: context.project.program(for: function.location.file))
        return try run.story(at: function.place, isBody: false, in: context, diagnostics: &diagnostics) {
            try function.call(in: $0, at: $1)
        }
    }
}

extension DiscoveredFunction {
    fileprivate var place: CodePlace { CodePlace(file: location.file, offset: declaration.keywordOffset) }

    fileprivate func call(in interpreter: Interpreter, at site: CodeSite, with arguments: Interpreter.Arguments = [])
        throws -> Value
    {
        let owner = try interpreter.type(named: type, inFile: location.file)
        return try interpreter.call(function, on: .type(owner), arguments, at: site)
    }
}
