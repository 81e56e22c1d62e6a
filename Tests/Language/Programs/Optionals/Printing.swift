// A value is wrapped wherever an optional is expected, and prints as wrapped.
struct Profile {
    var age: Int?
    var score: Double? = 3
}
func echo(_ text: String?) -> String { String(describing: text) }
func half(_ number: Int) -> Int? { number.isMultiple(of: 2) ? number / 2 : nil }
var profile = Profile()
print(profile)
profile.age = 30
print(profile, profile.age as Any)
print(echo("a"), echo(nil), half(4) as Any, half(3) as Any)
let list: [Int?] = [1, nil]
let table: [String: String?] = ["k": "v"]
let pair: (Int?, String?) = (1, "b")
print(list, table, pair)
print([1, 2].first as Any, Int("x") as Any, ["a": [1]]["a"] as Any, [2, 3].map(half))
let widened: [Double?] = [1.5, 2.5].map { $0 }
print(widened)
