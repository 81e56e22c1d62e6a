// Raw values are implied by position or name, and convert both ways.
enum Level: Int {
    case low = -1
    case normal, high
    case urgent = 10
    case critical
}
enum Tab: String {
    case home
    case userProfile = "profile"
    case `default`
}
enum Scale: Double {
    case half = 0.5
    case double = 2
}
enum Mark: Character {
    case cross = "x"
}
print([Level.low, .normal, .high, .urgent, .critical].map(\.rawValue))
print(Level(rawValue: 11) ?? .low, Level(rawValue: 5) == nil)
print(Tab.userProfile, Tab.userProfile.rawValue, Tab.default.rawValue, Tab(rawValue: "userProfile") == nil)
print(["home", "x", "profile"].compactMap(Tab.init).map { "\($0)" })
print(Scale.double.rawValue, Scale(rawValue: 0.5) == .half, Mark.cross.rawValue.isLetter)
