// buildPartialBlock folds a block's statements from the first to the last.
@resultBuilder
enum Pipeline {
    static func buildPartialBlock<Value>(first: Value) -> Value { first }
    static func buildPartialBlock<Value, Next>(accumulated: Value, next: (Value) -> Next) -> Next { next(accumulated) }
}
func run<Output>(@Pipeline _ steps: () -> Output) -> Output { steps() }
func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
func lengths(_ words: [String]) -> [Int] { words.map(\.count) }
let counted = run {
    "one three eleven"
    words
    lengths
}
print(counted)
print(run { 2.5 })
