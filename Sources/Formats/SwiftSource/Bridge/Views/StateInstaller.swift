import StoryboxEvaluator
import StoryboxUI

/// Connects the property wrappers of evaluated views to their places in a story.
///
/// Values belong to one reading of the code. When the code changes, those that are plain data are carried over.
final class StateInstaller: InterpreterService {
    private struct Installed {
        let state: State<EvaluatedValue>
        let initialValue: EvaluatedValue
    }

    /// Keeps this run's storage apart from that of the run before it.
    var generation: Int = 0
    /// What the user had changed in the run before, by the identity of the property.
    var carriedValues: [String: PlainValue] = [:]
    private var installed: [String: Installed] = [:]
    private var storages = WeakSet<State<EvaluatedValue>.Storage>()

    /// The states that no longer have their initial value.
    @MainActor
    var changedValues: [String: PlainValue] {
        let changed = installed.filter { $0.value.state.wrappedValue != $0.value.initialValue }
        return changed.compactMapValues { PlainValue($0.state.wrappedValue.value) }
    }

    func startBuild() { installed = [:] }

    @MainActor
    func install(in owner: Value, at context: BuildContext, using converter: ValueConverter) throws {
        let interpreter = converter.interpreter
        for (name, wrapper) in interpreter.wrappers(in: owner) {
            try install(wrapper, named: "\(interpreter.typeName(of: owner))._\(name)", at: context, using: converter)
        }
    }

    @MainActor
    func install(_ wrapper: Value, named name: String, at context: BuildContext, using converter: ValueConverter) throws
    {
        let interpreter = converter.interpreter
        try interpreter.budget.spend()
        guard let property = wrapper.payload(as: (any InstallableProperty).self) else {
            // An app's own wrapper can hold `@State` and `@Environment` too.
            guard interpreter.program.value(wrapper, conformsTo: "DynamicProperty") else { return }
            return try install(in: wrapper, at: context.child(name), using: converter)
        }
        let state = property as? State<EvaluatedValue>
        let initialValue = state?.initialValue
        property.install(in: context.child("run \(generation)").child(name))
        guard let state, let initialValue else { return }

        emptyAtShutDown(state)
        interpreter.service(BodyObjects.self).forget(initialValue.value)
        let identity = context.child(name).identity
        installed[identity] = Installed(state: state, initialValue: initialValue)
        let declaredType = interpreter.program.type(of: wrapper).arguments.first ?? .unspecified
        let type = declaredType.isInferred ? interpreter.program.type(of: initialValue.value) : declaredType
        if let value = try carriedValues.removeValue(forKey: identity)?.value(of: type, using: converter) {
            state.storage.value = EvaluatedValue(value, using: converter)
        }
    }

    /// A state may come to hold its own view, through a closure or an unknown, and would then never be freed.
    @MainActor
    func emptyAtShutDown(_ state: State<EvaluatedValue>) { storages.insert(state.storage) }

    func shutDown() {
        installed = [:]
        for storage in storages.living { storage.value = nil }
    }
}
