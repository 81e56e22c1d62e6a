import StoryboxEvaluator

/// Tells whoever draws a program when one of its observable objects changes.
package final class ObservedChanges: InterpreterService {
    /// Is called before any `@Published` property is set, and whenever an `objectWillChange` sends. Since that may be
    /// any `PassthroughSubject`, it is called for all of those.
    package var willChange: () -> Void = {}

    /// The `objectWillChange` of each object that has been asked for it, by the object's serial number.
    private var publishers: [Int: (owner: () -> ObjectInstance?, publisher: Value)] = [:]

    package init() {}

    package func shutDown() {
        willChange = {}
        publishers = [:]
    }

    /// An object's `objectWillChange`. As in Combine, its `@Published` properties learn of it when it is first used.
    func publisher(of object: ObjectInstance, in interpreter: Interpreter, at site: CodeSite) throws -> Value {
        if let known = publishers[object.serial] { return known.publisher }
        let program = interpreter.program
        let publisher = try interpreter.make(program.libraryType("ObservableObjectPublisher"), at: site)
        for (_, wrapper) in interpreter.wrappers(in: .object(object)) {
            guard case .object(let box) = wrapper, box.type.definition === program.libraryDefinition("Published") else {
                continue
            }
            var wrapper = wrapper
            try interpreter.setProperty("_ownerWillChange", of: &wrapper, to: publisher, at: site)
        }
        if publishers.count == publishers.capacity { publishers = publishers.filter { $0.value.owner() != nil } }
        publishers[object.serial] = ({ [weak object] in object }, publisher)
        return publisher
    }
}
