// Methods, properties and class members dispatch on the dynamic type, and super on the static one.
class Cell {
    class var identifier: String { "cell" }
    static func register() -> String { "registered \(identifier)" }
    var height: Double { 44 }
    func title() -> String { "Cell" }
    func summary() -> String { "\(title()) \(height) \(Self.identifier)" }
}
class PhotoCell: Cell {
    override class var identifier: String { "photo-" + super.identifier }
    override var height: Double { super.height * 2 }
    override func title() -> String { "Photo" + super.title() }
}
final class WideCell: PhotoCell {
    override func title() -> String { "Wide" + super.title() }
}
let cells: [Cell] = [Cell(), PhotoCell(), WideCell()]
for cell in cells {
    print(cell.summary(), type(of: cell), type(of: cell).identifier)
}
print(Cell.register(), WideCell.register())
