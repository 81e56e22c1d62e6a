import StoryboxEvaluator
import StoryboxStory
import StoryboxSupport

/// Keeps the observable objects that a body makes, as in `Detail(model: Model())`, from one build to the next.
///
/// SwiftUI keeps such an object by not running that body again. Storybox runs every body after each gesture, so the
/// same line of the same view gets its earlier object for as long as it passes the same arguments.
final class BodyObjects: InterpreterService {
    private final class Slot {
        var object: Value?
    }

    private struct Body {
        let build: StoryBuild
        let identity: String
        /// How often it has made each key, as in a loop.
        var counts: [String: Int] = [:]
    }

    private static let deepestArgument = 3
    private static let mostElements = 50

    private var body: Body?
    /// Those of the latest build, by their objects' serial numbers.
    private var slots: [Int: Slot] = [:]

    func startBuild() { slots = [:] }

    func shutDown() { slots = [:] }

    func running<Result>(bodyAt identity: String, of build: StoryBuild, _ run: () throws -> Result) rethrows -> Result {
        let outer = body
        body = Body(build: build, identity: identity)
        defer { body = outer }
        return try run()
    }

    @MainActor
    func instance(
        of type: RuntimeType, with arguments: [Value], at site: CodeSite, in program: Program, make: () throws -> Value
    )
        throws -> Value
    {
        guard let current = body, program.isObservable(type) else { return try make() }
        let call =
            "\(type) \(site.location) " + arguments.map { Self.likeness(of: $0, in: program) }.joined(separator: ",")
        let count = current.counts[call, default: 0]
        body?.counts[call] = count + 1
        let slot = current.build.kept(
            "\(current.identity)/object \(current.build.codeGeneration) \(call) \(count)", make: Slot.init)
        // What its initialiser makes belongs to it, and not to the body.
        let outer = body.take()
        defer { body = outer }
        let object = try slot.object ?? make()
        slot.object = object
        if case .object(let instance) = object.unwrapped { slots[instance.serial] = slot }
        return object
    }

    /// An object that is the initial value of a state is kept by that, and must be new if the state starts afresh.
    func forget(_ object: Value) {
        if case .object(let instance) = object.unwrapped { slots[instance.serial]?.object = nil }
    }

    /// A text that differs for arguments that differ, and is made without running any code.
    private static func likeness(of value: Value, in program: Program, depth: Int = 0) -> String {
        func all(_ values: [Value]) -> String {
            let parts = depth < deepestArgument ? values.prefix(mostElements) : []
            return
                "\(values.count)[\(parts.map { likeness(of: $0, in: program, depth: depth + 1) }.joined(separator: ","))]"
        }
        return switch value {
        case .bool(let truth): "\(truth)"
        case .wrapped(let inner): all([inner])
        case .structure(let parts), .array(let parts), .tuple(let parts): all(parts.elements)
        case .enumCase(let payload): "\(payload.caseIndex)" + all(payload.elements)
        // Any other object may be one that the body has just made too.
        case .object(let object) where program.isObservable(object.type): "#\(object.serial)"
        case .native(let native): (native.payload as? any CustomStringConvertible)?.description ?? ""
        default: value.text ?? value.number.map { "\($0)" } ?? ""
        }
    }
}

extension Program {
    fileprivate func isObservable(_ type: RuntimeType) -> Bool {
        type.definition?.hasAttribute("Observable") == true || self.type(type, conformsTo: "ObservableObject")
    }
}
