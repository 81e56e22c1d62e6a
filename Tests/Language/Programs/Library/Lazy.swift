// A lazy sequence works on one element at a time, only when asked, and again each time.
func square(_ number: Int) -> Int {
    print("square", number)
    return number * number
}
let squares = [1, 2, 3, 4].lazy.map(square)
print("nothing yet", squares.count)
print(squares[2], squares[2])
for value in squares.filter({ $0.isMultiple(of: 2) }) {
    print("got", value)
    break
}
print([1, 2, 3].map(square).contains(1))
print([1, 2, 3].lazy.map(square).contains(1))
let endless = (1...).lazy.filter { $0 % 3 == 0 }.map { "n\($0)" }
print(Array(endless.prefix(3)))
