// An actor is a reference whose state stays consistent across tasks.
actor Bank {
    struct Overdrawn: Error { let short: Int }
    let name: String
    private(set) var balance = 0
    init(name: String) { self.name = name }
    nonisolated var label: String { "Bank " + name }
    func deposit(_ amount: Int) { balance += amount }
    func transfer(_ amount: Int, to other: Bank) async throws {
        guard amount <= balance else { throw Overdrawn(short: amount - balance) }
        balance -= amount
        await other.deposit(amount)
    }
}
let north = Bank(name: "North")
let south = Bank(name: "South")
let tasks = (1...10).map { amount in Task { await north.deposit(amount) } }
for task in tasks { await task.value }
try await north.transfer(15, to: south)
print(north.label, await north.balance, await south.balance)
do {
    try await south.transfer(20, to: north)
} catch let error as Bank.Overdrawn {
    print("short by", error.short)
}
