import StoryboxSupport
import StoryboxSyntax

/// One call of a function or a closure: its variables, and what its names mean.
package final class Scope {
    let interpreter: Interpreter
    let context: LexicalContext
    var types: TypeBindings
    /// Innermost last. `self` is among them.
    var locals: [Local]
    /// How many blocks are open.
    private(set) var depth = 0
    var resultType: RuntimeType = .unspecified
    /// The `E` of `throws(E)`.
    var thrownType: RuntimeType = .unspecified
    /// In an initialiser, its type. Setting that type's properties then calls no observers.
    var initializedType: TypeDefinition?
    var hasCalledSuperInitializer = false
    /// Whether the body has ended by a `return`.
    var hasReturned = false
    /// Runs when the body has ended.
    var cleanUp: (() -> Void)?
    /// Whether the expression that is being evaluated stands after an `await`.
    var isAwaiting = false
    /// The task of each `async let` in the open blocks, with the depth of its block.
    var childTasks: [(task: Value, depth: Int)] = []
    /// What the `placeholder` in a branch of a postfix `#if` stands for.
    var placeholder: Value?
    /// Which element of a parameter pack `each` stands for.
    var packPosition = 0
    private let caller: CodeSite?

    init(
        _ interpreter: Interpreter, context: LexicalContext, types: TypeBindings = TypeBindings(),
        locals: [Local] = [], calledFrom caller: CodeSite? = nil
    ) {
        self.interpreter = interpreter
        self.context = context
        self.types = types
        self.locals = locals
        self.caller = caller
    }

    var program: Program { interpreter.program }

    func site(at offset: Int) -> CodeSite { CodeSite(context, offset: offset, calledFrom: caller) }

    /// For a member or a call of one, this is where its name stands, so that each modifier of a chain has its own line.
    func site(of expression: ExpressionSyntax) -> CodeSite {
        switch expression.kind {
        case .member(_, let name): site(at: name.offset)
        case .call(let callee, _): site(of: callee)
        default: site(at: expression.range.lowerBound)
        }
    }

    func resolve(_ type: TypeSyntax) -> RuntimeType { program.substitute(context.resolve(type), with: types) }

    /// A copy, in which the variables that are in reach now stay so.
    func snapshot() -> Scope { Scope(interpreter, context: context, types: types, locals: locals, calledFrom: caller) }

    func declare(_ name: String, _ storage: Local.Storage) {
        locals.append(Local(name: name, storage: storage, depth: depth))
    }

    func declare(_ name: String, value: Value, type: RuntimeType = .unspecified) {
        declare(name, .variable(Variable(value, type: type)))
    }

    func local(named name: String) -> Local? {
        // Going by index copies only the one that is found.
        locals.indices.last { locals[$0].name == name }.map { locals[$0] }
    }

    /// Runs `body`, and then forgets the variables that it has declared, the last first.
    func inBlock<Result>(_ body: () throws -> Result) throws -> Result {
        let count = locals.count
        depth += 1
        defer {
            depth -= 1
            while locals.count > count { locals.removeLast() }
        }
        return try body()
    }
}

/// A name that a body of code has declared.
struct Local {
    enum Storage {
        case variable(Variable)
        /// A variable that is computed, observed, lazy, weak or wrapped.
        case place((CodeSite) throws -> Place)
        /// It captures when it is named, since it may use variables that are declared after it.
        case function(FunctionDefinition)
    }

    let name: String
    let storage: Storage
    var depth = 0
}

/// What the body of a function sees besides its parameters.
struct Enclosure {
    /// `self`. For a static member it is a type.
    var receiver: Place?
    var types = TypeBindings()
    /// What a closure or a local function has captured.
    var locals: [Local] = []
}

/// Storage for one value. Closures that capture a variable share it.
final class Variable {
    var value: Value
    /// What is assigned to it is converted to this.
    var type: RuntimeType
    /// The protocols that are all that the compiler would know of a generic value. They decide static dispatch.
    var visibleTypes: [RuntimeType]?

    init(_ value: Value, type: RuntimeType = .unspecified) {
        self.value = value
        self.type = type
    }

    deinit { leakIfStackIsFull(value) }
}
