// Labels choose an overload, and one that needs no default or variadic is preferred.
func pad() -> String { "none" }
func pad(_ all: Int = 8) -> String { "all \(all)" }
func pad(_ values: Int...) -> String { "list \(values)" }
func pad(top: Int, bottom: Int = 0) -> String { "top \(top) \(bottom)" }
func pad(top: Int) -> String { "only top" }
func pad(bottom: Int) -> String { "bottom" }
print(pad(), pad(1), pad(1, 2), separator: ", ")
print(pad(top: 1), pad(top: 1, bottom: 2), pad(bottom: 1), separator: ", ")
struct Row {
    let text: String
    init(_ title: String) { text = "title " + title }
    init(_ make: () -> String) { text = "closure " + make() }
    init(_ make: (Int) -> String) { text = "indexed " + make(1) }
}
print(Row("a").text, Row { "b" }.text, Row { "c\($0)" }.text, separator: ", ")
