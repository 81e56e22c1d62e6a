// A literal prefers a key to a disfavoured string, and has its own interpolation.
struct Key: ExpressibleByStringInterpolation, Hashable {
    let format: String
    var args: [String] = []
    init(stringLiteral s: String) { format = s }
    init(stringInterpolation i: Builder) {
        format = i.format
        args = i.args
    }
    struct Builder: StringInterpolationProtocol {
        var format = "", args = [String]()
        init(literalCapacity: Int, interpolationCount: Int) {}
        mutating func appendLiteral(_ s: String) { format += s }
        mutating func appendInterpolation(_ n: some BinaryInteger) {
            format += "%d"
            args.append(n.description)
        }
        mutating func appendInterpolation(_ s: some StringProtocol) {
            format += "%@"
            args.append(String(s))
        }
    }
}
struct Label {
    let text: String
    init(_ k: Key) {
        var a = k.args[...]
        text =
            "key:"
            + k.format.split(separator: " ").map { $0.hasPrefix("%") ? a.popFirst() ?? "" : $0.uppercased() }.joined(
                separator: " ")
    }
    @_disfavoredOverload init<S: StringProtocol>(_ s: S) { text = "raw:" + s }
    init(verbatim s: String) { text = s }
}
let n = 2
let who = "al"
let flag = true
print(
    [
        Label("hi \(who) x \(n)"), Label(who), Label("plain"), Label(verbatim: "v \(n)"), Label(flag ? "yes" : "no"),
        Label(who + "!"),
    ].map(\.text))
enum Plural {
    case one, few, many
    init(_ n: Int) {
        switch (n % 10, n % 100) {
        case (1, let h) where h != 11: self = .one
        case (2...4, let h) where !(12...14 ~= h): self = .few
        default: self = .many
        }
    }
}
let forms: [Plural: Key] = [.one: "one", .few: "few"]
print([1, 3, 12].map { forms[Plural($0), default: "many"].format })
