// A type that is expressible by a literal is made from one wherever it is expected.
struct Name: ExpressibleByStringLiteral, Equatable {
    let text: String
    init(stringLiteral text: String) { self.text = "<\(text)>" }
}
struct Points: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    let value: Double
    init(integerLiteral value: Int) { self.value = Double(value) * 100 }
    init(floatLiteral value: Double) { self.value = value }
}
struct Path: ExpressibleByArrayLiteral {
    let names: [Name]
    init(arrayLiteral names: Name...) { self.names = names }
}
func describe(_ name: Name = "default", size: Points? = nil) -> String { "\(name.text) \(size?.value ?? 0)" }
let path: Path = ["a", "b"]
let sizes: [Points] = [1, 2.5, -3]
print(path.names.map(\.text), sizes.map(\.value))
print(describe(), describe("given", size: 2), path.names[0] == "a", path.names.contains("c"))
print(("cast" as Name).text, Name("called").text)
