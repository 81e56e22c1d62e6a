import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax

/// Lists the previews of one file: each `#Preview`, and each child of a `PreviewProvider`.
struct PreviewScanner {
    private(set) var listing = StoryListing()

    private let file: SwiftFile
    private let constants: PreviewConstants
    private var takenIDs: Set<String> = []

    init(_ file: SwiftFile) {
        self.file = file
        constants = PreviewConstants(file)
        guard file.contains("#Preview") || file.contains("PreviewProvider") || file.contains("var previews") else {
            return
        }
        scan(file.declarations, within: nil, skipping: Platforms.sign(in: file))
    }

    /// - Parameter reason: Why the previews here are left out, if they are.
    private mutating func scan(_ declarations: [DeclarationSyntax], within outer: String?, skipping reason: String?) {
        for declaration in declarations {
            let reason = reason ?? unavailability(of: declaration)
            switch declaration.kind {
            case .conditional(let conditional):
                let active = conditional.branches.firstIndex { $0.condition.map(Platforms.conditions.holds) ?? true }
                for (index, branch) in conditional.branches.enumerated() {
                    let inactive = index == active ? nil : "it is within an #if that does not hold for iOS in debug"
                    scan(branch.elements, within: outer, skipping: reason ?? inactive)
                }
            case .macroExpansion(let name, let arguments) where name.text == "Preview":
                addMacro(declaration, arguments: arguments, skipping: reason)
            case .type(let type) where type.keyword != .protocol && mayHoldPreviews(declaration):
                let name = [outer, type.extendedType?.description ?? type.name].compactMap(\.self).joined(
                    separator: ".")
                addProvider(declaration, type, named: name, skipping: reason)
                scan(type.members.declarations, within: name, skipping: reason)
            case .broken(_, let error) where reason == nil && outer == nil && mayHoldPreviews(declaration):
                listing.loseStories(to: error)
            default:
                break
            }
        }
    }

    private func mayHoldPreviews(_ declaration: DeclarationSyntax) -> Bool {
        file.contains("#Preview", in: declaration.range) || file.contains("var previews", in: declaration.range)
    }

    private func unavailability(of declaration: DeclarationSyntax) -> String? {
        Platforms.isUnavailable(declaration, in: file) ? "it is marked as unavailable on iOS" : nil
    }

    private mutating func addMacro(
        _ declaration: DeclarationSyntax, arguments: [ArgumentSyntax], skipping reason: String?
    ) {
        let location = file.location(at: declaration.keywordOffset)
        let isWidget = arguments.contains { $0.label == "as" }
        if let reason = reason ?? (isWidget ? "it is a widget's" : nil) {
            listing.skippedStories.append((location, reason))
            return
        }
        guard let body = arguments.lazy.compactMap(\.value.closure).first else { return }
        let parts = PreviewBlock(body.statements).parts
        var code: PreviewCode
        if parts.count == 1, case .view(let view) = parts[0].part {
            code = PreviewCode(prelude: parts[0].prelude, view: ViewChain(view))
        } else {
            code = PreviewCode(
                view: ViewChain(grouping: body.statements, mentioning: body.mentionedNames, at: declaration.range))
            code.firstView = body.statements.firstView
        }
        let values = arguments.filter { $0.value.closure == nil }
        let name = values.first.flatMap { $0.label == nil ? $0.value : nil }
        let traits = values.drop { $0.label != "traits" }.map(\.value)
        add(code, named: name, traits: traits, of: declaration, at: declaration.keywordOffset)
    }

    /// A type may conform through a protocol of the app's own, so any static `previews` of views makes a provider.
    private mutating func addProvider(
        _ declaration: DeclarationSyntax, _ type: TypeDeclarationSyntax, named name: String, skipping reason: String?
    ) {
        let conforms = type.inherited.contains { $0.description.hasSuffix("PreviewProvider") }
        var bodies: [String: CodeBlock] = [:]
        var isProvider = false
        for member in Platforms.conditions.active(type.members.declarations) {
            if case .broken("previews", let error) = member.kind, reason == nil {
                listing.loseStories(to: error)
            }
            guard member.isStatic, case .variables(let variables, _) = member.kind, let variable = variables.first,
                let property = variable.name
            else { continue }
            bodies[property] = variable.accessors.first { $0.keyword == "get" }?.body
            if property == "previews" {
                isProvider =
                    conforms
                    || (variable.type?.description == "some View" && file.contains("Preview", in: declaration.range))
            }
        }
        guard isProvider, let previews = bodies["previews"] else { return }
        if let reason {
            listing.skippedStories.append((file.location(at: declaration.keywordOffset), reason))
            return
        }
        do {
            let splitter = try ProviderSplitter(
                previews, of: name, bodies: bodies, constants: constants, at: declaration.range)
            for code in splitter.children { add(code, of: declaration, at: code.view.base.range.lowerBound) }
            if splitter.children.isEmpty {
                listing.skippedStories.append((file.location(at: declaration.keywordOffset), "it has no view for iOS"))
            }
        } catch {
            listing.loseStories(to: error)
        }
    }

    private mutating func add(
        _ code: PreviewCode, named name: ExpressionSyntax? = nil, traits macroTraits: [ExpressionSyntax] = [],
        of declaration: DeclarationSyntax, at offset: Int
    ) {
        let location = file.location(at: offset)
        let traits = PreviewTraits(of: code, macroTraits: macroTraits, constants: constants)
        // Only widgets and live activities have a context.
        let isWidget = code.view.argument(of: "previewContext") != nil
        if let reason = traits.otherDevice.map({ "it is for the device \($0.excerpt)" })
            ?? (isWidget ? "it is a widget's" : nil)
        {
            listing.skippedStories.append((location, reason))
            return
        }
        let written = (name ?? code.view.argument(of: "previewDisplayName")).flatMap {
            constants.value(of: $0, in: code)?.text
        }
        let displayName = written.map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(200) }
        var story = Story(
            component: file.path.removingSuffix(".swift") ?? file.path,
            name: displayName.flatMap { $0.isEmpty ? nil : String($0) } ?? code.typeName ?? "Preview",
            location: location,
            source: PreviewSource(code: traits.code, file: file, range: declaration.range, offset: offset))
        story.origin = .preview
        story.isEvaluated = true
        story.showsAppSource = true
        story.traits = traits.overrides
        story.subjects = [code.typeName].compactMap(\.self) + file.ownTypes(namedIn: declaration)
        describe(&story, by: DocComment(file.doc(of: declaration)))
        listing.stories.append(withFreeID(story))
    }

    /// A doc comment may give a preview tags, variants and the like. A mistake in one must not cost the preview.
    private mutating func describe(_ story: inout Story, by comment: DocComment) {
        story.doc = comment.prose.isEmpty ? nil : comment.prose
        for attribute in comment.attributes {
            do { try story.set(attribute.name, to: attribute.value, at: story.location) } catch {
                listing.problems.append(error.asWarning)
            }
        }
    }

    private mutating func withFreeID(_ story: Story) -> Story {
        var candidate = story
        var number = 1
        while !takenIDs.insert(candidate.id).inserted {
            number += 1
            candidate = story.numbered(number)
        }
        return candidate
    }
}

extension SwiftFile {
    /// The file's own top-level types that a declaration names. A preview of a view is most often beside it.
    func ownTypes(namedIn declaration: DeclarationSyntax) -> [String] {
        let words = Set(text(in: declaration.range).identifiers)
        return Platforms.conditions.active(declarations).compactMap { other in
            guard case .type(let type) = other.kind, words.contains(type.name[...]) else { return nil }
            return type.name
        }
    }
}
