// Custom operators follow their precedence groups and their associativity.
precedencegroup PowerPrecedence {
    higherThan: MultiplicationPrecedence
    associativity: right
}
precedencegroup PipePrecedence {
    lowerThan: TernaryPrecedence
    higherThan: AssignmentPrecedence
    associativity: left
}
infix operator ** : PowerPrecedence
infix operator |> : PipePrecedence
infix operator ?= : AssignmentPrecedence
prefix operator √
postfix operator %
func ** (base: Int, power: Int) -> Int { (0..<power).reduce(1) { result, _ in result * base } }
func |> <Input, Output>(value: Input, change: (Input) -> Output) -> Output { change(value) }
func ?= <Value>(target: inout Value, value: Value?) { target = value ?? target }
prefix func √ (value: Double) -> Double { value.squareRoot() }
postfix func % (value: Double) -> Double { value / 100 }
print(2 ** 3 ** 2, 2 * 3 ** 2, √16 + 1, 50%, 7 % 4)
print(1 + 2 |> { $0 * 10 } |> { "got \($0)" })
var size = 1
size ?= Int("x")
size ?= Int("4")
print(size)
