// Changing part of a computed property reads it, changes the copy and sets it.
struct Point {
    var x = 0.0
    var y = 0.0
}
struct Frame {
    var origin = Point()
    var side = 10.0
    var center: Point {
        get { Point(x: origin.x + side / 2, y: origin.y + side / 2) }
        set(center) { origin = Point(x: center.x - side / 2, y: center.y - side / 2) }
    }
}
extension Double {
    var percent: Double {
        get { self * 100 }
        set { self = newValue / 100 }
    }
}
var frame = Frame()
var area: Double { frame.side * frame.side }
frame.center.x += 5
print(frame.origin, frame.center, area)
frame.side.percent = 50
print(frame.side, area, 2.percent, 0.25.percent)
