// A parameter pack takes any number of values of different types.
func describe<each Value>(_ value: repeat each Value) -> [String] {
    var parts: [String] = []
    for item in repeat each value { parts.append("\(item)") }
    return parts
}
func wrap<each Value>(_ value: repeat each Value) -> (repeat [each Value]) {
    (repeat [each value])
}
print(describe(1, "two", 3.0, true))
print(describe())
let (numbers, words) = wrap(1, "a")
print(numbers, words)
print(wrap(true, 2.5, "z"))
