// An inner name hides an outer one only from its declaration to the end of its scope.
let name = "global"
struct Greeter {
    var name = "member"
    func greet(name: String?) -> [String] {
        var seen = [self.name]
        if let name { seen.append(name) }
        guard let name = name?.uppercased() else { return seen }
        do {
            let name = name + "!"
            seen.append(name)
        }
        return seen + [name]
    }
    func plain() -> String { name }
}
func parity(_ number: Int) -> String {
    func isEven(_ number: Int) -> Bool { number == 0 || isOdd(number - 1) }
    func isOdd(_ number: Int) -> Bool { number != 0 && isEven(number - 1) }
    struct Answer { let text: String }
    return Answer(text: isEven(number) ? "even" : "odd").text
}
print(Greeter().greet(name: "local"), Greeter().greet(name: nil), Greeter().plain(), name)
print(parity(7), declaredLater())
func declaredLater() -> Int { 1 }
