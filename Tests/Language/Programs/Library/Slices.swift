// A slice keeps the indices of its base, and is a value of its own.
var numbers = [10, 20, 30, 40, 50]
var middle = numbers[1..<4]
print(middle, middle.startIndex, middle.endIndex, middle[1], Array(middle)[1], middle.indices)
print(middle.firstIndex(of: 30) as Any, middle.enumerated().map(\.offset), type(of: middle))
middle[2] = 0
print(middle, numbers)
print(numbers[...1], numbers[3...], numbers[..<0], numbers[5...].isEmpty)
print(numbers.prefix(9), numbers.suffix(2), numbers.dropFirst(2).startIndex, numbers.dropLast(9))
print(numbers.prefix { $0 < 30 }, numbers.drop { $0 < 30 }, numbers.prefix(upTo: 2), numbers.suffix(from: 4))
print(numbers.split(separator: 30).map(Array.init), Array(numbers.prefix(1) + numbers.suffix(1)))
func sum(_ values: ArraySlice<Int>) -> Int { values.first.map { $0 + sum(values.dropFirst()) } ?? 0 }
print(sum(numbers[...]))
numbers[1..<4] = middle.dropLast()
print(numbers)
