// The expected type chooses among overloads that differ only in their result.
func value() -> Int { 1 }
func value() -> String { "one" }
func value() -> [Double] { [1] }
func twice(_ text: String) -> String { text + text }
struct Holder {
    var number: Int = value()
    var list: [Double] { value() }
}
let number: Int = value()
var text = ""
text = value()
print(number, text, value() as [Double])
print(twice(value()), value() * 5)
print(Holder().number, Holder().list)
