// An extension of Optional is called on nil as well as on a value.
extension Optional where Wrapped == String {
    var orEmpty: String { self ?? "" }
}
extension Optional where Wrapped: Collection {
    var isNilOrEmpty: Bool { self?.isEmpty ?? true }
}
extension Optional {
    func filter(_ test: (Wrapped) -> Bool) -> Wrapped? { flatMap { test($0) ? $0 : nil } }
    mutating func fill(with value: Wrapped) {
        if case .none = self { self = value }
    }
}
var name: String?
let numbers: [Int]? = [1]
print("[\(name.orEmpty)]", name.isNilOrEmpty, numbers.isNilOrEmpty)
name.fill(with: "first")
name.fill(with: "second")
print(name as Any, name.orEmpty.count)
print(Int("8").filter { $0 > 5 } as Any, Int("2").filter { $0 > 5 } as Any)
