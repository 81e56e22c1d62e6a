// Literals are fractions wherever something beside them is.
struct Size: Equatable {
    var width = 0.0, height = 0.0
    static let zero = Size()
}
struct Insets {
    var top, leading, bottom, trailing: Double
    init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }
    init(_ all: Double) { self.init(top: all, leading: all, bottom: all, trailing: all) }
}
enum Metrics {
    static let base: Double = 4
    static var scale = 1.0 { didSet { scale = min(scale, 3) } }
    static func step(_ n: Double = 1) -> Double { base * n * scale }
    static let sizes = (s: step(), l: step(4))
}
extension Double {
    static let gutter = Metrics.step(2)
    var half: Self { self / 2 }
}
extension Int {
    var pt: Double { Double(self) * Metrics.scale }
    func times(_ f: (Int) -> Void) { (0..<self).forEach(f) }
}
func flow(_ sizes: [Size], width: Double = .infinity, gap: Double = .gutter.half) -> (rows: [[Int]], size: Size) {
    var rows: [[Int]] = [[]]
    var x: Double = 0
    var total = Size.zero
    for (i, s) in zip(sizes.indices, sizes) {
        if x + s.width > width, !rows[rows.endIndex - 1].isEmpty {
            rows.append([])
            x = 0
        }
        rows[rows.count - 1].append(i)
        x += s.width + gap
        total.width = max(total.width, x - gap)
    }
    total.height = rows.map { $0.map { sizes[$0].height }.max() ?? 0 }.reduce(0, +) + gap * Double(rows.count - 1)
    return (rows, total)
}
let sizes = (1...4).map { Size(width: 10 * Double($0), height: $0 % 2 == 0 ? 5 : 7.5) }
print(
    flow(sizes, width: 50).rows, flow(sizes, width: 50).size, flow([]).size, flow(sizes).size == .zero,
    Insets(.gutter).top, Insets(leading: 1 / 2))
Metrics.scale = 5
print(Metrics.scale, Metrics.sizes, 2.pt, -.gutter * 2, 3.half)
2.times { print($0, terminator: ",") }
print()
let selected = 1
let opacities = (0..<3).map { $0 == selected ? 1 : 0.4 }
let angle = 360 / Double(sizes.count)
let third = 1.0 / 3 * 3
let mixed = [1, 2.5, -1][0]
var progress: Float = 0
progress += 1 / 4
print(
    opacities, angle, third, mixed, progress, (selected > 0 ? 1 : 3) / 2 * angle, min(1, max(0, angle / 100)),
    abs(-0.5), Double(7 / 2), [Size]().map(\.width).reduce(0, max))
