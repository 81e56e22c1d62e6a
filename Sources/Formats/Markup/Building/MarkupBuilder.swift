import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// What instructions have set so far. A component starts with its own, and an included document with a copy.
struct MarkupScope {
    var values: MarkupValues
    var templates = Templates()
    /// Whether the last `<?case?>` named a system other than iOS, and no `<?end?>` has followed.
    var isSkipping = false
}

/// Turns a document's elements into views, in document order, since an instruction affects all that follows it.
@MainActor
final class MarkupBuilder {
    private(set) var diagnostics: [Diagnostic] = []
    var scope: MarkupScope
    let fragments: Fragments
    /// The story's file, then the components and documents that are being expanded. One that comes twice is a cycle.
    var expansionChain: [String]
    /// The scope after a component's preamble, by the component's location, so that each preamble is read once.
    var componentScopes: [SourceLocation: MarkupScope] = [:]
    private(set) var budget = ViewBudget()
    private let elements: [String: CompiledElement]
    private var depth = 0
    /// How many elements have been made by code or from documents.
    private var elementCount = 0

    /// - Parameter expectsOwner: Whether an app would supply the values of bindings,
    ///   so that an unbound one is no mistake.
    init(context: StoryContext, file: FilePath, elements: [String: CompiledElement], expectsOwner: Bool) {
        self.elements = elements
        scope = MarkupScope(values: MarkupValues(context: context, folder: file.owningFolder))
        scope.values.args = BoundArg.args(of: context)
        scope.values.expectsOwner = expectsOwner
        fragments = Fragments(context: context)
        expansionChain = [file.relative(to: context.project.root)]
    }

    var values: MarkupValues {
        get { scope.values }
        set { scope.values = newValue }
    }

    func warn(_ problem: MarkupProblem, at location: SourceLocation) {
        diagnostics.append(.warning(problem, at: location))
    }

    func report(_ found: [Diagnostic]) {
        diagnostics += found
    }

    /// The one view among `nodes`. It is an error if there is none, or more.
    func onlyView(in nodes: [XMLNode], at location: SourceLocation) throws(Diagnostic) -> ViewNode {
        let views = try children(nodes, of: "story", accepting: .views, at: location)
        guard views.count == 1 else { throw .error(MarkupProblem.viewCount(views.count), at: location) }
        return views[0]
    }

    /// Builds the children of an element.
    /// - Parameters:
    ///   - parent: The element's name, for messages.
    ///   - contents: What an element of that kind can hold.
    func children(
        _ nodes: [XMLNode], of parent: String, accepting contents: Contents, at location: SourceLocation
    ) throws(Diagnostic) -> [ViewNode] {
        var views: [ViewNode] = []
        // An instruction such as `<?leftView?>` gives the next view a slot, even in a kind that takes no other views.
        var slot: String?
        depth += 1
        defer { depth -= 1 }
        for node in nodes {
            let acceptsView = slot != nil || contents.acceptsViews
            switch node {
            case .instruction(let instruction) where instruction.isPlatformSwitch:
                scope.isSkipping = instruction.startsOtherPlatform
            case _ where scope.isSkipping:
                continue
            case .instruction(let instruction) where contents.slots.contains(instruction.target):
                slot = instruction.target
            case .instruction(let instruction) where instruction.target == "include" && acceptsView:
                try countView(at: instruction.location)
                views.append(try included(by: instruction))
                views[views.count - 1].placement.slot = slot
                slot = nil
            case .instruction(let instruction):
                views += try follow(instruction, in: contents)
            case .text(let text):
                guard Self.isBlank(text) else { throw .error(MarkupProblem.textContent(text.trimmed), at: location) }
            case .element(let element) where acceptsView || contents.elements[element.name] != nil:
                views.append(try view(element, in: contents))
                views[views.count - 1].placement.slot = slot
                slot = nil
            case .element(let element):
                warn(ofDropped: element, from: parent, accepting: contents)
            }
        }
        return views
    }

    /// Indentation is nearly always ASCII, which is much faster to test by bytes.
    private static func isBlank(_ text: String) -> Bool {
        text.utf8.allSatisfy { $0 <= UInt8(ascii: " ") } || text.allSatisfy(\.isWhitespace)
    }

