// An optional inside an optional keeps its two kinds of nil apart.
let values: [Int?] = [nil, 2]
print(values.first as Any, values.last as Any, [Int?]().first as Any)
if let first = values.first { print("has a first:", first as Any) }
print(values.first == nil, (values.first ?? 5) as Any, values.first.flatMap { $0 } ?? 5)
var answers: [String: Int?] = ["a": nil, "b": 1]
print(answers["a"] as Any, answers["z"] as Any, answers.count)
answers["b"] = nil
print(answers.count)
answers["c"] = .some(nil)
answers.updateValue(nil, forKey: "d")
let nothing: Int? = nil
answers["e"] = nothing
print(answers.keys.sorted())
let text: String? = "x"
print(text.map { Int($0) } as Any, text.flatMap { Int($0) } as Any)
for value: Int?? in [nil, .some(nil), 3] {
    switch value {
    case let number??: print("value", number)
    case .some(nil): print("inner nil")
    case nil: print("outer nil")
    }
}
