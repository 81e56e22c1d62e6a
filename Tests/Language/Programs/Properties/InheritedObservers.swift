// A subclass's observers wrap its superclass's, and run for inherited properties in its initialiser.
class Control {
    var isOn = false {
        willSet { print("control will") }
        didSet { print("control did") }
    }
    var title: String {
        get { isOn ? "on" : "off" }
        set { isOn = newValue == "on" }
    }
    init() { isOn = false }
}
final class Toggle: Control {
    override var isOn: Bool {
        willSet { print("toggle will", newValue) }
        didSet { print("toggle did", oldValue) }
    }
    override var title: String {
        get { super.title.uppercased() }
        set { super.title = newValue.lowercased() }
    }
    override init() {
        super.init()
        print("initialising")
        isOn = true
    }
}
let control: Control = Toggle()
print(control.title)
control.title = "OFF"
print(control.isOn)
