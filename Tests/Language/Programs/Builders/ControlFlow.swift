// A result builder turns conditions, switches and loops into its own calls.
@resultBuilder
enum Trace {
    static func buildBlock(_ parts: String...) -> String { "(" + parts.joined(separator: " ") + ")" }
    static func buildOptional(_ part: String?) -> String { "optional" + (part ?? "-") }
    static func buildEither(first part: String) -> String { "first" + part }
    static func buildEither(second part: String) -> String { "second" + part }
    static func buildArray(_ parts: [String]) -> String { "array" + parts.joined() }
}
@Trace func page(count: Int, note: String?) -> String {
    "title"
    let doubled = count * 2
    if let note { note }
    if doubled > 2 {
        "many"
        "items"
    } else {
        "few"
    }
    for index in 0..<count { "row\(index)" }
    switch count {
    case 0: "zero"
    default: "some"
    }
}
print(page(count: 0, note: nil))
print(page(count: 2, note: "note"))
