// `#if` chooses declarations, statements and the links of a chain.
struct Text {
    var parts: [String] = []
    func add(_ part: String) -> Text { Text(parts: parts + [part]) }
    #if swift(>=5.5) && !os(Windows)
        static let era = "modern"
    #else
        static let era = "old"
    #endif
}
let text = Text().add("first")
    #if os(watchOS)
        .add("watch")
    #elseif canImport(NoSuchModule) || UNSET_FLAG
        .add("flag")
    #else
        .add("other")
    #endif
    .add("last")
print(Text.era, text.parts)
if #available(iOS 15, *) { print("available") }
func caller(function: String = #function, line: Int = #line) -> String { "\(function):\(line)" }
func load(from source: Int, _ flag: Bool) -> String { caller() }
print(load(from: 1, true))
