// A mutating method writes back through whatever path reached it, and may replace self.
struct Counter {
    private(set) var value = 0
    @discardableResult
    mutating func step(by amount: Int = 1) -> Int {
        value += amount
        return value
    }
    mutating func reset() { self = Counter() }
    func stepped() -> Self {
        var copy = self
        copy.step()
        return copy
    }
}
var counter = Counter()
print(counter.step(), counter.step(by: 5), counter.stepped().value, counter.value)
counter.reset()
print(counter)
var table = ["a": [Counter(), Counter()]]
table["a"]?[1].step(by: 3)
print(table["missing"]?[0].step() as Any)
table["b", default: [Counter()]][0].step(by: 7)
print(table["a"]?.map(\.value) ?? [], table["b"]?.map(\.value) ?? [])
var pair = (left: Counter(), right: Counter())
pair.right.step()
print(pair.left.value, pair.1.value)
