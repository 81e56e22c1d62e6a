import StoryboxEvaluator
import StoryboxSupport

// The samples that an app has written for its own previews and tests.
extension Samples {
    /// A static member with one of these in its name is taken to be a sample. The best come first.
    private static let sampleWords = [
        "mock", "preview", "sample", "example", "stub", "fixture", "dummy", "fake", "demo", "placeholder",
    ]

    func appSample(of type: RuntimeType, position: Int = 0) throws -> Value? {
        guard let definition = type.definition, definition.siteInProgram != nil else { return nil }
        if let one = try member(of: type, giving: type, names: sampleNames(in: definition)) { return one }
        if let many = try appSamples(of: type) { return many[position % many.count] }
        return definition.kind == .class ? try member(of: type, giving: type, names: ["shared"]) : nil
    }

    /// A list of them, such as `User.mocks`. It is never empty.
    func appSamples(of type: RuntimeType) throws -> [Value]? {
        guard let definition = type.definition, definition.siteInProgram != nil else { return nil }
        let list = try member(of: type, giving: .array(type), names: sampleNames(in: definition))?.aggregate?.elements
        return list?.isEmpty == false ? list : nil
    }

    private func sampleNames(in definition: TypeDefinition) -> [String] {
        let cases = Set(definition.cases.map(\.name))
        let names = interpreter.memberNames(of: definition).filter { !cases.contains($0) }.sorted {
            $0.count < $1.count
        }
        return Self.sampleWords.flatMap { word in names.filter { $0.lowercased().contains(word) } }
    }

    private func member(of owner: RuntimeType, giving wanted: RuntimeType, names: [String]) throws -> Value? {
        for name in names {
            let isProperty = try interpreter.type(ofProperty: name, in: owner, isStatic: true) != nil
            let methods = interpreter.methods(named: name, of: owner, isStatic: true)
            guard
                isProperty || methods.contains(where: { $0.parameters.allSatisfy(\.isOptional) && $0.result != .void })
            else { continue }
            let outcome = try interpreter.catchingTraps {
                try isProperty
                    ? interpreter.property(name, of: .type(owner), at: site)
                    : interpreter.call(name, on: .type(owner), at: site)
            }
            guard let value = try? outcome.get().unwrapped, value.unknown == nil else { continue }
            if let sample = try interpreter.cast(value, to: wanted) { return sample }
        }
        return nil
    }
}

/// The objects that an inferred story's views find in their environment, since no view around them puts any there.
package final class SampleObjects: InterpreterService {
    package var areSupplied: Bool = false
    private var objects: [RuntimeType: Value?] = [:]

    package init() {}

    @MainActor
    func object(of type: RuntimeType, in call: NativeCall) throws -> Value? {
        guard areSupplied else { return nil }
        if let known = objects[type] { return known }
        let value = try Samples(in: call.interpreter, at: call.site, args: nil).value(of: type, named: type.description)
        objects[type] = .some(value.unknown == nil ? value : nil)
        return value.unknown == nil ? value : nil
    }

    package func shutDown() { objects = [:] }
}
