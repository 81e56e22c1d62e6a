// A member that only a protocol's extension has is chosen by what a call is declared to give.
protocol Animal {}
extension Animal {
    func greet() -> String { "animal" }
}
struct Dog: Animal {
    func greet() -> String { "dog" }
}
func erased() -> any Animal { Dog() }
func opaque() -> some Animal { Dog() }
func concrete() -> Dog { Dog() }
let stored = erased()
let all: [any Animal] = [Dog()]
print(erased().greet(), opaque().greet(), concrete().greet(), stored.greet())
if let first = all.first { print(first.greet()) }
