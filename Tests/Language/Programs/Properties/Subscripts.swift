// Subscripts take labels, defaults and several indices, and may be static or generic.
struct Matrix {
    var cells = [Double](repeating: 0, count: 4)
    subscript(row: Int, column: Int) -> Double {
        get { cells[row * 2 + column] }
        set { cells[row * 2 + column] = newValue }
    }
    subscript(row row: Int, scale scale: Double = 1) -> [Double] { [self[row, 0] * scale, self[row, 1] * scale] }
    subscript<Indices: Sequence>(picking indices: Indices) -> [Double] where Indices.Element == Int {
        indices.map { cells[$0] }
    }
    static subscript(filled value: Double) -> Matrix { Matrix(cells: Array(repeating: value, count: 4)) }
}
extension Collection {
    subscript(safe index: Index) -> Element? { indices.contains(index) ? self[index] : nil }
}
extension String {
    subscript(offset: Int) -> Character { self[index(startIndex, offsetBy: offset)] }
}
var matrix = Matrix[filled: 1]
matrix[0, 1] = 3
matrix[1, 1] /= 4
print(matrix[row: 0], matrix[row: 1, scale: 2], matrix[picking: 1...3])
print([1, 2][safe: 1] as Any, [1, 2][safe: 2] as Any, "swift"[2])
