// Wrappers nest from the outside in, and work with observers, statics and parameters.
@propertyWrapper
struct Upper {
    private var text: String
    init(wrappedValue: String) { text = wrappedValue.uppercased() }
    var wrappedValue: String {
        get { text }
        set { text = newValue.uppercased() }
    }
}
@propertyWrapper
struct Counted<Value> {
    var projectedValue = 0
    var wrappedValue: Value {
        didSet { projectedValue += 1 }
    }
    init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}
final class Form {
    @Upper static var region = "eu"
    @Counted @Upper var code = "ab"
    @Upper var name = "x" {
        didSet { print(oldValue, "->", name) }
    }
}
func greet(@Upper _ name: String) -> String { "Hello " + name }
let form = Form()
form.code = "cd"
form.code += "e"
form.name = "y"
print(form.code, form.$code, Form.region, greet("you"))
