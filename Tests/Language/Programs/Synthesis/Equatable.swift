// Equality compares stored properties and payloads, using each one's own `==`.
struct Caseless: Equatable {
    let text: String
    static func == (left: Self, right: Self) -> Bool { left.text.lowercased() == right.text.lowercased() }
}
enum Avatar: Equatable {
    case missing
    case initials(Caseless, size: Double)
}
struct User: Equatable {
    var name: Caseless
    var avatar = Avatar.missing
    var friends: [Caseless]?
}
let user = User(name: Caseless(text: "Al"), avatar: .initials(Caseless(text: "a"), size: 1))
var other = User(name: Caseless(text: "AL"), avatar: .initials(Caseless(text: "A"), size: 1))
print(user == other, [user] == [other], ["k": user] == ["k": other], [user].contains(other))
other.friends = []
print(user == other, user != other, user.avatar == .missing)
print(Avatar.initials(user.name, size: .nan) == .initials(user.name, size: .nan))
