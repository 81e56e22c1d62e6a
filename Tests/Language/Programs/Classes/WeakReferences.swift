// A weak reference becomes nil when its object ends; an unowned one does not keep it alive.
protocol PickerDelegate: AnyObject {
    func picked(_ index: Int)
}
final class Picker {
    weak var delegate: PickerDelegate?
    func pick(_ index: Int) { print("delivered:", delegate?.picked(index) != nil) }
}
final class Label {
    unowned let screen: Screen
    init(screen: Screen) { self.screen = screen }
}
final class Screen: PickerDelegate {
    let title = "Home"
    var label: Label?
    func picked(_ index: Int) { print(title, "got", index) }
    deinit { print("screen gone") }
}
let picker = Picker()
var screen: Screen? = Screen()
if let screen { screen.label = Label(screen: screen) }
picker.delegate = screen
picker.pick(1)
print(screen?.label?.screen.title ?? "none")
screen = nil
picker.pick(2)
print(picker.delegate == nil)
