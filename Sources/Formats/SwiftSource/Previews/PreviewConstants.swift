import StoryboxBridge
import StoryboxEvaluator
import StoryboxSyntax

/// Works out the few values that listing needs: a name, a device, or the data of a `ForEach`.
///
/// It sees only the preview's own file, so that listing reads no other and its result holds until that file changes.
final class PreviewConstants {
    /// A small share of what a view may use, since a file may ask for many values and the catalog waits for them.
    private static let budgetShare = 20

    private let file: SwiftFile
    private var hasRunAway = false
    private var madeInterpreter: Interpreter?

    init(_ file: SwiftFile) {
        self.file = file
    }

    deinit { madeInterpreter?.shutDown() }

    /// Nil if it rests on anything that is unknown.
    func value(of expression: ExpressionSyntax, in code: PreviewCode) -> Value? {
        if let text = expression.literalText { return .string(text) }
        guard !hasRunAway else { return nil }
        let interpreter = interpreter
        let (outcome, guesses) = interpreter.collectingGuesses {
            Result { () throws(Trap) in
                try interpreter.evaluating {
                    let site = try interpreter.site(at: expression.range.lowerBound, inFile: file.path)
                    return try code.value(of: expression, in: interpreter, at: site)
                }
            }
        }
        if case .failure(let trap) = outcome, trap.isRunaway { hasRunAway = true }
        guard guesses.isEmpty, let value = try? outcome.get().unwrapped, value.unknown == nil else { return nil }
        return value
    }

    /// The name of the case that an expression such as `.dark` or `scheme` stands for.
    func caseName(of expression: ExpressionSyntax, in code: PreviewCode) -> String? {
        if case .member(nil, let name) = expression.kind { return name.text }
        switch value(of: expression, in: code) {
        case .pending(let pending): return pending.name
        case let value: return value?.caseName
        }
    }

    private var interpreter: Interpreter {
        if let madeInterpreter { return madeInterpreter }
        let program = Program(
            modules: [SourceModule("Previews", files: [file])], libraries: LibraryModule.foundations + [.viewEnums],
            systemModules: Platforms.iOSFrameworks.union(["UIKit"]))
        let interpreter = Interpreter(program)
        interpreter.budget.steps /= Self.budgetShare
        madeInterpreter = interpreter
        return interpreter
    }
}
