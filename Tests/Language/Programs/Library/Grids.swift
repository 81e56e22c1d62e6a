// Nested arrays are built, changed, transposed and cut into rows as independent values.
var grid = Array(repeating: Array(repeating: 0.0, count: 3), count: 2)
grid[0][1] = 1
grid[1][2] += 2.5
print(grid)
for row in grid.indices {
    for column in grid[row].indices where grid[row][column] == 0 { grid[row][column] = Double(row - column) }
}
print(grid[0].indices.map { column in grid.map { $0[column] } })
extension Array {
    func chunked(by size: Int) -> [[Element]] {
        stride(from: 0, to: count, by: size).map { Array(self[$0..<Swift.min($0 + size, count)]) }
    }
}
print(Array(1...7).chunked(by: 3), [String]().chunked(by: 2), grid.joined().count)
