import StoryboxEvaluator
import StoryboxLayout
import StoryboxLibrary
import StoryboxSupport
import StoryboxUI

/// The bodies that are being built, one within another. It finds the view to blame when a story passes its limits.
final class BodyStack: InterpreterService {
    private static let deepest = 128
    private static let mostBodies = 10_000

    /// Outermost first. A closure that makes rows has no name, since it is not what recurs.
    private var names: [String?] = []
    private var recurringNames: Set<String> = []
    private var bodyCount = 0

    func startBuild() {
        recurringNames = []
        bodyCount = 0
    }

    /// Builds a body. It throws the failure of the story if this body is to blame, and the story then goes on.
    @MainActor
    fileprivate func building(_ name: String?, in session: BuildSession, _ build: () -> [ViewNode]) throws(Diagnostic)
        -> [ViewNode]
    {
        let recurs = name != nil && names.contains(name)
        if let name, recurs { recurringNames.insert(name) }
        let (budget, earlierCount) = (session.budget, bodyCount)
        bodyCount += 1
        if names.count >= Self.deepest { session.failure = .error(BodyProblem.tooDeep, at: session.location) }
        if bodyCount > Self.mostBodies { session.failure = .error(BodyProblem.tooMany, at: session.location) }
        names.append(name)
        let nodes = session.failure == nil ? build() : []
        names.removeLast()

        guard let failure = session.failure, !recurs else { return nodes }
        let tookMost = bodyCount - earlierCount > earlierCount
        guard names.isEmpty || name.map({ tookMost || recurringNames.contains($0) }) == true else { return [] }
        session.failure = nil
        session.budget = budget
        bodyCount = earlierCount + 1
        throw failure
    }

    private enum BodyProblem: Problem {
        case tooDeep, tooMany

        var message: String {
            switch self {
            case .tooDeep: "bodies are nested more than \(deepest) deep; does this one contain itself?"
            case .tooMany: "it has more than \(mostBodies) bodies and rows"
            }
        }
    }
}

extension BridgedView {
    /// A view whose body is evaluated code. If that traps or runs away, it is a stand-in with the reason.
    /// - Parameters:
    ///   - name: That of its type. Nil for a closure.
    ///   - isStory: Whether it is the story itself, which may have the name of its view without being that view.
    package init(
        named name: String?, using converter: ValueConverter, isStory: Bool = false,
        body: @escaping @MainActor (BuildContext) throws -> Value
    ) {
        let interpreter = converter.interpreter
        let label = name ?? "content"
        self.init(isCounted: name != nil && !isStory) { context in
            func standIn(_ use: UnknownUse) -> [ViewNode] { [.standIn(label, for: [use], at: use.location)] }

            do throws(Diagnostic) {
                return try interpreter.service(BodyStack.self).building(isStory ? nil : name, in: context.session) {
                    let (outcome, guesses) = interpreter.collectingGuesses {
                        Result { () throws(Trap) -> BridgedView in
                            try converter.view(at: context, body)
                        }
                    }
                    switch outcome {
                    case .success(let view):
                        // A binding or the environment may run code while the nodes are made.
                        let (nodes, laterGuesses) = interpreter.collectingGuesses { context.nodes(of: view) }
                        return context.noting(guesses + laterGuesses, on: nodes)
                    case .failure(let trap):
                        return context.noting(guesses, on: standIn(UnknownUse(trap, in: label, at: converter.site)))
                    }
                }
            } catch {
                let location = converter.site.location
                return standIn(UnknownUse(name: label, at: location, reason: error.message, isFault: true))
            }
        }
    }

    /// The body of an app's own view, modifier or style, which runs after its `@State` and the like are installed.
    init(of owner: Value, using converter: ValueConverter, body: @escaping @MainActor () throws -> Value) {
        let interpreter = converter.interpreter
        let name = interpreter.typeName(of: owner)
        self.init(named: name, using: converter) { context in
            context.session.story.build.bodyTypes.insert(name)
            try interpreter.service(StateInstaller.self).install(in: owner, at: context, using: converter)
            return try body()
        }
    }

    /// An app's own view.
    init(own value: Value, using converter: ValueConverter) throws {
        let interpreter = converter.interpreter
        let program = interpreter.program
        let name = interpreter.typeName(of: value)
        // The library gives every shape a body, but that one needs a compiled shape.
        let isInLibrary = program.type(of: value).definition?.isInLibrary == true
        if interpreter.value(value, hasMember: "body", inProgram: !isInLibrary) {
            self.init(of: value, using: converter) { try interpreter.property("body", of: value, at: converter.site) }
        } else if interpreter.value(value, hasMember: "_hosted") {
            // The library of UIKit says how its views and their representables are shown.
            self.init(of: value, using: converter) {
                try interpreter.property("_hosted", of: value, at: converter.site)
            }
        } else if program.value(value, conformsTo: "Shape") {
            let converter = converter.fresh
            let shape = try SomeShape(value, using: converter).base
            self.init(shape, madeAt: converter.site, restingOn: converter.unknowns, in: interpreter)
        } else if let error = program.type(of: value).definition?.syntaxError {
            self.init(UnknownValue(.syntaxError(in: name, error), at: converter.site), using: converter)
        } else if program.type(of: value).definition?.isInLibrary == false {
            var unknown = UnknownValue(.other(name, reason: "Storybox finds no body for it"), at: converter.site)
            unknown.text = name
            self.init(unknown, using: converter)
        } else {
            throw value.mismatch(expected: "a view")
        }
    }
}

extension Interpreter {
    package func typeName(of value: Value) -> String {
        let type = program.type(of: value)
        return type.definition?.name ?? type.description
    }
}

extension ValueConverter {
    /// A body runs at every build. Its place seeds its random numbers and UUIDs, so that they stay the same.
    @MainActor
    fileprivate func view(at context: BuildContext, _ body: (BuildContext) throws -> Value) throws(Trap) -> BridgedView
    {
        let seed = Array(context.identity.utf8).stableHash
        return try guarded {
            try interpreter.service(FixedRandomness.self).seeded(with: seed) {
                let objects: BodyObjects = interpreter.service()
                return try objects.running(bodyAt: context.identity, of: context.session.story.build) {
                    try fresh.unwrap(body(context))
                }
            }
        }
    }

    /// One for the same place in the code, which has converted nothing yet.
    package var fresh: ValueConverter { ValueConverter(for: interpreter, draws: true, at: site) }
}
