// A capture list copies values when the closure is made; an object is still shared.
final class Box {
    var value = 1
}
struct Label {
    var text: String
    func reader() -> () -> String { { text } }
}
func run() {
    var number = 1
    var box = Box()
    let copied = { [number, box, doubled = number * 2] in print(number, box.value, doubled) }
    let live = { print(number, box.value) }
    number = 2
    box.value = 20
    box = Box()
    copied()
    live()
    var label = Label(text: "before")
    let read = label.reader()
    label.text = "after"
    print(read(), label.text)
}
run()