    private func warn(ofDropped element: XMLElement, from parent: String, accepting contents: Contents) {
        if let nearest = element.name.nearest(in: contents.elements.keys) {
            warn(.unknownView(element.name, nearest: nearest), at: element.location)
        } else {
            warn(.childDropped(element.name, parent: parent), at: element.location)
        }
    }

    /// Carries an instruction out. One that the parent reads itself, such as `<?sectionBreak?>`, becomes a child.
    private func follow(_ instruction: XMLInstruction, in contents: Contents) throws(Diagnostic) -> [ViewNode] {
        switch instruction.target {
        case "properties":
            try loadTemplates(instruction)
        case "strings":
            if !values.addStringTable(named: instruction.data) {
                warn(.missingFile(instruction.data, kind: "string table"), at: instruction.location)
            }
        case let target where contents.instructions.contains(target):
            return [.instruction(target, data: instruction.data)]
        case let target where target.hasPrefix("xml"):
            // XML reserves these for other tools, as in `<?xml-stylesheet?>`.
            break
        case let target:
            var known = contents.slots.union(contents.instructions).union(["properties", "strings", "case", "end"])
            if contents.acceptsViews { known.insert("include") }
            warn(.unknownInstruction(target, nearest: target.nearest(in: known)), at: instruction.location)
        }
        return []
    }

    private func countView(at location: SourceLocation) throws(Diagnostic) {
        do { try budget.countView(atDepth: depth) } catch { throw .error(error, at: location) }
    }

    func count(textBytes: Int, at location: SourceLocation) throws(Diagnostic) {
        budget.countText(bytes: textBytes)
        do { try budget.checkText() } catch { throw .error(error, at: location) }
    }

    private func view(_ element: XMLElement, in parent: Contents) throws(Diagnostic) -> ViewNode {
        try countView(at: element.location)
        try count(textBytes: element.attributes.reduce(0) { $0 + $1.value.utf8.count }, at: element.location)
        if let component = try fragments.component(named: element.name) {
            return try view(element, definedBy: component)
        }
        if let compiled = elements[element.name] { return try view(element, madeBy: compiled) }
        if let placed = placeable(for: element, in: parent) { return try view(element, madeBy: placed.view) }
        let name = element.name == "root" ? RootHost.elementName(for: element) : element.name
        let kind = parent.elements[name] ?? Elements.kinds[name] ?? standIn(for: element, in: parent)
        var view = ViewNode(kind, name: name)
        view.source = element.location
        try applyAttributes(element.attributes, to: &view)
        view.children = try children(
            element.children, of: name, accepting: type(of: view.kind).contents, at: element.location)
        return view
    }

    /// A use of a Swift view. The attributes that it does not read itself go to its root view.
    private func view(_ element: XMLElement, madeBy compiled: CompiledElement) throws(Diagnostic) -> ViewNode {
        var readNames: Set<String> = []
        let read: ElementUse.AttributeReader = { [self] name, type in
            readNames.insert(name)
            guard let attribute = element.attributes.first(where: { $0.name == name }) else { return nil }
            return value(of: attribute, as: type)
        }
        let content = try children(element.children, of: element.name, accepting: .views, at: element.location)
        var use = ElementUse(context: values.context, location: element.location, children: content, read: read)
        use.key = "element \(elementCount)"
        elementCount += 1
        var found: [Diagnostic] = []
        var view = try compiled(use, &found)
        report(found)
        view.name = element.name
        try applyAttributes(element.attributes.filter { !readNames.contains($0.name) }, to: &view)
        return view
    }

    private func standIn(for element: XMLElement, in parent: Contents) -> StandIn {
        if let fault = values.project.components.faultsByName[element.name] {
            report([fault.asWarning])
            return StandIn(element.name)
        }
        let known = Array(Elements.kinds.keys) + parent.elements.keys + elements.keys + values.project.components.names
        warn(.unknownView(element.name, nearest: element.name.nearest(in: known)), at: element.location)
        return StandIn(element.name)
    }
}

extension MarkupBuilder {
    /// The app's own view of this name. An element with views in it describes a class of MarkupKit's, and is not one.
    fileprivate func placeable(for element: XMLElement, in parent: Contents) -> (any PlaceableSource)? {
        guard parent.elements[element.name] == nil, Elements.kinds[element.name] == nil, element.elements.isEmpty else {
            return nil
        }
        return values.context.placeable(element.name)
    }
}
