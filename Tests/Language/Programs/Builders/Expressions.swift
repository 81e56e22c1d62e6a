// A builder converts each expression by its type, and the whole at the end.
enum Entry {
    case item(String)
    case divider
}
@resultBuilder
struct Menu {
    static func buildExpression(_ title: String) -> [Entry] { [.item(title)] }
    static func buildExpression(_ titles: [String]) -> [Entry] { titles.map(Entry.item) }
    static func buildExpression(_ number: Int) -> [Entry] { [.item("#\(number)")] }
    static func buildExpression(_ entry: Entry) -> [Entry] { [entry] }
    static func buildBlock(_ parts: [Entry]...) -> [Entry] { parts.flatMap { $0 } }
    static func buildOptional(_ part: [Entry]?) -> [Entry] { part ?? [] }
    static func buildFinalResult(_ entries: [Entry]) -> [String] { entries.map { "\($0)" } }
}
func menu(@Menu _ content: (Bool) -> [String]) { print(content(true), content(false).count) }
menu { isAdmin in
    "Open"
    Entry.divider
    if isAdmin { ["Edit", "Delete"] }
    40 + 2
}
menu { _ in }
menu { _ in return ["an explicit return skips the builder"] }
