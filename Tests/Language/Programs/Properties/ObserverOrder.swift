// Observers run around each assignment, but not in an initialiser or within themselves.
struct Volume {
    var level: Int {
        willSet { print("will", level, newValue) }
        didSet(previous) {
            print("did", previous, level)
            if level > 10 { level = 10 }
        }
    }
    init() {
        level = 1
        level = 2
    }
}
var volume = Volume()
volume.level = 2
volume.level += 20
print(volume.level)
func run() {
    var name = "a" {
        didSet { print(oldValue, "became", name) }
    }
    name.append("b")
    name = "c"
}
run()
