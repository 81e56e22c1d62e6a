// An overload is chosen by the declared type of its argument, not by the value's own type.
class Animal {}
final class Dog: Animal {}
protocol Tagged {}
struct Tag: Tagged {}
func meet(_ animal: Animal) -> String { "animal" }
func meet(_ dog: Dog) -> String { "dog" }
func read(_ value: any Tagged) -> String { "protocol" }
func read(_ value: Tag) -> String { "concrete" }
func kind<Value>(_ value: Value) -> String { "anything" }
func kind<Value: Equatable>(_ value: Value) -> String { "equatable" }
func forward<Value>(_ value: Value) -> String { kind(value) }
let dog = Dog()
let disguised: Animal = dog
let tagged: any Tagged = Tag()
print(meet(dog), meet(disguised), meet(dog as Animal))
print(read(Tag()), read(tagged))
print(kind(1), kind(dog), forward(1))
