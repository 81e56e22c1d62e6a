// A requirement dispatches on the value, and a member only of an extension on the declared type.
protocol Greeter {
    func required() -> String
}
extension Greeter {
    func required() -> String { "default required" }
    func extra() -> String { "default extra" }
    func both() -> String { required() + ", " + extra() }
}
struct Custom: Greeter {
    func required() -> String { "custom required" }
    func extra() -> String { "custom extra" }
}
struct Plain: Greeter {}
func generic<Value: Greeter>(_ value: Value) -> String { value.extra() }
let concrete = Custom()
let erased: any Greeter = concrete
print(concrete.required(), "|", concrete.extra())
print(erased.required(), "|", erased.extra())
print(concrete.both(), "|", Plain().both())
print(generic(concrete), "|", (concrete as Greeter).extra())
