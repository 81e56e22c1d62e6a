// Trailing closures match parameters from the front, skipping those that cannot take one.
func sheet(title: String = "Untitled", onOpen: (() -> String)? = nil, onClose: (() -> String)? = nil) {
    print(title, onOpen?() ?? "-", onClose?() ?? "-")
}
func button(role: Int = 0, action: () -> Void = {}, label: () -> String) {
    print(role, label())
    action()
}
sheet(title: "A") {
    "open"
} onClose: {
    "close"
}
sheet(onOpen: { "first" }) { "second" }
button { "only a label" }
button(role: 2) {
    print("tapped")
} label: {
    "both"
}
func transform(_ value: Double, using change: (Double) -> Double, times: Int = 2) -> Double {
    (0..<times).reduce(value) { value, _ in change(value) }
}
print(transform(3) { $0 / 2 })
