import StoryboxEvaluator
import StoryboxLayout
import StoryboxLibrary
import StoryboxStory
import StoryboxSupport
import StoryboxUI

/// One run of a program for one story. It lasts from build to build, until the code changes.
///
/// A change of locale ends it too if the code has read the locale, since a `static let` may hold a translation.
@MainActor
package final class Evaluation {
    /// Is given the interpreter and the place of the story, and gives a view.
    package typealias Code = @MainActor (Interpreter, CodeSite) throws -> Value

    private nonisolated(unsafe) let interpreter: Interpreter
    private let resources: StoryResources
    private let generation: Int

    /// The run that a build is to use. It is made if the story has none that still holds.
    package static func current(in context: StoryContext, of program: Program) -> Evaluation {
        let all = context.build.state.storage.values.compactMap { $0 as? Evaluation }
        let runs = all.sorted { $0.generation < $1.generation }
        let usable = runs.first { $0.interpreter.program === program && $0.resources.holds(in: context.traits) }
        let run = usable ?? Evaluation(program, in: context, following: runs)
        run.resources.context = StoryResources.Context(context)
        return context.build.kept(run.key) { run }
    }

    /// - Parameter runs: Oldest first. The first is the one that the user has seen; the others only tried a locale.
    private init(_ program: Program, in context: StoryContext, following runs: [Evaluation]) {
        interpreter = Interpreter(program)
        resources = StoryResources(context, for: interpreter)
        generation = (runs.last?.generation ?? 0) + 1
        interpreter.goOnPastUnknownModifiers()
        interpreter.hooks.instance = { [unowned interpreter] type, arguments, site, make in
            try interpreter.service(BodyObjects.self).instance(
                of: type, with: arguments, at: site, in: program, make: make)
        }
        let installer: StateInstaller = interpreter.service()
        installer.generation = generation
        installer.carriedValues = runs.first?.interpreter.service(StateInstaller.self).changedValues ?? [:]
    }

    deinit { interpreter.shutDown() }

    private var key: String { "evaluation \(generation)" }
    private var effects: StoryEffects { interpreter.service() }

    /// The tree of a whole story.
    /// - Parameter isBody: Whether the code runs at every build, as it must if it declares `@Previewable` state.
    package func story(
        at place: CodePlace, isBody: Bool, in context: StoryContext, diagnostics: inout [Diagnostic],
        code: @escaping Code
    ) throws(Diagnostic) -> ViewNode {
        interpreter.service(StateInstaller.self).startBuild()
        return try building(using: converter(at: place), in: context, diagnostics: &diagnostics) {
            converter, diagnostics throws(Diagnostic) in
            let name = context.story.name
            let view =
                isBody
                ? body(named: name, using: converter, code)
                : context.build.view(ofFunction: key + " function") { constant(named: name, using: converter, code) }
            return try root(view, keptAs: "story", using: converter, in: context, diagnostics: &diagnostics)
        }
    }

    /// The tree of a view that Storybox makes itself, from a type or a document. It is made again if an arg changes.
    /// - Parameter isPlaced: Whether it is an element of a markup story.
    package func madeView(
        keptAs key: String, at site: CodeSite, isPlaced: Bool, args: ArgReader, in context: StoryContext,
        diagnostics: inout [Diagnostic], make: (Interpreter, ArgReader) throws -> Value
    ) throws(Diagnostic) -> ViewNode {
        if !isPlaced { interpreter.service(StateInstaller.self).startBuild() }
        let converter = ValueConverter(for: interpreter, draws: true, at: site)
        return try building(using: converter, in: context, diagnostics: &diagnostics) {
            converter, diagnostics throws(Diagnostic) in
            let view = context.build.kept("\(self.key) \(key)", make: MadeView.init).view(reading: args) { args in
                constant(named: context.story.name, using: converter) { interpreter, _ in try make(interpreter, args) }
            }
            guard isPlaced else {
                return try root(
                    view.fillingScreenIfFlexible, keptAs: key, using: converter, in: context, diagnostics: &diagnostics)
            }
            let placed = BridgedView(isCounted: false) { $0.child(key).nodes(of: view) }
            return try ViewNode(
                settling(placed, using: converter), in: context, at: site.location, diagnostics: &diagnostics)
        }
    }

    private func root(
        _ view: any View, keptAs key: String, using converter: ValueConverter, in context: StoryContext,
        diagnostics: inout [Diagnostic]
    ) throws(Diagnostic) -> ViewNode {
        try interpreter.service(Replay.self).building(keptAs: key, in: context.build) { () throws(Diagnostic) in
            converter.evaluationGuard.startTurn()
            return try ViewNode(rootView: settling(view, using: converter), of: context, diagnostics: &diagnostics)
        }
    }

    /// The tree of an element that markup uses. The code is to call a function with the attributes.
    package func element(
        named name: String, at place: CodePlace, for use: ElementUse, diagnostics: inout [Diagnostic],
        code: @escaping @MainActor (Interpreter, CodeSite, _ attributes: Value) throws -> Value
    ) throws(Diagnostic) -> ViewNode {
        try building(using: converter(at: place), in: use.context, diagnostics: &diagnostics) {
            converter, diagnostics throws(Diagnostic) in
            let view = body(named: name, using: converter) { try code($0, $1, ElementAttributes(use: use).nativeValue) }
            return try ViewNode(
                settling(view, using: converter), in: use.context, at: use.location, diagnostics: &diagnostics)
        }
    }

    /// An owner for a story in markup. It starts afresh when the code changes, and warns of what it guesses.
    /// - Parameter code: Makes the evaluated owner.
    package nonisolated static func owner(
        at place: CodePlace, of program: @escaping @MainActor @Sendable (StoryContext) -> Program,
        code: @escaping @MainActor @Sendable (Interpreter, CodeSite) throws -> Value
    ) -> OwnerFactory {
        {
            var kept: (run: Evaluation, owner: Value?)?
            return { action, access in
                let program = program(access.context)
                if kept?.run.interpreter.program !== program { kept = nil }
                var current = kept ?? (Evaluation(program, in: access.context, following: []), nil)
                current.run.send(action, to: &current.owner, at: place, with: access, code: code)
                kept = current
            }
        }
    }

    private func send(
        _ action: String, to owner: inout Value?, at place: CodePlace, with access: any OutletAccess, code: Code
    ) {
        guard let converter = try? converter(at: place) else { return }
        resources.context = StoryResources.Context(access.context)
        converter.evaluationGuard.startTurn()
        converter.perform {
            var receiver = try owner ?? code(interpreter, converter.site)
            defer { owner = receiver }
            let arguments = [(nil, Value.string(action)), ("outlets", Outlets(access: access).nativeValue)]
            try interpreter.call("receive", changing: &receiver, arguments, at: converter.site)
        }
        for use in effects.unknowns { access.report(.warning(OwnerGuess(use: use), at: use.location)) }
    }

    private func building(
        using converter: ValueConverter, in context: StoryContext, diagnostics: inout [Diagnostic],
        build: (ValueConverter, inout [Diagnostic]) throws(Diagnostic) -> ViewNode
    ) throws(Diagnostic) -> ViewNode {
        context.build.codeGeneration = generation
        interpreter.service(CurrentBuild.self).build = context.build
        converter.evaluationGuard.startTurn()
        defer { converter.evaluationGuard.startTurn() }
        let node = try build(converter, &diagnostics)
        context.build.unknowns += effects.unknowns
        context.build.missingStrings += resources.missingStrings
        diagnostics += resources.diagnostics
        return node
    }

    package func site(at place: CodePlace) throws(Diagnostic) -> CodeSite { try converter(at: place).site }

    private func converter(at place: CodePlace) throws(Diagnostic) -> ValueConverter {
        do {
            let site = try interpreter.site(at: place.offset, inFile: place.file)
            return ValueConverter(for: interpreter, draws: true, at: site)
        } catch {
            throw .error(interpreter.trap(for: error).reason, at: SourceLocation(file: place.file))
        }
    }

    /// Code that runs once. What it guessed, or the trap that stopped it, holds for as long as its view does.
    private func constant(named name: String, using converter: ValueConverter, _ code: Code) -> BridgedView {
        let (outcome, guesses) = interpreter.collectingGuesses {
            Result { () throws(Trap) in try converter.guarded { try code(interpreter, converter.site) } }
        }
        return BridgedView(named: name, using: converter, isStory: true) { _ in
            converter.interpreter.guess(about: guesses)
            return try outcome.get()
        }
    }

    private func body(named name: String, using converter: ValueConverter, _ code: @escaping Code) -> BridgedView {
        BridgedView(named: name, using: converter, isStory: true) { context in
            let interpreter = converter.interpreter
            interpreter.hooks.didWrapLocal = { name, wrapper in
                let installer: StateInstaller = interpreter.service()
                try? installer.install(wrapper, named: "Preview._\(name)", at: context, using: converter)
            }
            defer { interpreter.hooks.didWrapLocal = { _, _ in } }
            return try code(interpreter, converter.site)
        }
    }

    /// A view that is built again after the tasks that building it has started.
    private func settling(_ view: any View, using converter: ValueConverter) -> BridgedView {
        // A body may queue the same work at every build, as one that measures itself does.
        var rebuildsLeft = 2
        return BridgedView(isCounted: false) { [interpreter, effects] context in
            interpreter.service(BodyStack.self).startBuild()
            interpreter.service(BodyObjects.self).startBuild()
            let nodes = context.nodes(of: view)
            if interpreter.service(Scheduler.self).hasWork, !effects.hasGivenUp, rebuildsLeft > 0 {
                rebuildsLeft -= 1
                context.session.followUps.append { effects.run(using: converter) }
            } else {
                // With no task waiting, this only sets the story's clock for the next timer.
                effects.run(using: converter)
            }
            return nodes
        }
    }
}

/// Where a story, an element or an owner is declared.
package struct CodePlace: Sendable {
    /// From the project's root.
    package let file: String
    /// In bytes.
    package let offset: Int

    package init(file: String, offset: Int) {
        self.file = file
        self.offset = offset
    }
}

private struct OwnerGuess: Problem {
    let use: UnknownUse

    var message: String { "the owner needs \(use.name), but \(use.reason)" }
}
