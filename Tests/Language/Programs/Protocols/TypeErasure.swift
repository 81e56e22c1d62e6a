// A wrapper of closures hides a conformer's type, and AnyHashable compares across types.
protocol Validator {
    associatedtype Input
    func accepts(_ input: Input) -> Bool
}
struct NotEmpty: Validator {
    func accepts(_ input: String) -> Bool { !input.isEmpty }
}
struct Shorter: Validator {
    let limit: Int
    func accepts(_ input: String) -> Bool { input.count < limit }
}
struct AnyValidator<Input>: Validator {
    private let test: (Input) -> Bool
    init<Base: Validator>(_ base: Base) where Base.Input == Input { test = base.accepts }
    func accepts(_ input: Input) -> Bool { test(input) }
}
let rules = [AnyValidator(NotEmpty()), AnyValidator(Shorter(limit: 3))]
print(["", "ab", "abc"].map { text in rules.map { $0.accepts(text) } })
let keys: [AnyHashable] = [1, "one", 1, true]
print(Set(keys).count, keys[0] == keys[2], keys[0] == keys[1], keys[1].base as? String ?? "", keys[1] as? Int ?? 0)
