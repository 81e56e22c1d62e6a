import StoryboxEvaluator
import StoryboxSyntax

/// `Mirror`, which lists the stored properties or the elements of any value.
enum Mirrors: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct Mirror {
                    typealias Child = (label: String?, value: Any)
                    typealias Children = [Child]

                    enum DisplayStyle { case `struct`, `class`, `enum`, tuple, optional, collection, dictionary, set }

                    let subjectType: Any.Type
                    let children: [Child]
                    let displayStyle: DisplayStyle?
                    let superclassMirror: Mirror?

                    init(reflecting subject: Any) { self = _mirror(of: subject) }

                    func _summary(of subject: Any) -> String {
                        func counted(_ noun: String) -> String { "\\(children.count) \\(noun)\\(children.count == 1 ? "" : "s")" }
                        switch displayStyle {
                        case .tuple: return "(\\(counted("element")))"
                        case .collection: return counted("element")
                        case .dictionary: return counted("key/value pair")
                        case .set: return counted("member")
                        case .struct where !(subject is CustomStringConvertible): return String(reflecting: subjectType)
                        case .enum where !children.isEmpty: return "\\(String(reflecting: subjectType)).\\(children[0].label!)"
                        default: return String(reflecting: subject)
                        }
                    }
                }

                func dump<T>(_ value: T, name: String? = nil, indent: Int = 0, maxDepth: Int = 16) -> T {
                    let mirror = Mirror(reflecting: value)
                    let bullet = mirror.children.isEmpty ? "-" : maxDepth > 0 ? "▿" : "▹"
                    let head = String(repeating: " ", count: indent) + bullet + (name.map { " \\($0):" } ?? "")
                    print(head, mirror._summary(of: value))
                    for child in mirror.children where maxDepth > 0 {
                        dump(child.value, name: child.label, indent: indent + 2, maxDepth: maxDepth - 1)
                    }
                    return value
                }
                """),
            NativeMember("func _mirror(of subject: Any) -> Mirror") { call in
                if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                return try mirror(of: call.arguments[0], as: call.program.type(of: call.arguments[0]), call)
            },
        ]
    }

    private static func mirror(of subject: Value, as type: RuntimeType, _ call: NativeCall) throws -> Value {
        try call.interpreter.budget.spend()
        let (style, children) = try contents(of: subject, as: type, call)
        let pairs = children.map { label, value in
            Value(tuple: [Value(optional: label.map(Value.string)), value], labels: ["label", "value"])
        }
        let styles = call.program.libraryType("Mirror.DisplayStyle").cases
        let superclass = try type.definition?.superclass.map { try mirror(of: subject, as: $0, call) }
        let fields = [
            .type(type), Value(array: pairs), Value(optional: styles.first { $0.caseName == style }),
            Value(optional: superclass),
        ]
        return .structure(Aggregate(call.resultType, fields))
    }

    private static func contents(of subject: Value, as type: RuntimeType, _ call: NativeCall) throws
        -> (style: String?, children: Interpreter.Arguments)
    {
        func unlabeled() throws -> Interpreter.Arguments { try call.elements(of: subject).map { (nil, $0) } }

        switch subject {
        case .structure: return ("struct", call.interpreter.storedValues(in: subject, declaredBy: type))
        case .object: return ("class", call.interpreter.storedValues(in: subject, declaredBy: type))
        case .wrapped(let value): return ("optional", [("some", value)])
        case .null: return ("optional", [])
        case .array: return ("collection", try unlabeled())
        case .set: return ("set", try unlabeled())
        case .dictionary: return ("dictionary", try unlabeled())
        case .tuple(let tuple):
            guard case .tuple(let fields) = type else { return ("tuple", []) }
            return ("tuple", zip(fields, tuple.elements).enumerated().map { ($1.0.label ?? ".\($0)", $1.1) })
        case .enumCase(let payload):
            guard let first = payload.elements.first else { return ("enum", []) }
            let labels = type.definition?.cases[payload.caseIndex].associatedValues.map(\.label) ?? []
            return (
                "enum", [(subject.caseName, labels == [nil] ? first : Value(tuple: payload.elements, labels: labels))]
            )
        default: return (nil, [])
        }
    }
}
