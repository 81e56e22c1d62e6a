// CGFloat takes literals, mixes with Double, and has extensions of its own.
import Foundation

extension CGFloat {
    static let gutter: CGFloat = 16
    var half: CGFloat { self / 2 }
}
func inset(_ width: CGFloat, by amount: CGFloat = .gutter) -> CGFloat { width - 2 * amount }
func opacity(_ value: Double) -> Double { min(value, 1) }
let width: CGFloat = 375
let ratio = 0.5
print(width, width / 2, inset(width), inset(100, by: ratio).half, opacity(width))
print(width * ratio, CGFloat(3) / 2, Int(width / 2), Double(width))
let columns = 4
print(((width - .gutter * CGFloat(columns - 1)) / CGFloat(columns)).rounded(.down), floor(width / 7), sqrt(width + 25))
let heights: [CGFloat] = [10, 22.5]
print(heights, heights.reduce(0, +), heights.max() ?? .zero, CGFloat.infinity, CGFloat.pi, max(width, 400))
