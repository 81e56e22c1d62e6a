// KeyValuePairs keeps the order and the duplicates that a dictionary would lose.
let steps: KeyValuePairs = ["wash": 2, "dry": 1, "wash": 3]
for (name, minutes) in steps { print(name, minutes) }
print(steps.count, steps[1].key, steps.first?.value ?? 0, steps.map(\.key))
func attributes(_ pairs: KeyValuePairs<String, Double>) -> String {
    pairs.map { "\($0)=\($1)" }.joined(separator: " ")
}
print(attributes(["z": 1, "a": 0.5]))
print(attributes([:]).isEmpty)
print(steps)
