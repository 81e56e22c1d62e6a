// A Result is made from a throwing closure, transformed, and thrown again.
enum Problem: Error, Equatable {
    case notANumber(String)
    case negative
}
struct Wrapped: Error {
    let text: String
}
func parse(_ text: String) -> Result<Int, Problem> { Int(text).map { .success($0) } ?? .failure(.notANumber(text)) }
func root(_ number: Int) -> Result<Double, Problem> {
    number < 0 ? .failure(.negative) : .success(Double(number).squareRoot())
}
for text in ["9", "-1", "x"] {
    switch parse(text).flatMap(root).map({ $0 * 2 }) {
    case .success(let value): print(value)
    case .failure(.negative): print("negative")
    case .failure(let problem): print(problem)
    }
}
print(parse("1"), parse("1") == .success(1), (try? parse("x").get()) as Any)
let caught = Result { try parse("y").mapError { Wrapped(text: "\($0)") }.get() }
if case .failure(let error as Wrapped) = caught { print(error.text) }
let done: Result<Void, Problem> = .success(())
print(done)
