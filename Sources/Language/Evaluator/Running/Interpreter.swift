import StoryboxSupport
import StoryboxSyntax

/// One run of a program: its global variables, its objects, and what it may use.
package final class Interpreter {
    /// How whoever draws the result takes part in evaluation.
    package struct Hooks {
        /// Is asked when a method is missing. It may give a result to go on with, as a view does for a modifier.
        package var resultOfMissingMethod: (_ receiver: Value, UnknownValue) -> Value? = { _, _ in nil }
        /// Is asked before a method is called on an unknown. It may give a value to call it on, such as a view.
        package var receiverInPlaceOf: (UnknownValue, _ method: String) -> Value? = { _, _ in nil }
        /// Is told of the wrapper of each local variable.
        package var didWrapLocal: (_ name: String, _ wrapper: Value) -> Void = { _, _ in }
        /// Is asked for each instance of a class. It may give an earlier one, and not call `make`.
        package var instance:
            (RuntimeType, _ arguments: [Value], CodeSite, _ make: () throws -> Value) throws -> Value =
                { _, _, _, make in try make() }
    }

    package let program: Program
    package var budget: Budget = Budget()
    package var hooks: Hooks = Hooks()
    /// Whether evaluated code is running, or has called the code that is.
    package private(set) var isEvaluating: Bool = false
    /// The texts that unknowns have been shown as.
    package internal(set) var standInTexts: Set<String> = []
    /// The unknowns by which a branch was chosen, if the code that is running might not have run without that guess.
    ///
    /// It lasts to the end of an `if`, a `switch` or a loop. After one that can return, and after a `guard`, it lasts to
    /// the end of the function, and a function with a result passes it on to its caller.
    package var doubt: [UnknownUse] = []

    /// Global and static variables, by their definitions. Each is made when it is first used, and whatever was
    /// guessed then counts as a guess of every later use.
    var globals: [ObjectIdentifier: (variable: Variable, guesses: [UnknownUse])] = [:]
    /// Holds the variables at the top of a script.
    var scriptScope: Scope?
    /// The objects whose `deinit` is to run before the next statement.
    var dyingObjects: [ObjectInstance] = []
    /// How many values are being hashed, one within another.
    var hashingDepth = 0
    let spareStack = SpareStack()
    var observation = ObservationRegistry()
    /// The unknowns that a branch or a default has been chosen for.
    private var guesses: [UnknownUse] = []
    /// A cycle of values is closed by a change to an object or a variable, so `shutDown` empties these.
    private var objects = WeakSet<ObjectInstance>()
    private var changedVariables = WeakSet<Variable>()
    private var objectCount = 0
    private var services: [ObjectIdentifier: any InterpreterService] = [:]

    package init(_ program: Program) {
        self.program = program
    }

    /// Runs evaluated code with a fresh budget, unless evaluated code is the caller. Whatever stops it is a trap.
    package func evaluating<Result>(_ body: () throws -> Result) throws(Trap) -> Result {
        let wasEvaluating = isEvaluating
        if !wasEvaluating {
            budget.restart()
            doubt = []
        }
        isEvaluating = true
        defer { isEvaluating = wasEvaluating }
        do { return try body() } catch { throw trap(for: error) }
    }

    package func trap(for error: any Error) -> Trap {
        switch error as? Interruption {
        case .trap(let trap): trap
        case .thrown(let value): Trap(.uncaught(error: (try? description(of: value)) ?? ""))
        case .unknown(let unknown): Trap(.unsupported("it needs '\(unknown.text)'"), at: unknown.uses.first?.location)
        case .mismatch(let expected): Trap(.unsupported("it expected \(expected)"))
        case .abandoned: Trap(.fatal("the code waits for something that never happens"))
        case .endOfChain: Trap(.unwrappedNil)
        case nil: error as? Trap ?? Trap(.fatal("\(error)"))
        }
    }

    /// Notes that the program has gone on by a guess about an unknown.
    package func guess(about uses: [UnknownUse]) {
        for use in uses where !guesses.contains(use) { guesses.append(use) }
    }

    /// Notes that a branch is being chosen by an unknown.
    func branch(on unknown: UnknownValue) {
        guess(about: unknown.uses)
        doubt = unknown.uses
    }

    /// Runs `body`, and gives the guesses that it made. They count as no guesses of the caller's.
    package func collectingGuesses<Result>(_ body: () -> Result) -> (result: Result, guesses: [UnknownUse]) {
        let outer = guesses
        guesses = []
        defer { guesses = outer }
        return (body(), guesses)
    }

    /// What a library keeps for one run, such as its clock. It is made when it is first asked for.
    package func service<Service: InterpreterService>(_ type: Service.Type = Service.self) -> Service {
        if let service = services[ObjectIdentifier(type)] as? Service { return service }
        let service = Service()
        services[ObjectIdentifier(type)] = service
        service.attach(to: self)
        return service
    }

    /// Frees what the program has made, whatever cycles it is in. No `deinit` runs.
    package func shutDown() {
        for service in services.values { service.shutDown() }
        let living = objects.living
        for object in living { object.deinitializer = nil }
        for object in living {
            object.fields = object.fields.map { _ in .unset }
            object.sparseValues = [:]
        }
        for variable in changedVariables.living { variable.value = .unset }
        objects = WeakSet()
        changedVariables = WeakSet()
        services = [:]
        globals = [:]
        dyingObjects = []
        observation = ObservationRegistry()
        scriptScope = nil
        hooks = Hooks()
    }

    func makeObject(of type: RuntimeType, fieldCount: Int) -> ObjectInstance {
        objectCount += 1
        let object = ObjectInstance(type, serial: objectCount, fields: Array(repeating: .unset, count: fieldCount))
        objects.insert(object)
        return object
    }

    /// Changes a variable. It may come to hold itself, through a closure or the unevaluated arguments of an unknown.
    func store(_ value: Value, in variable: Variable) {
        variable.value = value
        if !value.isScalar { changedVariables.insert(variable) }
    }
}

/// Something that a library keeps for one run of a program.
package protocol InterpreterService: AnyObject {
    init()

    /// Is called once, when it has been made. It must not keep the interpreter alive.
    func attach(to interpreter: Interpreter)

    /// Lets go of every value that it holds.
    func shutDown()
}

extension InterpreterService {
    package func attach(to interpreter: Interpreter) {}

    package func shutDown() {}
}
