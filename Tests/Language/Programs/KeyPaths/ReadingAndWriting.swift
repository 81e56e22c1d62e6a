// Key paths read and write through properties, subscripts and optionals, and can be joined.
struct Address {
    var city: String
}
struct User {
    var name: String
    var home: Address
    var work: Address?
    var scores: [Double]
}
var user = User(name: "Al", home: Address(city: "Oslo"), scores: [1, 2])
print(user[keyPath: \.name.count], user[keyPath: \.work?.city] as Any, user[keyPath: \User.scores[1]])
let home = \User.home
let city = home.appending(path: \.city)
user[keyPath: city] += "!"
user[keyPath: \.scores[0]] = 7
user[keyPath: \.work] = .init(city: "Rome")
print(user.home.city, user.scores, user[keyPath: \.work?.city.count] as Any)
print(city == \User.home.city, 5[keyPath: \.self], (a: 1, b: 2)[keyPath: \.b])
let columns: [PartialKeyPath<User>] = [\.name, \.scores]
print(columns.map { user[keyPath: $0] })
let labels: [KeyPath<User, String>: String] = [\.name: "Name", \.home.city: "City"]
print(labels[city] ?? "")
