import StoryboxEvaluator
import StoryboxStory
import StoryboxSupport
import StoryboxUI

/// Makes up what a view needs when nobody has written a story for it.
///
/// A value comes from its default, then from the app's own samples, and then from its type. The rest is unknown.
@MainActor
package struct Samples {
    /// Where in the view's arguments a value lies.
    struct Slot {
        var name: String
        /// The name of its control, such as `user.name`. Nil if it is to have none.
        var path: String?
        var depth: Int = 0
        /// Its place in the array that it is in.
        var position: Int = 0

        func inner(named name: String) -> Slot {
            let hasControl = depth < Samples.deepestControl
            let innerPath = path.flatMap { hasControl ? ($0.isEmpty ? name : "\($0).\(name)") : nil }
            return Slot(name: name, path: innerPath, depth: depth + 1, position: position)
        }
    }

    private nonisolated static let deepestControl = 2
    private static let deepestStructure = 4
    private static let deepestObject = 1

    let interpreter: Interpreter
    let site: CodeSite
    let args: ArgReader?

    /// - Parameter args: Nil if the values are to have no controls.
    package init(in interpreter: Interpreter, at site: CodeSite, args: ArgReader?) {
        self.interpreter = interpreter
        self.site = site
        self.args = args
    }

    var program: Program { interpreter.program }

    /// For a value to keep. `args` holds the story's state, which holds the value, so neither would be freed.
    private var withoutControls: Samples { Samples(in: interpreter, at: site, args: nil) }

    /// Calls the first of a type's initialisers that works.
    package func instance(of type: RuntimeType) throws -> Value { try instance(of: type, in: Slot(name: "", path: "")) }

    /// - Parameter given: Values for the parameters with these labels.
    package func arguments(for method: MethodOutline, given: [String: Value] = [:]) throws -> Interpreter.Arguments {
        try arguments(for: method, given: given, in: Slot(name: "", path: ""))
    }

    package func value(of type: RuntimeType, named name: String) throws -> Value {
        try value(of: type, in: Slot(name: "", path: "").inner(named: name))
    }

    private func instance(of type: RuntimeType, in slot: Slot) throws -> Value {
        var failure: Trap?
        let initializers = initializers(of: type)
        let takesArguments = initializers.contains { !$0.parameters.isEmpty }
        if !takesArguments, program.type(type, conformsTo: "Decodable") { return try decoded(type, in: slot) }
        for initializer in initializers {
            switch try interpreter.catchingTraps({
                try interpreter.make(type, arguments(for: initializer, in: slot), at: site)
            }) {
            case .success(let made): if let instance = made.unwrapped { return instance }
            case .failure(let trap): failure = failure ?? trap
            }
        }
        if let failure { throw Interruption.trap(failure) }
        return try interpreter.make(type, at: site)
    }

    /// A model that only a decoder can make gets a sample in each of its properties.
    private func decoded(_ type: RuntimeType, in slot: Slot) throws -> Value {
        try interpreter.makeBareInstance(of: type, at: site) { name, fieldType in
            try value(of: fieldType, in: slot.inner(named: name))
        }
    }

    /// The app's own, apart from those that decode.
    private func initializers(of type: RuntimeType) -> [MethodOutline] {
        let own = interpreter.methods(named: "init", of: type, isStatic: true).filter { method in
            !method.isInLibrary && !method.labels.contains("coder") && method.labels != ["from"]
        }
        // A class's convenience knows better what to pass on than Storybox does.
        let nearest = own.filter { $0.distance == own.first?.distance }
        return nearest.filter { $0.parameters.allSatisfy(\.isOptional) }
            + own.filter { !$0.parameters.allSatisfy(\.isOptional) }
    }

    private func arguments(for method: MethodOutline, given: [String: Value] = [:], in slot: Slot) throws
        -> Interpreter.Arguments
    {
        try method.parameters.compactMap { parameter in
            if let value = parameter.label.flatMap({ given[$0] }) { return (parameter.label, value) }
            let inner = slot.inner(named: parameter.name)
            if ["nibName", "bundle", "reuseIdentifier"].contains(parameter.label),
                parameter.type != parameter.type.withoutOptional
            {
                return (parameter.label, Value(optional: nil))
            }
            guard parameter.isOptional else { return (parameter.label, try value(of: parameter.type, in: inner)) }
            return try chosenValue(inPlaceOfDefaultOf: parameter, in: inner).map { (parameter.label, $0) }
        }
    }

    func value(of declared: RuntimeType, in slot: Slot) throws -> Value {
        try interpreter.budget.spend()
        let type = declared.withoutOptional
        // What holds itself must end somewhere.
        if declared != type, slot.depth > Self.deepestControl, type.definition?.isInLibrary == false {
            return .null(type)
        }
        if let sample = try appSample(of: type, position: slot.position) { return sample }
        if let simple = try simpleValue(of: type, in: slot) { return simple }

        switch type {
        case .array(let element), .set(let element):
            return try interpreter.convert(
                Value(array: elements(of: element, in: slot), of: element), to: type, at: site)
        case .tuple(let fields):
            let values = try fields.map { try value(of: $0.type, in: slot.inner(named: $0.label ?? slot.name)) }
            return Value(tuple: values, labels: fields.map(\.label))
        case .function(_, let result):
            return function(giving: result, in: slot)
        case .named(let definition, let arguments) where definition.isInLibrary:
            if definition.name == "Binding" { return try binding(to: arguments.first ?? .unspecified, in: slot) }
            guard program.type(type, hasMember: "_sample") else { break }
            return try interpreter.call("_sample", on: .type(type), [("named", .string(slot.name))], at: site)
        case .named(let definition, _):
            if let made = try made(type, definition, in: slot) { return made }
        default:
            break
        }
        return unknown(slot.name, of: type)
    }

    func unknown(_ name: String, of type: RuntimeType) -> Value {
        let reason = "no story gives it a value, and the app has no sample of its type, such as `static let mock`"
        var unknown = UnknownValue(.other(name, reason: reason), at: site)
        unknown.type = type.withoutOptional
        return .unknown(unknown)
    }

    private func elements(of type: RuntimeType, in slot: Slot) throws -> [Value] {
        if let samples = try appSamples(of: type) { return samples }
        guard slot.depth <= Self.deepestControl else { return [] }
        return try (0..<Presumption.count).map { position in
            try value(of: type, in: Slot(name: slot.name, path: nil, depth: slot.depth, position: position))
        }
    }

    private func made(_ type: RuntimeType, _ definition: TypeDefinition, in slot: Slot) throws -> Value? {
        switch definition.kind {
        case .enumeration where slot.depth <= Self.deepestStructure:
            guard let name = definition.cases.first?.name else { return nil }
            guard let maker = interpreter.methods(named: name, of: type, isStatic: true).first else {
                return try interpreter.property(name, of: .type(type), at: site)
            }
            let values = try maker.parameters.map {
                ($0.label, try value(of: $0.type, in: slot.inner(named: $0.label ?? name)))
            }
            return try interpreter.call(name, on: .type(type), values, at: site)
        case .structure where slot.depth <= Self.deepestStructure, .class where slot.depth <= Self.deepestObject,
            .class where slot.depth <= Self.deepestControl && program.type(type, conformsTo: "Decodable"):
            guard let instance = try? interpreter.catchingTraps({ try instance(of: type, in: slot) }).get() else {
                return nil
            }
            // What inherits from an unknown class, such as a database's, has no values of its own.
            return instance.unknown == nil && (definition.kind == .structure || definition.isFullyKnown)
                ? instance : nil
        default:
            return nil
        }
    }

    /// An action is logged, so that a button shows that it works.
    private func function(giving result: RuntimeType, in slot: Slot) -> Value {
        .function(
            FunctionValue(at: site) { [withoutControls] _ in
                guard result == .void else { return try withoutControls.value(of: result, in: slot) }
                StoryContext.current?.build.state.didSend(slot.name)
                return .void
            })
    }

    private func binding(to type: RuntimeType, in slot: Slot) throws -> Value {
        let converter = ValueConverter(for: interpreter, draws: true, at: site)
        let held = State(wrappedValue: EvaluatedValue(try value(of: type, in: slot), using: converter))
        interpreter.service(StateInstaller.self).emptyAtShutDown(held)
        let control = try control(for: type.withoutOptional, in: slot)
        let binding = Binding<EvaluatedValue> {
            held.wrappedValue
        } set: { [withoutControls, setArg = args?.set] new in
            held.wrappedValue = new
            if let control, let text = try? withoutControls.spelling(of: new.value) { setArg?(control, text) }
        }
        return .native(NativeValue(binding, typeName: "Binding", typeArguments: [type]))
    }
}
