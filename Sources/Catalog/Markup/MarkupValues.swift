import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// Reads what markup writes for a property: a literal, `@string`, `$arg`, `{token}`, or any of them escaped by `^`.
struct MarkupValues {
    enum Spelling {
        case attribute(String)
        /// A template is shared by many views, so it cannot bind.
        case template(String)
    }

    /// One property being read, and what turns up on the way.
    struct Reading {
        let property: String
        let type: PropertyType
        let location: SourceLocation
        /// The names that led to the value.
        var names: [String] = []
        var diagnostics: [Diagnostic] = []

        /// Notes a warning and yields no value, so that the property keeps its default.
        mutating func reject(_ problem: MarkupProblem) -> PropertyValue? {
            diagnostics.append(.warning(problem, at: location))
            return nil
        }

        /// A broken resource file is reported, and the story goes on without it.
        mutating func tolerating<Value>(_ read: () throws(Diagnostic) -> Value?) -> Value? {
            do { return try read() } catch { diagnostics.append(error) }
            return nil
        }
    }

    let context: StoryContext
    /// Where the search for resources starts.
    let folder: FilePath
    private let expectsOwner: Bool
    /// Last added first.
    var stringTables = ["Localizable"]

    init(context: StoryContext, folder: FilePath, expectsOwner: Bool) {
        self.context = context
        self.folder = folder
        self.expectsOwner = expectsOwner
    }

    var project: Project { context.project }

    func resource(named name: String, extensions: [String]) -> FilePath? {
        extensions.compactMap {
            project.localizedFiles(named: "\(name).\($0)", locale: context.traits.locale, near: folder).first
        }
        .sorted(nearestTo: folder) { $0 }.first
    }

    func read(_ spelling: Spelling, into reading: inout Reading) throws(Diagnostic) -> PropertyValue? {
        guard reading.type != .ignored else { return nil }
        switch spelling {
        case .attribute(let text):
            if let binding = text.removingPrefix("$"), !binding.isEmpty { return try bound(binding, into: &reading) }
            return try unbound(text, into: &reading)
        case .template(let text):
            // MarkupKit 1.x localised template values and 4.x does not. A key that exists is surely meant as one.
            let isLiteral = text.removingPrefix("@").map { string(for: $0, into: &reading) == nil } ?? false
            return isLiteral ? try literal(text, into: &reading) : try unbound(text, into: &reading)
        }
    }

    private func unbound(_ text: String, into reading: inout Reading) throws(Diagnostic) -> PropertyValue? {
        if let escaped = text.removingPrefix("^") { return try literal(escaped, into: &reading) }
        if let key = text.removingPrefix("@"), !key.isEmpty { return try localized(key, into: &reading) }
        if let name = text.trimmed.removingPrefix("{")?.removingSuffix("}"), !name.isEmpty {
            return try token(name, into: &reading)
        }
        return try literal(text, into: &reading)
    }

    private func bound(_ binding: String, into reading: inout Reading) throws(Diagnostic) -> PropertyValue? {
        let name = (binding.firstRange(of: "::").map { binding[..<$0.lowerBound] } ?? binding[...]).trimmed
        if let arg = arg(named: name, into: &reading) {
            guard let value = context.args[name] else { return try unbound(arg.defaultValue, into: &reading) }
            // Text that a user typed stays as typed.
            return arg.kind == .text ? try literal(value, into: &reading) : try unbound(value, into: &reading)
        }
        return switch reading.type {
        case .text: .text(DisplayText(name, isPlaceholder: true))
        case .image: .image(.missing(name: name))
        default: nil
        }
    }

    /// A plain document has no args, and its owner would supply the value, so there a missing one is no fault.
    func arg(named name: String, into reading: inout Reading) -> StoryArg? {
        reading.names.append("$" + name)
        let arg = context.story.args.first { $0.name == name }
        if arg == nil, !expectsOwner {
            _ = reading.reject(.unknownArg(name, nearest: name.nearest(in: context.story.args.map(\.name))))
        }
        return arg
    }
}
