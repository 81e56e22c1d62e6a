// A typed throw gives implicit members to `throw` and a concrete error to `catch`.
enum Invalid: Error, Equatable {
    case empty
    case tooLong(by: Int)
}
func validate(_ name: String) throws(Invalid) -> String {
    if name.isEmpty { throw .empty }
    if name.count > 3 { throw .tooLong(by: name.count - 3) }
    return name
}
for name in ["", "Al", "Alexa"] {
    do {
        print(try validate(name))
    } catch {
        switch error {
        case .empty: print("empty")
        case .tooLong(let extra): print("too long by", extra, error == .tooLong(by: 2))
        }
    }
}
