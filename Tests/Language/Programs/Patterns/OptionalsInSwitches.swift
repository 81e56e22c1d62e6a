// A switch looks through optionals, and tells `.none` of an enum from nil.
enum Border { case none, thin }
func describe(_ border: Border?) -> String {
    switch border {
    case .some(.none): "no border"
    case .thin: "thin"
    case nil: "unset"
    }
}
print(describe(Border.none), describe(.thin), describe(nil), describe(Optional.none))
let names: [(String?, String?)] = [("a", "b"), ("a", nil), (nil, "b"), (nil, nil)]
for name in names {
    switch name {
    case let (first?, last?): print(first, last)
    case (.some(let only), .none), (.none, .some(let only)): print(only)
    case (nil, nil): print("anonymous")
    }
}
for flag in [true, false, nil] {
    switch flag {
    case true?: print("yes")
    case false?: print("no")
    case nil: print("unknown")
    }
}
