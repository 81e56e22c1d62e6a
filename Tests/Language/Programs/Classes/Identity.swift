// Class instances are shared by every reference, and identity differs from equality.
final class Account: Equatable {
    var balance: Int
    init(balance: Int) { self.balance = balance }
    static func == (left: Account, right: Account) -> Bool { left.balance == right.balance }
}
func deposit(into account: Account) { account.balance += 5 }
let first = Account(balance: 10)
let alias = first
let twin = Account(balance: 15)
deposit(into: alias)
print(first.balance, first === alias, first === twin, first == twin, first !== twin, first != twin)
let repeated = Array(repeating: Account(balance: 0), count: 3)
repeated[0].balance = 7
print(repeated.map(\.balance))
for account in repeated { account.balance += 1 }
print(repeated.map(\.balance))
print(Set([first, alias, twin].map(ObjectIdentifier.init)).count)
let missing: Account? = nil
print(missing === first, [twin, first].firstIndex { $0 === first } ?? -1, [twin, first].firstIndex(of: first) ?? -1)
